package lobby

import (
	"container/heap"
	"time"
)

// timer is stopped, running or frozen. The zero value is stopped.
type timer struct {
	fire  func()
	due   time.Time
	total time.Duration
	// order breaks ties, so that timers due together fire as they were set.
	order uint64
	// index is the place in the queue, while running.
	index           int
	running, frozen bool
	// rest is what remains, while frozen.
	rest time.Duration
}

// clock is the time last given to the lobby, and the timers that run.
type clock struct {
	now   time.Time
	queue queue
	count uint64
}

func (c *clock) set(t *timer, after time.Duration) {
	c.stop(t)
	t.total = after
	c.run(t, after)
}

// repeat is set for a timer that has just fired. If it fired a little late, it keeps its beat.
// Otherwise all the tables that one stall had delayed would call together ever after.
func (c *clock) repeat(t *timer, every time.Duration) {
	late := c.now.Sub(t.due)
	if late < 0 || late > every/4 {
		late = 0
	}
	c.stop(t)
	t.total = every
	c.run(t, every-late)
}

// runWhile starts a timer that is wanted and is not running yet, and stops one that is not wanted.
func (c *clock) runWhile(t *timer, wanted bool, after time.Duration) {
	if !wanted {
		c.stop(t)
	} else if !t.running {
		c.set(t, after)
	}
}

// allow is set, except that no time at all means no limit.
func (c *clock) allow(t *timer, limit time.Duration) {
	c.set(t, limit)
	if limit == 0 {
		c.stop(t)
	}
}

func (c *clock) run(t *timer, after time.Duration) {
	c.count++
	t.due, t.order, t.running, t.frozen = c.now.Add(after), c.count, true, false
	heap.Push(&c.queue, t)
}

func (c *clock) stop(t *timer) {
	if t.running {
		heap.Remove(&c.queue, t.index)
	}
	t.running, t.frozen = false, false
}

// freeze halts a running timer, or lets a frozen one go on from where it was.
func (c *clock) freeze(t *timer, on bool) {
	switch {
	case on && t.running:
		t.rest = c.left(t)
		c.stop(t)
		t.frozen = true
	case !on && t.frozen:
		c.run(t, t.rest)
	}
}

func (c *clock) left(t *timer) time.Duration {
	switch {
	case t.running:
		return max(t.due.Sub(c.now), 0)
	case t.frozen:
		return t.rest
	default:
		return 0
	}
}

// advance never goes back: callers read the time before they get their turn at the lobby.
func (c *clock) advance(now time.Time) {
	if now.After(c.now) {
		c.now = now
	}
	for len(c.queue) > 0 && !c.queue[0].due.After(c.now) {
		t := c.queue[0]
		c.stop(t)
		t.fire()
	}
}

func (c *clock) next() time.Time {
	if len(c.queue) == 0 {
		return time.Time{}
	}
	return c.queue[0].due
}

// queue is a heap with the soonest timer first.
type queue []*timer

func (q queue) Len() int { return len(q) }

func (q queue) Less(i, j int) bool {
	if q[i].due.Equal(q[j].due) {
		return q[i].order < q[j].order
	}
	return q[i].due.Before(q[j].due)
}

func (q queue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].index, q[j].index = i, j
}

func (q *queue) Push(x any) {
	t := x.(*timer)
	t.index = len(*q)
	*q = append(*q, t)
}

func (q *queue) Pop() any {
	last := len(*q) - 1
	t := (*q)[last]
	(*q)[last], *q = nil, (*q)[:last]
	return t
}
