package flying

import (
	"fmt"

	"lcr/internal/rules"
)

// tell puts the events of one move into sentences.
func tell(events []rules.Event, names rules.Names) {
	for i, e := range events {
		events[i].Text = names.Of(e.Seat) + " " + deed(Event(e), names.Of(e.Other))
	}
}

func deed(e Event, other string) string {
	switch e.Kind {
	case rules.Rolled:
		return fmt.Sprintf("rolls a %s.", e.Dice)
	case Flew:
		return fmt.Sprintf("flies %s to %d.", rules.Count(e.Steps(), "square"), e.Square())
	case Captured:
		return fmt.Sprintf("lands on %s, who goes back to the start.", other) +
			unfired(e.Square(), " A capture switches the %s off.")
	case Exploded:
		return fmt.Sprintf("hits a mine and is thrown back to %d.", e.Square()) + noChain(e.Square())
	case Warped:
		return fmt.Sprintf("takes the time tunnel to %d.", e.Square()) + noChain(e.Square())
	case Paused:
		return "lands on a pause and will miss a turn."
	case Spun:
		return "lands on a lucky wheel."
	case Swapped:
		return fmt.Sprintf("swaps to %d, and %s to %d. A swap sets off no square.", e.Square(), other, e.OtherSquare())
	case Bombed:
		return fmt.Sprintf("bombs %s back to %d.", other, e.OtherSquare()) + noChain(e.OtherSquare())
	case Missed:
		return "misses this turn."
	default:
		return fmt.Sprintf("reaches square %d and wins!", Finish)
	}
}

func noChain(square int) string {
	return unfired(square, " Effects do not chain, so the %s there does nothing.")
}

// unfired explains a special square that did not fire, which would look like a bug.
func unfired(square int, format string) string {
	if kind := KindOf(square); kind != Plain {
		return fmt.Sprintf(format, kind)
	}
	return ""
}
