package lcrgame

import (
	"lcr/game/scene"
	"lcr/internal/cue"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/tween"
	"lcr/render/lcrtable"
)

// How long each moment takes at normal speed, in seconds.
const (
	firstDie   = 0.7
	nextDie    = 0.13
	readDice   = 0.3
	chipFlight = 0.36
	changePop  = 0.35
	passing    = 0.95
	stamping   = 0.6
	outRest    = 0.6
	potSweep   = 1.4
	winRest    = 0.7
)

// hand is a seat, or nobody for the pot, and its chips once a chip has moved.
type hand struct {
	seat  rules.Seat
	chips int
}

// paidTo is who gets the chip of a ChipMoved.
func paidTo(e lcr.Event) hand {
	if e.Other == rules.Nobody {
		return hand{rules.Nobody, e.Pot()}
	}
	return hand{e.Other, e.OtherChips()}
}

// moveChip flies one chip. The counts change as it leaves and as it lands.
func (b *board) moveChip(show *scene.Show, giver, taker hand) {
	from, to := b.pile(giver.seat), b.pile(taker.seat)
	show.Add(tween.Step{
		Seconds: chipFlight,
		Start: func() {
			from.Chips = giver.chips
			from.Change--
		},
		Tick: func(t float64) {
			b.Flights = append(b.Flights[:0], lcrtable.Flight{From: giver.seat.Index(), To: taker.seat.Index(), Done: t})
		},
		End: func() {
			b.Flights = nil
			to.Chips = taker.chips
			to.Change++
			if taker.seat == rules.Nobody {
				show.Cue(cue.Pot, 0)
				return
			}
			b.Seats[taker.seat.Index()].Passes = 0
			show.Cue(cue.Chip, b.pan(taker.seat))
		},
	})
}

// showChanges pops the turn's gains and losses.
func (b *board) showChanges(show *scene.Show) {
	show.Add(tween.Step{
		Seconds: changePop,
		Start:   func() { show.Cue(cue.Tick, 0) },
		Tick: func(t float64) {
			b.Pot.Pop = t
			for i := range b.Seats {
				b.Seats[i].Pop = t
			}
		},
	})
}

func (b *board) forgetChanges() {
	b.Pot.Change, b.Pot.Pop = 0, 0
	for i := range b.Seats {
		b.Seats[i].Change, b.Seats[i].Pop = 0, 0
	}
}

// spotlight makes a seat the only one that is marked.
func (b *board) spotlight(seat rules.Seat) {
	for i := range b.Seats {
		b.Seats[i].ToPlay, b.Seats[i].Left, b.Seats[i].Right = i == seat.Index(), false, false
	}
}

func (b *board) pass(show *scene.Show, e lcr.Event) {
	seat := &b.Seats[e.Seat.Index()]
	show.Add(tween.Step{
		Seconds: passing,
		Start: func() {
			b.spotlight(e.Seat)
			seat.Passes = e.Passes()
			show.Cue(cue.Pass, b.pan(e.Seat))
		},
		Tick: func(t float64) { seat.Passing = t },
	})
}

// stamp stamps seats out, all at once.
func (b *board) stamp(show *scene.Show, seats ...rules.Seat) {
	fade := func(from float64) func(float64) {
		return func(t float64) {
			for _, seat := range seats {
				s := &b.Seats[seat.Index()]
				s.Out = max(s.Out, from+t/2)
			}
		}
	}
	show.Add(tween.Step{Seconds: stamping * 0.4, Tick: fade(0), End: func() { show.Cue(cue.Out, b.pan(seats[0])) }})
	show.Add(tween.Step{Seconds: stamping * 0.6, Tick: fade(0.5)})
}

// win stamps the others out and sweeps the pot to the winner.
func (b *board) win(show *scene.Show, e lcr.Event) {
	var others []rules.Seat
	for i := range b.Seats {
		if i != e.Seat.Index() {
			others = append(others, rules.SeatAt(i))
		}
	}
	show.Do(func() { b.spotlight(e.Seat) })
	b.stamp(show, others...)
	b.sweep(show, e.Seat, e.Chips(), e.Pot())
	show.Do(func() { show.Cue(cue.Victory, 0) })
	show.Wait(winRest)
}

// sweep flies the whole pot to a seat that holds some chips.
func (b *board) sweep(show *scene.Show, seat rules.Seat, held, pot int) {
	const mostFlying, flight = 18, 0.35
	flying, pile, heard := min(pot, mostFlying), b.pile(seat), 0
	if flying == 0 {
		return
	}
	show.Add(tween.Step{Seconds: potSweep, Tick: func(t float64) {
		left, landed := 0, 0
		b.Flights = b.Flights[:0]
		for i := range flying {
			start := (1 - flight) * float64(i) / float64(flying)
			done := tween.Span(t, start, start+flight)
			if done > 0 {
				left++
			}
			if done == 1 {
				landed++
			} else if done > 0 {
				b.Flights = append(b.Flights, lcrtable.Flight{From: lcrtable.Pot, To: seat.Index(), Done: done})
			}
		}
		b.Pot.Chips, b.Pot.Change = pot-pot*left/flying, 0
		pile.Chips = held + pot*landed/flying
		if landed > heard {
			heard = landed
			show.Cue(cue.Chip, b.pan(seat))
		}
	}, End: func() { pile.Change, pile.Pop = pot, 1 }})
}
