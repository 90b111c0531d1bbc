package server

import (
	"slices"

	"lcr/internal/night/protocol"
)

// maxQueued is how many bytes may wait for a client, or for a disk that has hung, before the client is dropped.
const maxQueued = 1 << 20

// outgoing is an encoded message. Its text is shared by all who get it.
type outgoing struct {
	kind protocol.News
	text []byte
	// after is the mark of the lobby's changes that must be stored first.
	after uint64
}

// send queues a message, and never waits. Each client has a writer of its own, for as long
// as anything is queued, so neither a slow client nor one table's move delays anyone else.
func (p *peer) send(message outgoing) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ending.Load() {
		return
	}
	if p.queuedBytes > maxQueued {
		p.ending.Store(true)
		p.door.running.Go(func() { p.drop("too many messages were waiting for it") })
		return
	}
	p.queue = append(p.queue, message)
	p.queuedBytes += len(message.text)
	switch message.kind {
	case protocol.Welcome:
		p.welcomed.Store(true)
	case protocol.Closing:
		p.ending.Store(true)
	}
	if !p.writing {
		p.writing = true
		p.door.running.Go(p.writeQueue)
	}
}

// writeQueue sets no deadline: a client that blocks it is cut off by its full queue, or by the next ping.
func (p *peer) writeQueue() {
	for {
		message, ok := p.next()
		if !ok {
			return
		}
		if await := p.door.config.awaitStored; await != nil && !await(message.after, p.gone) {
			return
		}
		if err := p.wire.write(message.text); err != nil {
			p.cut()
			return
		}
		if message.kind == protocol.Closing {
			p.wire.finish()
			p.cut()
			return
		}
	}
}

// next takes the first message off the queue. If there is none, the writer must end.
func (p *peer) next() (message outgoing, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 {
		p.writing = false
		return outgoing{}, false
	}
	message = p.queue[0]
	p.queue = slices.Delete(p.queue, 0, 1)
	p.queuedBytes -= len(message.text)
	return message, true
}
