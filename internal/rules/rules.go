// Package rules holds what the games share: seats, moves, events and views.
//
// Rules are pure. They have no clock, I/O or random source of their own: a roll
// is made from a source handed in, and then applied as a move.
package rules

import (
	"math/rand/v2"
	"strconv"

	"lcr/internal/text/lang"
)

// Seat is a place at the table, counted from 1.
type Seat int

// Nobody is the absence of a seat. In JSON it is null.
const Nobody Seat = 0

// SeatAt is the seat of the player at an index of a list.
func SeatAt(index int) Seat { return Seat(index + 1) }

// Index is the seat's position in a list of players.
func (s Seat) Index() int { return int(s) - 1 }

// MarshalJSON writes Nobody as null.
func (s Seat) MarshalJSON() ([]byte, error) {
	if s == Nobody {
		return []byte("null"), nil
	}
	return strconv.AppendInt(nil, int64(s), 10), nil
}

// State is a game in progress.
type State interface {
	// Apply plays a move and all that follows from it. An illegal move changes
	// nothing, and its error says what was expected.
	Apply(move Move) ([]Event, error)
	Status() Status
	// Roll throws the dice of the seat to act, without applying them.
	Roll(dice *rand.Rand) Move
	// Choices lists the legal moves while a decision is awaited, and is empty
	// while a roll is.
	Choices() []Choice
	View(names Names, l lang.Language) View
}

// Status says whether a game goes on, and with whom. Winner is the first of a view's Winners.
type Status struct {
	Over   bool `json:"over"`
	Winner Seat `json:"winner"`
	Turn   Seat `json:"turn"`
}

// ErrOver refuses a move after the end.
var ErrOver = lang.Errorf("the game was already over")
