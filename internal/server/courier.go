package server

import (
	"encoding/json"
	"time"

	"lcr/internal/lobby"
	"lcr/internal/protocol"
)

// breath is the courier's rest between rounds. On a busy server it turns many
// small rounds, each waking threads, into one. A quiet one answers at once.
const breath = 3 * time.Millisecond

// round is one batch of output. Its lists are used again.
type round struct {
	lobby.Output
	text     []byte
	to, idle []*peer
	// waiting have letters held back, as the clerk has got only as far as stored.
	waiting []*peer
	stored  uint64
}

// courier runs the lobby's timers and carries its output away. Whatever
// gathers while it is busy or resting leaves as one batch.
func (s *Server) courier() {
	defer close(s.courierDone)
	defer close(s.toFlush)
	timer := time.NewTimer(time.Hour)
	defer timer.Stop()
	var r round
	for last := false; !last; time.Sleep(breath) {
		select {
		case <-s.wake:
		case <-timer.C:
		case <-s.quit:
			last = true
		}
		deadline := s.collect(&r.Output)
		s.clerk.take(&r.Output)
		if last {
			s.clerk.finish()
		}
		s.dispatch(&r)
		if deadline.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(time.Until(deadline))
		}
	}
}

// collect swaps an empty output for what is pending.
func (s *Server) collect(output *lobby.Output) (deadline time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now, due := time.Now(), s.lobby.Deadline(); !s.closed && !due.IsZero() && !due.After(now) {
		s.lobby.Tick(now)
	}
	s.lobby.DrainInto(&s.pending)
	*output, s.pending = s.pending, *output
	return s.lobby.Deadline()
}

// dispatch is the one place where messages leave, each once what it tells is stored.
// Writing starts once all is queued, so that a client's share leaves together.
func (s *Server) dispatch(r *round) {
	r.release(s.clerk.stored.Load())
	for i := range r.Deliveries {
		s.enqueue(r, &r.Deliveries[i])
	}
	if len(r.waiting) > 0 {
		nudge(s.clerk.hurry)
	}
	for _, p := range r.idle {
		s.startFlush(p)
	}
	clear(r.idle)
	r.idle = r.idle[:0]
	r.Reset()
}

func (s *Server) enqueue(r *round, delivery *lobby.Delivery) {
	if delivery.Message.Type == protocol.Welcome {
		delivery.Message.Theme = s.themeID
	}
	var err error
	if r.text, err = json.Marshal(&delivery.Message); err != nil {
		s.config.Log.Error("cannot encode a message", "type", delivery.Message.Type, "error", err)
		return
	}
	r.to = s.find(r.to[:0], delivery.To)
	r.pass(letter{delivery.Message.Type, r.text, delivery.After}, r.to...)
	clear(r.to)
}

// find appends the peers that are still connected.
func (s *Server) find(peers []*peer, conns []lobby.Conn) []*peer {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, conn := range conns {
		if p := s.peers[conn]; p != nil {
			peers = append(peers, p)
		}
	}
	return peers
}

// change runs a step under the lock, and has the courier fetch what came of it.
func (s *Server) change(step func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	step()
	nudge(s.wake)
}

// tell sends one client a message of the server's own.
func (s *Server) tell(p *peer, message protocol.Message) {
	s.change(func() { s.post([]lobby.Conn{p.conn}, message) })
}

// post puts a message in line behind what the lobby has said. The lock is held.
func (s *Server) post(to []lobby.Conn, message protocol.Message) {
	s.lobby.DrainInto(&s.pending)
	s.pending.Deliveries = append(s.pending.Deliveries, lobby.Delivery{To: to, Message: message})
}
