package lotto

import "lcr/internal/rules"

// State is a race in progress.
type State struct {
	sheet
	takenBy rules.Seat
	// lastWon is the last call whose piece was won.
	lastWon int
}

// Needs reports whether a piece is unfilled on a seat's grid.
func (s *State) Needs(seat rules.Seat, piece int) bool { return s.card(seat).needs(piece) }

// Holds reports whether a piece is on a seat's grid, filled or not.
func (s *State) Holds(seat rules.Seat, piece int) bool { return s.card(seat).holds(piece) }

// Claimed reports whether a seat has answered the call on offer. A second claim changes nothing.
func (s *State) Claimed(seat rules.Seat) bool {
	return s.Calls() > 0 && s.card(seat).claimed == s.Calls()
}

// Barren counts the calls in a row whose piece nobody has won, the one on offer included.
func (s *State) Barren() int { return s.Calls() - s.lastWon }

func (s *State) seated() []rules.Seat {
	seats := make([]rules.Seat, 0, MaxPlayers)
	for i := range s.cards {
		if s.cards[i].seated {
			seats = append(seats, rules.SeatAt(i))
		}
	}
	return seats
}
