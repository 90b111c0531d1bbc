package table

import (
	"time"

	"lcr/internal/rules"
)

// BotPause is the wait at normal speed between the show of a move and a move that nobody pressed for.
const BotPause = 350 * time.Millisecond

// readingTime is the least time that a sentence stands at normal speed.
const readingTime = time.Second

// ShowTime is how long events take to show at normal speed.
func ShowTime(events []rules.Event) (total time.Duration) {
	for _, e := range events {
		total += time.Duration(e.Ms) * time.Millisecond
	}
	return total
}

// leaveTimeToRead lengthens a move's events so that no sentence is replaced before it has been read.
// A roll's sentence needs no time, as the dice say the same.
func leaveTimeToRead(events []rules.Event) {
	end, pause := len(events), BotPause // The last sentence also stands during the pause.
	for i := len(events) - 1; i >= 0; i-- {
		if events[i].Text == "" || events[i].Kind == rules.Rolled {
			continue
		}
		lacking := readingTime - pause - ShowTime(events[i:end])
		events[end-1].Ms += int(max(0, lacking).Milliseconds())
		end, pause = i, 0
	}
}
