package server

import (
	"encoding/json"
	"time"

	"lcr/internal/lobby"
	"lcr/internal/protocol"
)

// courier runs the lobby's timers and carries its output away. Whatever
// gathers while it is busy leaves as one batch.
func (s *Server) courier() {
	defer close(s.courierDone)
	timer := time.NewTimer(time.Hour)
	defer timer.Stop()
	for last := false; !last; {
		select {
		case <-s.wake:
		case <-timer.C:
		case <-s.quit:
			last = true
		}
		output, deadline := s.collect()
		s.dispatch(output)
		if deadline.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(time.Until(deadline))
		}
	}
}

func (s *Server) collect() (output lobby.Output, deadline time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now, due := time.Now(), s.lobby.Deadline(); !s.closed && !due.IsZero() && !due.After(now) {
		s.lobby.Tick(now)
	}
	s.gather()
	output, s.pending = s.pending, lobby.Output{}
	return output, s.lobby.Deadline()
}

// dispatch is the one place where output leaves: first stored, then sent.
func (s *Server) dispatch(output lobby.Output) {
	s.scores.add(output.Scores)
	var peers []*peer
	for _, delivery := range output.Deliveries {
		text, err := json.Marshal(&delivery.Message)
		if err != nil {
			s.config.Log.Error("cannot encode a message", "type", delivery.Message.Type, "error", err)
			continue
		}
		peers = s.find(peers[:0], delivery.To)
		for _, p := range peers {
			p.send(delivery.Message.Type, text)
		}
	}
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
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// tell sends one client a message of the server's own.
func (s *Server) tell(p *peer, message protocol.Message) {
	s.change(func() { s.post([]lobby.Conn{p.conn}, message) })
}

// post puts a message in line behind what the lobby has said. The lock is held.
func (s *Server) post(to []lobby.Conn, message protocol.Message) {
	s.gather()
	s.pending.Deliveries = append(s.pending.Deliveries, lobby.Delivery{To: to, Message: message})
}

func (s *Server) gather() {
	output := s.lobby.Drain()
	s.pending.Scores = append(s.pending.Scores, output.Scores...)
	s.pending.Deliveries = append(s.pending.Deliveries, output.Deliveries...)
}
