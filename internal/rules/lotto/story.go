package lotto

import "lcr/internal/rules"

// story tells how the winner claimed.
func story(events []rules.Event, winner rules.Seat) string {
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
		return "Stayed to the end"
	case quicker > 1:
		return "Quicker than a rival " + rules.Times(quicker)
	case erred == 0:
		return "Took " + rules.Count(took, "piece") + " with no wrong claim"
	default:
		return "Took " + rules.Count(took, "piece") + ", despite " + rules.Count(erred, "wrong claim")
	}
}
