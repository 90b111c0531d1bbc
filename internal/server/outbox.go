package server

import "sync"

// outbox holds copies of a client's messages, end to end. Outboxes are used
// again, as claims are answered late while the garbage collector runs.
type outbox struct {
	text []byte
	ends []int
}

func newOutboxPool() *sync.Pool { return &sync.Pool{New: func() any { return new(outbox) }} }

func (o *outbox) add(text []byte) {
	o.text = append(o.text, text...)
	o.ends = append(o.ends, len(o.text))
}

// recycle leaves a slow client's large outbox to the collector.
func (o *outbox) recycle(spare *sync.Pool) {
	const mostKept = 16 << 10
	if cap(o.text) <= mostKept {
		o.text, o.ends = o.text[:0], o.ends[:0]
		spare.Put(o)
	}
}
