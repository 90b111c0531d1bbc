package lcr

import "lcr/internal/rules"

// The events of LCR, besides rules.Rolled and rules.Won.
const (
	// Pays sums up the chips that Seat's roll is about to send.
	Pays rules.EventKind = "pays"
	// ChipMoved: a die sent a chip from Seat to Other, or to the pot when Other is nobody.
	ChipMoved rules.EventKind = "chip"
	// Took: Seat used a W on Other.
	Took rules.EventKind = "took"
	// Jackpot: Seat rolled three W, and took the pot.
	Jackpot rules.EventKind = "jackpot"
	// Passed: Seat had no chip to roll for.
	Passed rules.EventKind = "passed"
	// WentOut: Seat has left the circle.
	WentOut rules.EventKind = "out"
)

// Event names what the numbers of an event mean in LCR.
type Event rules.Event

// Chips is what Seat holds afterwards, or as they roll. A winner's leaves out the pot.
func (e Event) Chips() int { return e.Count }

// OtherChips is what Other holds after ChipMoved or Took.
func (e Event) OtherChips() int { return e.OtherCount }

// Pot is the pot after a ChipMoved to it, or the one that Jackpot or Won takes.
func (e Event) Pot() int {
	if e.Kind == Jackpot {
		return e.Number
	}
	return e.OtherCount
}

// Die is the die of the roll that caused a ChipMoved, counted from 1.
func (e Event) Die() int { return e.Number }

// Passes is how many times in a row Seat has Passed, or zero where passes are not counted.
func (e Event) Passes() int { return e.Count }
