package lcrgame

import (
	"lcr/game/play"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/render/lcrtable"
)

// The proportions of the parts of a roll, and of the turn that follows.
const (
	rattling   = 0.3
	diceFlight = 0.85
	readDice   = 0.12
	gathering  = 0.12
)

// The shares of a deciding roll's suspense.
const (
	longerRattling = 0.15
	teetering      = 0.55
	falling        = 0.17
	readVerdict    = 0.13
)

// linger is how long the result of a skipped turn stays, in seconds.
const linger = 0.9

// roll rattles the cup and throws the dice.
func (b *board) roll(show *play.Show, e lcr.Event) {
	suspense := e.Suspense() * (rattling + diceFlight*lcrtable.Lands(len(e.Dice)-1))
	deciding, teeters, number := b.before.Deciding != nil, suspense > 0, b.before.Moves+1
	show.Add(tween.Step{
		Seconds: rattling + longerRattling*suspense,
		Start: func() {
			b.clearTurn()
			b.Throw = lcrtable.Throw{Seat: e.Seat.Index(), Number: number, Dice: b.dice(e.Dice), Suspense: teeters}
			b.seat(e.Seat).Mood = art.Hopeful
			if deciding {
				show.Music = cue.Heartbeat
			}
			show.Cue(cue.Rattle, b.pan(e.Seat))
		},
		Tick: func(t float64) { b.Throw.Rattle = t },
	})
	// The flight is cut into steps at its sounds: the first bounce, and each die's landing.
	const firstBounce = 0.1
	b.fly(show, 0, firstBounce, cue.Bounce, b.pan(e.Seat)*0.7)
	flown := firstBounce
	for die := range len(e.Dice) {
		sound := cue.DieLand
		if teeters && die == len(e.Dice)-1 {
			sound = cue.Teeter
		}
		b.fly(show, flown, lcrtable.Lands(die), sound, b.pan(e.Seat)*0.3)
		flown = lcrtable.Lands(die)
	}
	if teeters {
		b.teeter(show, suspense)
	}
	show.Do(func() { b.Headline = "" })
}

// fly moves the dice through a part of their flight, which ends in a sound.
func (b *board) fly(show *play.Show, from, to float64, sound cue.Cue, pan float64) {
	show.Add(tween.Step{
		Seconds: diceFlight * (to - from),
		Tick:    func(t float64) { b.Throw.Flown, b.Throw.Calm = geom.Lerp(from, to, t), show.Calm },
		End:     func() { show.Cue(sound, pan) },
	})
}

// teeter keeps the last die on its corner, and then lets it fall.
func (b *board) teeter(show *play.Show, suspense float64) {
	show.Add(tween.Step{Seconds: teetering * suspense, Tick: func(t float64) { b.Throw.Teeter = t }})
	show.Add(tween.Step{
		Seconds: falling * suspense,
		Tick:    func(t float64) { b.Throw.Fall = t },
		End:     func() { show.Cue(cue.DieLand, 0) },
	})
	show.Wait(readVerdict * suspense)
}

// endTurn takes the dice and the changes away, before anyone else's turn is shown.
func (b *board) endTurn(show *play.Show) {
	show.Add(tween.Step{
		Seconds: gathering,
		Tick:    func(t float64) { b.Throw.Gathered = t },
		End: func() {
			b.Cup = false
			if show.Draining() { // Whoever skips must still see the result.
				b.Throw.Gathered, b.lingering = 0, linger
				return
			}
			b.clearTurn()
		},
	})
}

// clearTurn removes all that is left of the last turn.
func (b *board) clearTurn() {
	b.Throw, b.lingering = lcrtable.Throw{}, 0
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
