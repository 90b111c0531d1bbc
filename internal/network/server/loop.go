package server

import (
	"encoding/json"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
)

const (
	// maxSteps is how many steps may wait for the lobby. Beyond it, requests wait in their sockets.
	maxSteps = 1024
	// roundGap turns a busy server's many small rounds, each of which wakes threads, into one: with
	// 5,000 players, 200 a second instead of 2,500. A quiet server answers at once.
	roundGap = 3 * time.Millisecond
)

// run is the one goroutine that touches the lobby. In each round it takes the
// steps that are waiting, fires the timers that are due, and delivers what came of them.
func (s *Server) run() {
	defer close(s.stopped)
	timer := time.NewTimer(0) // Restored tables have timers.
	defer timer.Stop()
	for {
		select {
		case step := <-s.steps:
			step()
		case <-timer.C:
		case farewell := <-s.quit:
			s.lastRound(farewell)
			return
		}
		s.takeSteps()
		s.lobby.Tick(time.Now())
		s.deliver()
		if deadline := s.lobby.Deadline(); deadline.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(time.Until(deadline))
		}
		time.Sleep(roundGap)
	}
}

func (s *Server) takeSteps() {
	for range len(s.steps) {
		step := <-s.steps
		step()
	}
}

func (s *Server) lastRound(farewell notice) {
	s.takeSteps()
	s.lobby.SaveAll()
	for _, p := range s.allPeers() {
		s.post(p, farewell)
	}
	s.deliver()
	s.saver.finish()
}

// deliver hands the lobby's changes to the saver, and its messages to the clients' queues.
func (s *Server) deliver() {
	s.lobby.DrainInto(&s.output)
	s.saver.add(s.output.Saved, s.output.Scores)
	for i := range s.output.Deliveries {
		s.enqueue(&s.output.Deliveries[i])
	}
	s.output.Reset()
}

// enqueue encodes a message once for all who are to get it.
func (s *Server) enqueue(delivery *lobby.Delivery) {
	message := &delivery.Message
	if message.Type == protocol.Welcome {
		message.Theme = s.themeID
	}
	text, err := json.Marshal(message)
	if err != nil {
		s.config.Log.Error("cannot encode a message", "type", message.Type, "error", err)
		return
	}
	for _, conn := range delivery.To {
		if p := s.peer(conn); p != nil {
			p.send(outgoing{kind: message.Type, text: text, after: delivery.After})
		}
	}
}

// change has run take a step, after those that are waiting. Once the server has stopped it does nothing.
func (s *Server) change(step func()) {
	select {
	case s.steps <- step:
	case <-s.stopped:
	}
}

// tell sends one client a message of the server's own.
func (s *Server) tell(p *peer, n notice) {
	s.change(func() { s.post(p, n) })
}

// post puts a message in line behind what the lobby has said. It is for a step.
func (s *Server) post(p *peer, n notice) {
	message := protocol.Message{Type: n.kind, Code: n.code, Text: n.text.In(s.lobby.Language(p.conn))}
	s.lobby.DrainInto(&s.output)
	s.output.Deliveries = append(s.output.Deliveries, lobby.Delivery{To: []lobby.Conn{p.conn}, Message: message})
}
