package lotto

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// story tells how the winner claimed.
func story(events []rules.Event, winner rules.Seat) lang.Phrase {
	if isFamily(events) {
		return familyStory(events)
	}
	took, erred, quicker := 0, 0, 0
	for _, e := range events {
		switch {
		case e.Kind == Took && e.Seat == winner:
			took++
		case e.Kind == Erred && e.Seat == winner:
			erred++
		case e.Kind == Beaten && e.Other == winner:
			quicker++
		}
	}
	switch {
	case took == 0:
		return lang.Later("Stayed to the end")
	case quicker > 1:
		return lang.Later("Quicker than a rival %d times", quicker)
	case erred == 0:
		return lang.Later("Took %d pieces with no wrong claim", took)
	case erred == 1:
		return lang.Later("Took %d pieces, despite 1 wrong claim", took)
	default:
		return lang.Later("Took %d pieces, despite %d wrong claims", took, erred)
	}
}

// familyStory is true of each of the winners.
func familyStory(events []rules.Event) lang.Phrase {
	calls := len(rules.SeatsOf(events, Called))
	winners, lined := rules.SeatsOf(events, rules.Won), rules.SeatsOf(events, Lined)
	switch {
	case Event(events[len(events)-1]).Score() < fullScore:
		return lang.Later("A full line in %d calls", calls)
	case !slices.ContainsFunc(winners, func(seat rules.Seat) bool { return !slices.Contains(lined, seat) }):
		return lang.Later("The first line, and the full grid in %d calls", calls)
	default:
		return lang.Later("A full grid in %d calls", calls)
	}
}
