package rules

import "slices"

// Reuser is a State that can put its next move's events in the room of an earlier move's.
// Making that room anew is much of the cost of replaying a long history.
type Reuser interface {
	// Reuse takes events that nobody will read again.
	Reuse(events []Event)
}

// Spare makes the State that embeds it a Reuser.
type Spare struct{ room []Event }

// Reuse keeps the events' room for NewEvents.
func (s *Spare) Reuse(events []Event) { s.room = events[:0] }

// NewEvents is an empty list with room for some events. It gives any spare room away only once.
func (s *Spare) NewEvents(count int) []Event {
	room := s.room
	s.room = nil
	return slices.Grow(room, count)
}
