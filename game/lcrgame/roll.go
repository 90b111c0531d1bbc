package lcrgame

import (
	"strings"

	"lcr/game/play"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/render/lcrtable"
)

// The proportions of the parts of a roll.
const (
	windingUp  = 0.32
	diceFlight = 0.6
	holding    = 0.22
	readDice   = 0.12
)

// roll sweeps the last dice into the cup, rattles it and throws.
func (b *board) roll(show *play.Show, e lcr.Event) {
	number := b.before.Moves + 1
	show.Add(tween.Step{
		Seconds: windingUp,
		Start: func() {
			b.forgetChanges()
			b.Swept, b.Throw = b.Throw, lcrtable.Throw{Seat: e.Seat.Index(), Number: number, Dice: b.dice(e.Dice)}
			b.seat(e.Seat).Mood, b.headline = art.Hopeful, ""
			show.Cue(cue.Rattle, b.pan(e.Seat))
		},
		Tick: func(t float64) { b.Throw.Rattle, b.Throw.Calm, b.Swept.Gathered = t, show.Calm, tween.Span(t, 0, 0.45) },
	})
	// The flight is cut into steps at its sounds: the first bounce, and each die's landing.
	const firstBounce = 0.26
	b.fly(show, 0, firstBounce, cue.Bounce, b.pan(e.Seat)*0.7)
	flown := firstBounce
	for die := range len(e.Dice) {
		b.fly(show, flown, lcrtable.Lands(die), cue.DieLand, b.pan(e.Seat)*0.3)
		flown = lcrtable.Lands(die)
	}
	show.Add(tween.Step{
		Seconds: holding,
		Start:   func() { b.Cup = false },
		Tick: func(t float64) {
			b.Throw.Shown = t
			b.startle(t)
		},
	})
}

// LeaveRoll lays out the dice of an earlier move.
func (b *board) LeaveRoll(roll rules.Event, move int) {
	b.Throw = lcrtable.Throw{Seat: roll.Seat.Index(), Number: move, Dice: b.dice(roll.Dice), Flown: 1}
}

// startle has the roller's neighbours jump at the dice, one just after the other.
func (b *board) startle(t float64) {
	for i := range b.Seats {
		switch seat := &b.Seats[i]; {
		case seat.Left:
			seat.Startle = tween.Span(t, 0, 0.75)
		case seat.Right:
			seat.Startle = tween.Span(t, 0.25, 1)
		}
	}
}

// read has the players take in the dice: the roller dreads a loss, and each neighbour hopes for a chip, or sees that none is coming.
func (b *board) read(show *play.Show, e lcr.Event) {
	show.Wait(readDice)
	show.Do(func() {
		for i := range b.Seats {
			seat := &b.Seats[i]
			switch {
			case seat.ToPlay && strings.ContainsAny(string(e.Dice), "LCR"):
				seat.Mood = art.Sweating
			case seat.Left && strings.Contains(string(e.Dice), "L"), seat.Right && strings.Contains(string(e.Dice), "R"):
				seat.Mood = art.Hopeful
			case (seat.Left || seat.Right) && seat.Chips == 0:
				seat.Mood = art.Wincing
			}
		}
	})
}

// fly moves the dice through a part of their flight, which ends in a sound.
func (b *board) fly(show *play.Show, from, to float64, sound cue.Cue, pan float64) {
	show.Add(tween.Step{
		Seconds: diceFlight * (to - from),
		Tick:    func(t float64) { b.Throw.Flown = geom.Lerp(from, to, t) },
		End:     func() { show.Cue(sound, pan) },
	})
}

// endTurn takes the cup and the changes away, before anyone else's turn is shown. The dice stay.
func (b *board) endTurn() {
	b.Cup = false
	b.forgetChanges()
}

// music thickens as fewer players hold chips, and is a heartbeat before a deciding roll.
func music(v *lcr.View) cue.Music {
	holders := 0
	for _, seat := range v.Seats {
		if seat.Chips > 0 {
			holders++
		}
	}
	switch {
	case v.Over:
		return cue.NoMusic
	case v.Deciding != nil:
		return cue.Heartbeat
	case holders <= 2 || holders*3 <= len(v.Seats):
		return cue.Tense
	case holders*4 <= len(v.Seats)*3:
		return cue.Busy
	default:
		return cue.Calm
	}
}
