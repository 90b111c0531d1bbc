package server

import (
	"bytes"
	"slices"

	"lcr/internal/protocol"
)

// maxHeld bounds the messages that wait for a disk that has hung, for each client.
const maxHeld = 1024

// letter is an encoded message, which may leave once the clerk has reached its mark.
type letter struct {
	kind  protocol.News
	text  []byte
	after uint64
}

// pass queues a letter for some clients, or holds it back. Only a client's own
// later letters wait behind it, so one table's move never delays another table.
func (r *round) pass(l letter, to ...*peer) {
	var kept []byte // The courier writes its next message over the text, so all who wait share one copy.
	for _, p := range to {
		switch {
		case len(p.held) == 0 && l.after <= r.stored:
			if p.enqueue(l.kind, l.text) {
				r.idle = append(r.idle, p)
			}
		case len(p.held) >= maxHeld:
			p.cut()
		default:
			if len(p.held) == 0 {
				r.waiting = append(r.waiting, p)
			}
			if kept == nil {
				kept = bytes.Clone(l.text)
			}
			p.held = append(p.held, letter{l.kind, kept, l.after})
		}
	}
}

// release queues the letters that have been stored since the last round.
func (r *round) release(stored uint64) {
	if stored == r.stored {
		return
	}
	r.stored = stored
	r.waiting = slices.DeleteFunc(r.waiting, func(p *peer) bool {
		for ; len(p.held) > 0 && p.held[0].after <= stored; p.held = p.held[1:] {
			if p.enqueue(p.held[0].kind, p.held[0].text) {
				r.idle = append(r.idle, p)
			}
		}
		if len(p.held) == 0 {
			p.held = nil
		}
		return p.held == nil
	})
}
