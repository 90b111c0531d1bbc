package lotto

import (
	"math/rand/v2"
	"slices"

	"lcr/internal/rules"
)

// sheet is what the race and the family rule share: the cards, and the calls so far. It is never anyone's turn.
type sheet struct {
	cards  []card
	status rules.Status
	// called are the pieces so far. The last is on offer.
	called []int
}

// Status says whether the game is over, and who won.
func (s *sheet) Status() rules.Status { return s.status }

// Choices is empty, as nobody is waited for.
func (s *sheet) Choices() []rules.Choice { return nil }

// Roll draws the next call with every seated player present.
func (s *sheet) Roll(dice *rand.Rand) rules.Move {
	piece, _ := s.Draw(dice, func(rules.Seat) bool { return true })
	return Call.On(piece)
}

// Draw picks evenly among the distinct numbers that the seated players who are
// present still need. It does not call the piece. With nobody there, ok is false.
func (s *sheet) Draw(dice *rand.Rand, present func(rules.Seat) bool) (piece int, ok bool) {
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

// Calls counts the calls so far.
func (s *sheet) Calls() int { return len(s.called) }

func (s *sheet) card(seat rules.Seat) *card { return &s.cards[seat.Index()] }

// piece is the one on offer, or 0 before the first call.
func (s *sheet) piece() int {
	if len(s.called) == 0 {
		return 0
	}
	return s.called[len(s.called)-1]
}

func (s *sheet) seatsThat(fit func(*card) bool) (seats []rules.Seat) {
	for i := range s.cards {
		if fit(&s.cards[i]) {
			seats = append(seats, rules.SeatAt(i))
		}
	}
	return seats
}
