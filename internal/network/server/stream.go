package server

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"
)

const (
	maxStreams = 256
	// heartbeat keeps proxies from closing a quiet stream, and finds a dead one.
	heartbeat = 20 * time.Second
	// lookGap is how often a stream looks for the scores of another server in the same folder.
	lookGap = time.Second
)

// streamScores sends score events as they come, after any that Last-Event-ID asks for.
func (d *Door) streamScores(w http.ResponseWriter, r *http.Request) {
	streams := d.streams.Add(1)
	defer d.streams.Add(-1)
	if streams > maxStreams {
		http.Error(w, "Too many programs are following the scores.", http.StatusServiceUnavailable)
		return
	}
	d.scores.refresh()
	sent, _ := d.scores.latest()
	if header := r.Header.Get("Last-Event-ID"); header != "" {
		id, err := strconv.ParseInt(header, 10, 64)
		if err != nil || id < 0 {
			http.Error(w, "Last-Event-ID must be a whole number.", http.StatusBadRequest)
			return
		}
		sent = max(d.scoresAfter, min(sent, id))
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	if r.Method != http.MethodHead {
		d.follow(w, r, sent)
	}
}

func (d *Door) follow(w http.ResponseWriter, r *http.Request, sent int64) {
	control := http.NewResponseController(w)
	write := func(text string) error {
		_ = control.SetWriteDeadline(time.Now().Add(d.config.timeout)) // If it fails, so does the write.
		if _, err := io.WriteString(w, text); err != nil {
			return err
		}
		return control.Flush()
	}
	event := func(line scoreLine) error { return write(line.event()) }
	catchUp := func() (err error) {
		sent, err = d.scores.since(sent, event)
		return err
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	look := time.NewTicker(lookGap)
	defer look.Stop()
	// An id without data is no event, but gives a follower that redials a place to go on from.
	if err := write(fmt.Sprintf(": scores\n\nid: %d\n\n", sent)); err != nil {
		return
	}
	for {
		_, grown := d.scores.latest()
		if err := catchUp(); err != nil {
			return
		}
		select {
		case <-grown:
		case <-look.C:
			d.scores.refresh()
		case <-beat.C:
			if err := write(":\n\n"); err != nil {
				return
			}
		case <-d.closing:
			_ = catchUp() // The stream ends either way.
			return
		case <-r.Context().Done():
			return
		}
	}
}
