package server

import "time"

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
			step(s.lobby, &s.output)
		case <-timer.C:
		case last := <-s.quit:
			s.lastRound(last)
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
		step(s.lobby, &s.output)
	}
}

func (s *Server) lastRound(last Step) {
	s.takeSteps()
	s.lobby.SaveAll()
	last(s.lobby, &s.output)
	s.deliver()
	s.saver.finish()
}

// deliver hands the lobby's changes to the saver, and its messages to the clients' queues.
func (s *Server) deliver() {
	s.lobby.DrainInto(&s.output)
	s.saver.add(s.output.Saved, s.output.Scores)
	s.door.Deliver(s.output.Deliveries)
	s.output.Reset()
}

// take has run take a step, after those that are waiting. Once the server has stopped it does nothing.
func (s *Server) take(step Step) {
	select {
	case s.steps <- step:
	case <-s.stopped:
	}
}
