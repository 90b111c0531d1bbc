package lcrgame

import (
	"lcr/game/play"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/tween"
	"lcr/render/lcrtable"
)

// The proportions of the parts of a new ante.
const (
	readAnte     = 1.2
	liftingStamp = 0.6
	anteRest     = 1.2
)

// mostDealRounds keeps a large ante short: a flying chip then stands for several.
const mostDealRounds = 5

// ante brings every seat back in, and deals new chips. The pot is left alone.
func (b *board) ante(show *play.Show, e lcr.Event) {
	show.Do(func() { b.headline = show.Say("Nobody wins!") })
	show.Wait(readAnte)
	show.Add(tween.Step{
		Seconds: liftingStamp,
		Start: func() {
			b.forgetChanges()
			b.spotlight(rules.Nobody)
			b.headline = show.Say("Everyone is back in!")
			for i := range b.Seats {
				b.Seats[i].Passes, b.Seats[i].Mood = 0, art.Delighted
			}
			show.Cue(cue.BackIn, 0)
		},
		Tick: func(t float64) {
			for i := range b.Seats {
				b.Seats[i].Out = min(b.Seats[i].Out, 1-t)
			}
		},
	})
	rounds := min(e.Chips(), mostDealRounds)
	for round := 1; round <= rounds; round++ {
		b.dealRound(show, e.Chips()*round/rounds)
	}
	b.showChanges(show)
	show.Wait(anteRest)
	show.Do(b.endTurn)
}

// dealRound flies a chip to every seat at once, after which each holds some chips.
func (b *board) dealRound(show *play.Show, held int) {
	show.Add(tween.Step{
		Seconds: chipFlight,
		Tick: func(t float64) {
			b.Flights = b.Flights[:0]
			for i := range b.Seats {
				b.Flights = append(b.Flights, lcrtable.Flight{From: lcrtable.Bank, To: i, Done: t})
			}
		},
		End: func() {
			b.Flights = nil
			for i := range b.Seats {
				b.Seats[i].Chips, b.Seats[i].Change = held, held
			}
			show.Cue(cue.Chip, 0)
		},
	})
}
