package flying

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// story picks the most that the winner overcame.
func story(events []rules.Event, winner rules.Seat) lang.Phrase {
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
		return lang.Later("Sent back to the start %d times, and still first", suffered[Captured])
	case suffered[Bombed] > 0:
		return lang.Later("Bombed %d times, and flew on", suffered[Bombed])
	case did[Exploded] > 1:
		return lang.Later("Flew on after %d mines", did[Exploded])
	case did[Captured] > 0:
		return lang.Later("Sent a rival back to the start %d times", did[Captured])
	case did[Warped] > 0:
		return lang.Later("Took a time tunnel %d times", did[Warped])
	default:
		return lang.Later("Home in %d rolls", did[rules.Rolled])
	}
}
