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

// How long the parts of a roll take at normal speed, in seconds.
const (
	rattling   = 0.3
	diceFlight = 0.85
	readDice   = 0.12
	gathering  = 0.12
	// The first deciding roll of a game takes its time, and the later ones less.
	firstRattling = 0.9
	firstTeeter   = 1.6
	laterTeeter   = 0.65
	falling       = 0.3
	readVerdict   = 0.25
	// linger is how long the result of a skipped turn stays.
	linger = 0.9
)

// pace is how long the next roll rattles, and how long its last die teeters, if it does.
// It follows from the position before the roll, and so gives nothing away.
func (b *board) pace() (rattle, teeter float64) {
	switch {
	case b.before.Deciding == nil:
		return rattling, 0
	case b.decidingRolls == 0:
		return firstRattling, firstTeeter
	case b.decidingRolls == 1 || b.before.Dice == 1 || b.before.NeedsDots:
		return rattling, laterTeeter
	default: // A duel can be a dozen deciding rolls, and those of several dice seldom end it.
		return rattling, 0
	}
}

// roll rattles the cup and throws the dice.
func (b *board) roll(show *play.Show, e lcr.Event) {
	rattle, teeter := b.pace()
	deciding, suspense, number := b.before.Deciding != nil, teeter > 0, b.before.Moves+1
	if deciding {
		b.decidingRolls++
	}
	show.Add(tween.Step{
		Seconds: rattle,
		Start: func() {
			b.clearTurn()
			b.Throw = lcrtable.Throw{Seat: e.Seat.Index(), Number: number, Dice: b.dice(e.Dice), Suspense: suspense}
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
		if suspense && die == len(e.Dice)-1 {
			sound = cue.Teeter
		}
		b.fly(show, flown, lcrtable.Lands(die), sound, b.pan(e.Seat)*0.3)
		flown = lcrtable.Lands(die)
	}
	if suspense {
		b.teeter(show, teeter)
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

// teeter keeps the last die on its corner for some seconds, and then lets it fall.
func (b *board) teeter(show *play.Show, seconds float64) {
	show.Add(tween.Step{Seconds: seconds, Tick: func(t float64) { b.Throw.Teeter = t }})
	show.Add(tween.Step{
		Seconds: falling,
		Tick:    func(t float64) { b.Throw.Fall = t },
		End:     func() { show.Cue(cue.DieLand, 0) },
	})
	show.Wait(readVerdict)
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
