package flying

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// tell puts the events of one move into sentences.
func tell(events []rules.Event, names rules.Names, l lang.Language) {
	for i, e := range events {
		name, other := names.Of(e.Seat), names.Of(e.Other)
		events[i].Text = l.Sentences(deed(Event(e), name, other, l), l.Say(aside(Event(e))))
		events[i].Caption = ""
		if short := caption(Event(e), name, other, l); short != events[i].Text {
			events[i].Caption = short
		}
	}
}

// caption says what happened in one line of a screen, and explains no rule.
func caption(e Event, name, other string, l lang.Language) string {
	switch e.Kind {
	case Captured:
		return l.Say("%s bumps %s back to the start!", name, other)
	case Exploded:
		return l.Say("%s hits a mine!", name)
	case Paused:
		return l.Say("%s will miss a turn.", name)
	case Swapped:
		return l.Say("%s swaps with %s!", name, other)
	default:
		return deed(e, name, other, l)
	}
}

func deed(e Event, name, other string, l lang.Language) string {
	switch e.Kind {
	case rules.Rolled:
		return l.Say("%s rolls a %s.", name, e.Dice)
	case Flew:
		return l.Say("%s flies %d squares to %d.", name, e.Steps(), e.Square())
	case Captured:
		return l.Say("%s lands on %s, who goes back to the start.", name, other)
	case Exploded:
		return l.Say("%s hits a mine and is thrown back to %d.", name, e.Square())
	case Warped:
		return l.Say("%s takes the time tunnel to %d.", name, e.Square())
	case Paused:
		return l.Say("%s lands on a pause and will miss a turn.", name)
	case Spun:
		return l.Say("%s lands on a lucky wheel.", name)
	case Swapped:
		return l.Say("%s swaps to %d, and %s to %d. A swap sets off no square.", name, e.Square(), other, e.OtherSquare())
	case Bombed:
		return l.Say("%s bombs %s back to %d.", name, other, e.OtherSquare())
	case Missed:
		return l.Say("%s misses this turn.", name)
	default:
		return l.Say("%s reaches square %d and wins!", name, Finish)
	}
}

// aside explains why a special square that a plane has reached does nothing. Most events need none.
func aside(e Event) lang.Text {
	switch e.Kind {
	case Captured:
		return switchedOff(KindOf(e.Square()))
	case Exploded, Warped:
		return noChain(KindOf(e.Square()))
	case Bombed:
		return noChain(KindOf(e.OtherSquare()))
	default:
		return ""
	}
}

func switchedOff(kind Kind) lang.Text {
	return map[Kind]lang.Text{
		Wheel:  "A capture switches the lucky wheel off.",
		Mine:   "A capture switches the mine off.",
		Pause:  "A capture switches the pause off.",
		Tunnel: "A capture switches the time tunnel off.",
	}[kind]
}

func noChain(kind Kind) lang.Text {
	return map[Kind]lang.Text{
		Wheel:  "Effects do not chain, so the lucky wheel there does nothing.",
		Mine:   "Effects do not chain, so the mine there does nothing.",
		Pause:  "Effects do not chain, so the pause there does nothing.",
		Tunnel: "Effects do not chain, so the time tunnel there does nothing.",
	}[kind]
}
