package lotto

import (
	"fmt"

	"lcr/internal/rules"
)

// tell puts the events of one move into sentences. Only a call names its
// number: the others go on screen, where a theme may show symbols.
func tell(events []rules.Event, names rules.Names) {
	for i, e := range events {
		if e.Kind == Called {
			events[i].Text = fmt.Sprintf("Number %d is called.", Event(e).Piece())
		} else {
			events[i].Text = names.Of(e.Seat) + " " + deed(Event(e), events[0].Kind, names)
		}
	}
}

// deed says what a seat did, in a move that began with the cause.
func deed(e Event, cause rules.EventKind, names rules.Names) string {
	switch e.Kind {
	case Joined:
		return "joins the game."
	case Left:
		return "leaves the game."
	case Took:
		return "takes the piece."
	case Lined:
		return "fills the " + [Lines]string{"top", "middle", "bottom"}[e.Line()-1] + " line!"
	case Beaten:
		return "is beaten to the piece by " + names.Of(e.Other) + "."
	case Needless:
		return "has the piece already."
	case Repeated:
		return "claims the piece again, which changes nothing."
	case Erred:
		if e.LostPiece() == 0 {
			return "claims the piece wrongly, but has none to lose."
		}
		return "claims the piece wrongly, and loses the last one won."
	}
	if cause == Left {
		return "is the last one in the game and wins!"
	}
	return "fills the grid and wins!"
}
