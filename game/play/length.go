package play

import (
	"context"
	"math"
	"slices"
	"time"

	"lcr/internal/play/table"
	"lcr/internal/text/lang"
)

// Length is how long games take at normal speed, in seconds.
type Length struct {
	Mean float64
	// Most is the time within which nine in ten end.
	Most float64
}

// MeasureLength plays games with dice of its own, and adds up the times of their events.
// It reports a rough figure, then a better one. Each is from a fixed time of play, so a busy machine gives the same.
func MeasureLength(ctx context.Context, setup table.Setup, report func(Length)) {
	const rough, better = time.Hour, 12 * time.Hour
	dice := table.NewDice(new(uint64))
	var lengths []float64
	sum := 0.0
	for _, played := range []time.Duration{rough, better} {
		for sum < played.Seconds() {
			t, err := table.New(setup, dice)
			if err != nil {
				return
			}
			seconds, err := timeGame(ctx, t)
			if err != nil {
				return
			}
			lengths = append(lengths, seconds)
			sum += seconds
		}
		slices.Sort(lengths)
		report(Length{sum / float64(len(lengths)), lengths[len(lengths)*9/10]})
	}
}

// timeGame plays a game to its end, and adds up the show and the pause of each move.
func timeGame(ctx context.Context, t *table.Table) (seconds float64, err error) {
	for !t.Status().Over && ctx.Err() == nil {
		update, err := t.PlayTurn()
		if err != nil {
			return 0, err
		}
		seconds += (table.BotPause + table.ShowTime(update.Events)).Seconds()
	}
	return seconds, ctx.Err()
}

// Phrase says the length at a rate of animation.
func (l Length) Phrase(rate float64) lang.Phrase {
	text, seconds, step := lang.Text("About %g minutes; 9 in 10 end within %g."), 60.0, 1.0
	switch mean := l.Mean / rate; {
	case mean < 100:
		text, seconds, step = "About %g seconds; 9 in 10 end within %g.", 1, 5
	case mean < 240:
		step = 0.5
	case mean > 2*3600:
		text, seconds, step = "About %g hours; 9 in 10 end within %g.", 3600, 0.5
	}
	scale := rate * seconds * step
	mean := math.Round(l.Mean / scale)
	most := max(mean+1, math.Ceil(l.Most/scale)) // Long games differ so little that both may round alike.
	return lang.Later(text, step*mean, step*most)
}

// Roughly says the length as a person would, at a rate of animation.
func (l Length) Roughly(rate float64) lang.Phrase {
	switch seconds := l.Mean / rate; {
	case seconds < 45:
		return lang.Later("Under a minute")
	case seconds < 90:
		return lang.Later("About a minute")
	case seconds < 2*3600:
		return lang.Later("About %d minutes", int(math.Round(seconds/60)))
	default:
		return lang.Later("About %d hours", int(math.Round(seconds/3600)))
	}
}
