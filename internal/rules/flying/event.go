package flying

import "lcr/internal/rules"

// The events of Flying Chess, besides rules.Rolled and rules.Won.
const (
	// Flew: Seat's plane went as far as the die showed.
	Flew rules.EventKind = "flew"
	// Captured: Seat landed on Other, who went back to the start.
	Captured rules.EventKind = "captured"
	// Exploded, Warped and Paused: Seat landed on a mine, a time tunnel or a pause.
	Exploded rules.EventKind = "exploded"
	Warped   rules.EventKind = "warped"
	Paused   rules.EventKind = "paused"
	// Spun: Seat landed on a lucky wheel, and has to choose.
	Spun rules.EventKind = "spun"
	// Swapped and Bombed: what Seat chose to do to Other.
	Swapped rules.EventKind = "swapped"
	Bombed  rules.EventKind = "bombed"
	// Missed: Seat served its pause.
	Missed rules.EventKind = "missed"
)

// Event names what the numbers of an event mean in Flying Chess.
type Event rules.Event

// Square is where Seat stands afterwards, or as they roll.
func (e Event) Square() int { return e.Count }

// OtherSquare is where Other stands afterwards.
func (e Event) OtherSquare() int { return e.OtherCount }

// Steps is how far Seat Flew.
func (e Event) Steps() int { return e.Number }
