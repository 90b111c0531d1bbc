package lcrgame

import (
	"lcr/game/play"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/render/lcrtable"
)

// The proportions of the parts of each moment.
const (
	leaping  = 0.65
	hopping  = 0.4
	stamping = 0.2
	mourning = 1
	toppling = 0.6
	cheering = 0.6
)

// spotlight makes a seat the only one that is marked.
func (b *board) spotlight(seat rules.Seat) {
	for i := range b.Seats {
		b.Seats[i].ToPlay, b.Seats[i].Left, b.Seats[i].Right = i == seat.Index(), false, false
	}
}

// cheer sets the faces of the onlookers.
func (b *board) cheer(mood art.Mood) {
	for i := range b.Seats {
		if b.Seats[i].Out == 1 {
			b.Seats[i].Mood = mood
		}
	}
}

func (b *board) pass(show *play.Show, e lcr.Event) {
	seat := b.seat(e.Seat)
	show.Add(tween.Step{
		Seconds: 1,
		Start: func() {
			b.spotlight(e.Seat)
			seat.Passes, b.headline = e.Passes(), ""
			sound := cue.Pass
			if e.Passes() == 1 {
				sound = cue.Wobble
			}
			show.Cue(sound, b.pan(e.Seat))
		},
		Tick: func(t float64) {
			seat.Passing = t
			if seat.Lives > 0 && seat.Passes == seat.Lives && !show.Calm {
				seat.CloseUp = t * lcrtable.LastPassEnds
			}
		},
		End: func() { seat.Passing = 0 },
	})
}

// gasp has the nearest player on each side of a seat start at its knock-out, one just after the other.
func (b *board) gasp(show *play.Show, at rules.Seat, t float64) {
	for i, step := range []int{1, len(b.Seats) - 1} {
		next := (at.Index() + step) % len(b.Seats)
		for b.Seats[next].Out > 0 && next != at.Index() {
			next = (next + step) % len(b.Seats)
		}
		seat, late := &b.Seats[next], 0.25*float64(i)
		seat.Gasps, seat.Startle = true, tween.Span(t, late, late+0.75)
		if i == 0 {
			seat.Call = show.Say("Oh no!")
		}
	}
}

// calmDown ends the gasps, and any close-up.
func (b *board) calmDown() {
	for i := range b.Seats {
		b.Seats[i].Gasps, b.Seats[i].Call, b.Seats[i].CloseUp = false, "", 0
	}
}

// goOut ends the close-up and stamps a seat, which slumps and comes up again as an onlooker.
func (b *board) goOut(show *play.Show, number rules.Seat) {
	seat := b.seat(number)
	show.Do(func() { seat.Mood = art.Wincing })
	show.Add(tween.Step{Seconds: mourning, Tick: func(t float64) {
		if seat.CloseUp > 0 {
			seat.CloseUp = geom.Lerp(lcrtable.LastPassEnds, 1, t)
		}
	}})
	b.stamp(show, number)
	show.Add(tween.Step{
		Seconds: toppling,
		Start:   func() { show.Cue(cue.Topple, b.pan(number)) },
		Tick: func(t float64) {
			seat.Topple, seat.Out = t, 0.5+t/2
			b.gasp(show, number, tween.Span(t, 0, 0.6))
			if t > 0.7 {
				seat.Mood = art.Delighted
				b.calmDown()
			}
		},
		End: func() { seat.Topple, seat.Mood = 0, art.Idle },
	})
}

// stamp has the trays of some seats say that they are out, all at once.
func (b *board) stamp(show *play.Show, seats ...rules.Seat) {
	show.Add(tween.Step{
		Seconds: stamping,
		Tick: func(t float64) {
			for _, seat := range seats {
				b.seat(seat).Out = max(b.seat(seat).Out, t/2)
			}
		},
		End: func() { show.Cue(cue.Out, b.pan(seats[0])) },
	})
}

// jackpot pours the pot over a seat that rolled three W.
func (b *board) jackpot(show *play.Show, e lcr.Event) {
	seat := b.seat(e.Seat)
	show.Add(tween.Step{
		Seconds: cheering,
		Start: func() {
			b.headline, seat.Mood = show.Say("Jackpot!"), art.Delighted
			show.Cue(cue.Line, 0)
		},
		Tick: func(t float64) { b.pulse(anyWild, t) },
	})
	b.sweep(show, e.Seat, e.Chips()-e.Pot(), e.Pot())
	show.Do(func() { b.headline = "" })
}

// win stamps the others out. The victory scene pours the pot.
func (b *board) win(show *play.Show, e lcr.Event) {
	var others []rules.Seat
	for i := range b.Seats {
		if i != e.Seat.Index() {
			others = append(others, rules.SeatAt(i))
		}
	}
	winner := b.seat(e.Seat)
	show.Do(func() {
		b.forgetChanges()
		b.spotlight(e.Seat)
		b.headline = show.Say("%s wins!", winner.Name)
		b.Cup, winner.Mood, show.Music = false, art.Delighted, cue.NoMusic
	})
	b.stamp(show, others...)
	show.Add(tween.Step{
		Seconds: cheering,
		Start:   func() { show.Cue(cue.Chirp(winner.Who), b.pan(e.Seat)) },
		Tick: func(t float64) {
			winner.Leap = t
			for _, seat := range others {
				b.seat(seat).Out = max(b.seat(seat).Out, 0.5+t/2)
			}
		},
	})
}
