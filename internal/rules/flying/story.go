package flying

import "lcr/internal/rules"

// story picks the most that the winner overcame.
func story(events []rules.Event, winner rules.Seat) string {
	did, suffered := map[rules.EventKind]int{}, map[rules.EventKind]int{}
	for _, e := range events {
		if e.Seat == winner {
			did[e.Kind]++
		}
		if e.Other == winner {
			suffered[e.Kind]++
		}
	}
	switch {
	case suffered[Captured] > 0:
		return "Sent back to the start " + rules.Times(suffered[Captured]) + ", and still first"
	case suffered[Bombed] > 0:
		return "Bombed " + rules.Times(suffered[Bombed]) + ", and flew on"
	case did[Exploded] > 1:
		return "Flew on after " + rules.Count(did[Exploded], "mine")
	case did[Captured] > 0:
		return "Sent a rival back to the start " + rules.Times(did[Captured])
	case did[Warped] > 0:
		return "Took a time tunnel " + rules.Times(did[Warped])
	default:
		return "Home in " + rules.Count(did[rules.Rolled], "roll")
	}
}
