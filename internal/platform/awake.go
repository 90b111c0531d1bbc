package platform

import (
	"context"
	"time"
)

// releaseLimit keeps a frozen desktop service from holding up the program's end.
const releaseLimit = time.Second

// Display keeps the screen from blanking and the computer from sleeping. Every system ends
// the request with the process, so a crash leaves nothing behind. The zero value is ready to use.
type Display struct {
	// release is nil while the display may sleep.
	release context.CancelFunc
	// released is closed when the latest request has ended.
	released chan struct{}
}

// KeepAwake makes or ends the request. It never waits, and costs nothing unless the wish has changed.
// If the system refuses, the display sleeps as usual.
func (d *Display) KeepAwake(wanted bool) {
	switch {
	case wanted && d.release == nil:
		ctx, release := context.WithCancel(context.Background())
		previous, released := d.released, make(chan struct{})
		d.release, d.released = release, released
		go func() {
			defer close(released)
			if previous != nil {
				<-previous
			}
			stayAwake(ctx)
		}()
	case !wanted && d.release != nil:
		d.release()
		d.release = nil
	}
}

// Close ends the request, and waits for that. It must come before Restart, which does not end the process.
func (d *Display) Close() {
	d.KeepAwake(false)
	if d.released == nil {
		return
	}
	select {
	case <-d.released:
	case <-time.After(releaseLimit):
	}
}
