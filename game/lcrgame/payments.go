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

// The proportions of the parts of a payment.
const (
	chipFlight = 0.36
	changePop  = 0.54
	potSweep   = 0.9
)

// pile is a seat's chips, or the pot for nobody.
func (b *board) pile(seat rules.Seat) *lcrtable.Pile {
	if seat == rules.Nobody {
		return &b.Pot
	}
	return &b.seat(seat).Pile
}

// pulse swells one die, or every W.
func (b *board) pulse(die int, t float64) {
	for i := range b.Throw.Dice {
		if i == die || die == anyWild && lcr.Face(b.Throw.Dice[i].Faces[0]) == lcr.WildFace {
			b.Throw.Dice[i].Pulse = t
		}
	}
}

// showChanges holds the gains of a turn without a volley, while whoever is delighted hops.
func (b *board) showChanges(show *play.Show) {
	show.Add(tween.Step{
		Seconds: changePop,
		Start:   func() { b.rejoice(show) },
		Tick: func(t float64) {
			for i := range b.Seats {
				seat := &b.Seats[i]
				if seat.Mood == art.Delighted && seat.Out == 0 {
					seat.Leap = max(seat.Leap, t)
				}
			}
		},
	})
}

// rejoice delights a roller who has kept every chip, and has the first who is delighted chirp.
func (b *board) rejoice(show *play.Show) {
	sound, pan := cue.Tick, 0.0
	for i := range b.Seats {
		seat := &b.Seats[i]
		if seat.ToPlay && seat.Change >= 0 {
			seat.Mood = art.Delighted
		}
		if seat.Mood == art.Delighted && seat.Out == 0 && sound == cue.Tick {
			sound, pan = cue.Chirp(seat.Who), b.pan(rules.SeatAt(i))
		}
	}
	b.cheer(art.Delighted)
	show.Cue(sound, pan)
}

func (b *board) forgetChanges() {
	b.Pot.Change = 0
	for i := range b.Seats {
		seat := &b.Seats[i]
		seat.Change, seat.Leap, seat.Mood = 0, 0, art.Idle
	}
}

// sweep flies the whole pot to a seat that holds some chips.
func (b *board) sweep(show *play.Show, seat rules.Seat, held, pot int) {
	const mostFlying, flight = 14, 0.45
	flying, pile := min(pot, mostFlying), b.pile(seat)
	if flying == 0 {
		return
	}
	show.Add(tween.Step{
		Seconds: potSweep,
		Start:   func() { show.Cue(cue.Pour, b.pan(seat)) },
		Tick: func(t float64) {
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
		},
		End: func() { pile.Change = pot },
	})
}
