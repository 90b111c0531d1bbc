package stage

import "sync"

// Jobs runs slow work, such as writing a file, in the background and in
// order. Each job may hand back a function to be called at the next frame.
type Jobs struct {
	// Wake asks for a frame. Any goroutine may call it.
	Wake func()
	last chan struct{} // Closed when the newest job is done.

	mutex   sync.Mutex
	results []func()
}

// NewJobs makes an idle list. It calls wake when a result is ready.
func NewJobs(wake func()) *Jobs {
	c := &Jobs{Wake: wake, last: make(chan struct{})}
	close(c.last)
	return c
}

// Add runs work after the jobs before it.
func (c *Jobs) Add(work func() (then func())) {
	before, done := c.last, make(chan struct{})
	c.last = done
	go func() {
		defer close(done)
		<-before
		if then := work(); then != nil {
			c.Post(then)
		}
	}()
}

// Post has a function called at the next frame. Any goroutine may call it.
func (c *Jobs) Post(then func()) {
	c.mutex.Lock()
	c.results = append(c.results, then)
	c.mutex.Unlock()
	c.Wake()
}

// Collect calls what has been handed back.
func (c *Jobs) Collect() {
	c.mutex.Lock()
	results := c.results
	c.results = nil
	c.mutex.Unlock()
	for _, then := range results {
		then()
	}
}

// Wait returns when every job is done, so that quitting loses nothing.
func (c *Jobs) Wait() { <-c.last }
