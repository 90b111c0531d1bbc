package flying

import "lcr/internal/rules"

// pacer times the moves of a game.
type pacer struct{}

func newPacer() rules.Pacer { return pacer{} }

func (pacer) Pace(events []rules.Event, _ rules.View) {
	for i, e := range events {
		events[i].Ms = showMs(Event(e))
	}
}

// showMs is how long an event takes to show at normal speed, in milliseconds.
func showMs(e Event) int {
	const hopMs = 190
	if e.Kind == Flew {
		return hopMs * e.Steps()
	}
	return map[rules.EventKind]int{
		rules.Rolled: 900, Captured: 1600, Exploded: 1350, Warped: 1350, Paused: 1200,
		Spun: 1900, Swapped: 850, Bombed: 1850, Missed: 1200, rules.Won: 1350,
	}[e.Kind]
}
