package stage

import (
	"lcr/internal/night/cast"
	"lcr/internal/screen/geom"
)

// Spots are where the characters stand in this frame, for what pops up over them.
type Spots struct {
	places map[cast.Character]geom.Rect
}

// Mark notes where a character has been drawn.
func (s *Spots) Mark(who cast.Character, place geom.Rect) {
	if s.places == nil {
		s.places = map[cast.Character]geom.Rect{}
	}
	s.places[who] = place
}

// Of is a character's place, if it has been marked.
func (s *Spots) Of(who cast.Character) (place geom.Rect, marked bool) {
	place, marked = s.places[who]
	return place, marked
}

// Forget is for the start of a frame.
func (s *Spots) Forget() { clear(s.places) }
