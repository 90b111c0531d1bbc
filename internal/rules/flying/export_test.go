package flying

import "lcr/internal/rules"

// At is a game with the planes on some squares, and seat 1 to roll.
func At(squares []int) *State {
	s := &State{status: rules.Status{Turn: 1}}
	for _, square := range squares {
		s.planes = append(s.planes, plane{square: square})
	}
	return s
}
