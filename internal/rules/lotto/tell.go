package lotto

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// tell puts the events of one move into sentences. Only a call names its
// number: the others go on screen, where a theme may show symbols.
func tell(events []rules.Event, names rules.Names, l lang.Language) {
	if isFamily(events) {
		tellFamily(events, names, l)
		return
	}
	for i, e := range events {
		switch e.Kind {
		case Called:
			events[i].Text = l.Say("Number %d is called.", Event(e).Piece())
		case Beaten:
			events[i].Text = l.Say("%s is beaten to the piece by %s.", names.Of(e.Seat), names.Of(e.Other))
		default:
			events[i].Text = l.Say(deed(Event(e), events[0].Kind), names.Of(e.Seat))
		}
	}
}

// isFamily reports whether some events are the family rule's, where every call marks a grid.
func isFamily(events []rules.Event) bool {
	return slices.ContainsFunc(events, func(e rules.Event) bool { return e.Kind == Marked })
}

// tellFamily has one sentence for the call, one for all who have the first line, and one for all who win.
func tellFamily(events []rules.Event, names rules.Names, l lang.Language) {
	for i, e := range events {
		first := i == 0 || events[i-1].Kind != e.Kind
		switch {
		case e.Kind == Called:
			events[i].Text = l.Say("Number %d is called.", Event(e).Piece())
		case e.Kind == Lined && first:
			events[i].Text = sayLined(names.OfAll(rules.SeatsOf(events, Lined)), l)
		case e.Kind == rules.Won && first:
			events[i].Text = sayWon(names.OfAll(rules.SeatsOf(events, rules.Won)), l)
		}
	}
}

func sayLined(names []string, l lang.Language) string {
	if len(names) == 1 {
		return l.Say("%s has the first line!", names[0])
	}
	return l.Say("%s share the first line!", lang.And(names))
}

func sayWon(names []string, l lang.Language) string {
	if len(names) == 1 {
		return l.Say("%s wins!", names[0])
	}
	return l.Say("%s share the win!", lang.And(names))
}

// deed says what a seat did, in a move that began with the cause.
func deed(e Event, cause rules.EventKind) lang.Text {
	switch e.Kind {
	case Joined:
		return "%s joins the game."
	case Left:
		return "%s leaves the game."
	case Took:
		return "%s takes the piece."
	case Lined:
		lines := [Lines]lang.Text{"%s fills the top line!", "%s fills the middle line!", "%s fills the bottom line!"}
		return lines[e.Line()-1]
	case Needless:
		return "%s has the piece already."
	case Repeated:
		return "%s claims the piece again, which changes nothing."
	case Erred:
		if e.LostPiece() == 0 {
			return "%s claims the piece wrongly, but has none to lose."
		}
		return "%s claims the piece wrongly, and loses the last one won."
	}
	if cause == Left {
		return "%s is the last one in the game and wins!"
	}
	return "%s fills the grid and wins!"
}
