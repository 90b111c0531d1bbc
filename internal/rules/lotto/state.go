package lotto

import (
	"math/rand/v2"
	"slices"

	"lcr/internal/rules"
)

// State is a game of Lotto in progress. It is never anyone's turn.
type State struct {
	cards  []card
	status rules.Status
	// called are the pieces so far. The last is on offer.
	called  []int
	takenBy rules.Seat
	// lastWon is the last call whose piece was won.
	lastWon int
}

// Status says whether the game is over, and who won.
func (s *State) Status() rules.Status { return s.status }

// Choices is empty: a claim is a matter of speed, and nobody waits for it.
func (s *State) Choices() []rules.Choice { return nil }

// Roll draws the next call with every seated player present.
func (s *State) Roll(dice *rand.Rand) rules.Move {
	piece, _ := s.Draw(dice, func(rules.Seat) bool { return true })
	return Call.On(piece)
}

// Draw picks evenly among the distinct numbers that the seated players who are
// present still need. It does not call the piece. With nobody there, ok is false.
func (s *State) Draw(dice *rand.Rand, present func(rules.Seat) bool) (piece int, ok bool) {
	var needed [Pieces + 1]bool
	pool := make([]int, 0, Pieces)
	for i, c := range s.cards {
		if !c.seated || !present(rules.SeatAt(i)) {
			continue
		}
		for _, line := range c.grid {
			for _, n := range line {
				if !needed[n] && !slices.Contains(c.won, n) {
					needed[n] = true
					pool = append(pool, n)
				}
			}
		}
	}
	if len(pool) == 0 {
		return 0, false
	}
	return pool[dice.IntN(len(pool))], true
}

// Needs reports whether a piece is unfilled on a seat's grid.
func (s *State) Needs(seat rules.Seat, piece int) bool { return s.card(seat).needs(piece) }

// Holds reports whether a piece is on a seat's grid, filled or not.
func (s *State) Holds(seat rules.Seat, piece int) bool { return s.card(seat).holds(piece) }

// Claimed reports whether a seat has answered the call on offer. A second claim changes nothing.
func (s *State) Claimed(seat rules.Seat) bool {
	return s.Calls() > 0 && s.card(seat).claimed == s.Calls()
}

// Calls counts the calls so far.
func (s *State) Calls() int { return len(s.called) }

// Barren counts the calls in a row whose piece nobody has won, the one on offer included.
func (s *State) Barren() int { return s.Calls() - s.lastWon }

func (s *State) card(seat rules.Seat) *card { return &s.cards[seat.Index()] }

// piece is the one on offer, or 0 before the first call.
func (s *State) piece() int {
	if len(s.called) == 0 {
		return 0
	}
	return s.called[len(s.called)-1]
}

func (s *State) seated() []rules.Seat {
	seats := make([]rules.Seat, 0, MaxPlayers)
	for i := range s.cards {
		if s.cards[i].seated {
			seats = append(seats, rules.SeatAt(i))
		}
	}
	return seats
}
