package flyinggame

import (
	"math/rand/v2"

	"lcr/game/play"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/render"
	"lcr/render/flyingboard"
)

// The proportions of the parts of each moment.
const (
	whole    = 1.0
	throwing = 0.6
	readDie  = 0.3
	flight   = 0.85
	blast    = 0.5
)

func (b *board) Animate(show *play.Show, update table.Update, i int) {
	e := flying.Event(update.Events[i])
	next := flying.Event(update.Events[min(i+1, len(update.Events)-1)])
	show.Do(func() { b.Dimmed, b.Jolt = false, flyingboard.Jolt{} })
	show.Do(func() { b.direct(e) })
	switch e.Kind {
	case rules.Rolled:
		b.roll(show, e, next.Square())
	case flying.Flew:
		b.react(show, e.Seat, foreboding(next))
		b.fly(show, e)
	case flying.Captured:
		b.react(show, e.Seat, art.Delighted)
		b.blowBack(show, trip{e.Other, e.OtherSquare()}, cue.Capture, 1.3*flight)
	case flying.Exploded:
		b.blowBack(show, trip{e.Seat, e.Square()}, cue.Blast, flight)
	case flying.Bombed:
		b.react(show, e.Seat, art.Delighted)
		sounded(show, cue.Whoosh, blast, func(t float64) { b.Bomb = flyingboard.Bomb(t) })
		b.blowBack(show, trip{e.Other, e.OtherSquare()}, cue.Blast, flight)
	case flying.Warped:
		b.react(show, e.Seat, art.Delighted)
		b.jolt(show, trip{e.Seat, e.Square()}, cue.Warp)
		b.move(show, flyingboard.Warp, flight, trip{e.Seat, e.Square()})
	case flying.Paused:
		sounded(show, cue.Hold, whole, func(t float64) { b.plane(e.Seat).Clouded = t })
	case flying.Spun:
		sounded(show, cue.Wheel, whole, func(t float64) { b.Wheel = flyingboard.Wheel{Square: e.Square(), Done: t} })
	case flying.Swapped:
		show.Do(func() { show.Cue(cue.Swap, 0) })
		b.move(show, flyingboard.Glide, flight, trip{e.Seat, e.Square()}, trip{e.Other, e.OtherSquare()})
	case flying.Missed: // The storm clears once the camera is there.
		sounded(show, cue.Pass, whole, func(t float64) { b.plane(e.Seat).Clouded = 1 - tween.Span(t, 0.55, 1) })
	case rules.Won:
		sounded(show, cue.Whoosh, whole, func(t float64) { b.Cheer = t })
	}
}

// foreboding is the face of a pilot who sees what the flight will end in.
func foreboding(next flying.Event) art.Mood {
	switch next.Kind {
	case flying.Exploded:
		return art.Shocked
	case flying.Paused:
		return art.Sweating
	default:
		return art.Idle
	}
}

// sounded queues a step that begins with a sound.
func sounded(show *play.Show, sound cue.Cue, seconds float64, tick func(t float64)) {
	show.Add(tween.Step{Seconds: seconds, Start: func() { show.Cue(sound, 0) }, Tick: tick})
}

// direct puts the camera on whoever an event befalls. It rests from a throw until the plane is sent elsewhere.
func (b *board) direct(e flying.Event) {
	switch e.Kind {
	case rules.Rolled, flying.Flew:
		b.lingers = 0
		b.CutTo(e.Seat.Index())
	case flying.Exploded, flying.Warped, flying.Swapped:
	case flying.Spun:
		b.watch(e.Seat, flyingboard.Outlook)
	case flying.Bombed:
		b.watch(e.Other, flyingboard.Centre)
	default:
		b.watch(e.Seat, flyingboard.Centre)
	}
}

func (b *board) plane(seat rules.Seat) *flyingboard.Plane { return &b.Planes[seat.Index()] }

// roll throws the die, and then picks out the square that it leads to.
func (b *board) roll(show *play.Show, e flying.Event, to int) {
	show.Add(tween.Step{
		Seconds: throwing,
		Start: func() {
			p := b.plane(e.Seat)
			p.Acting, p.Aiming, p.Singed = e.Member-1, false, false
			die := render.Die{Faces: showing(e.Dice[0]), Spin: rand.Float64(), Lobbed: true}
			b.Throw = flyingboard.Throw{Die: die, Plane: e.Seat.Index(), To: to}
			show.Cue(cue.Shake, 0)
		},
		Tick: func(t float64) { b.Throw.Die.Thrown = t },
		End:  func() { show.Cue(cue.DieLand, 0) },
	})
	show.Add(tween.Step{Seconds: readDie, Tick: func(t float64) { b.Throw.Shown = t }})
}

// fly takes a plane along the route, with a sound at each square. Nothing waits for what follows the landing, so a mine goes off at once.
func (b *board) fly(show *play.Show, e flying.Event) {
	passed := 0
	show.Add(tween.Step{
		Seconds: whole,
		Tick: func(t float64) {
			done := geom.Lerp(t, tween.InOut(t), 0.5)
			b.Flight = flyingboard.Flight{Plane: e.Seat.Index(), From: e.Square() - e.Steps(), To: e.Square(), Done: done}
			b.advance(trip{e.Seat, e.Square()}, flyingboard.Fly, done)
			if now := int(done * float64(e.Steps())); now > passed {
				passed = now
				show.Cue(cue.Hop, 0)
			}
		},
		End: func() { b.Throw.Spent = true },
	})
}

// trip is a plane and where it is bound.
type trip struct {
	seat rules.Seat
	to   int
}

// move sends planes on their trips, all at once. The camera goes with the first.
func (b *board) move(show *play.Show, motion flyingboard.Motion, seconds float64, trips ...trip) {
	show.Do(func() { b.watch(trips[0].seat, flyingboard.Centre) })
	show.Add(tween.Step{Seconds: seconds, Tick: func(t float64) {
		for _, trip := range trips {
			b.advance(trip, motion, t)
		}
	}})
}

// advance puts a plane some share of the way through its trip.
func (b *board) advance(t trip, motion flyingboard.Motion, done float64) {
	p := b.plane(t.seat)
	p.To, p.Motion, p.Moved = t.to, motion, done
	if done == 1 {
		p.Square = t.to
	}
}

// jolt strikes a plane, and makes much of the move that follows.
func (b *board) jolt(show *play.Show, t trip, sound cue.Cue) {
	show.Do(func() {
		p := b.plane(t.seat)
		b.Jolt, p.Moved = flyingboard.Jolt{Plane: t.seat.Index(), From: p.Square, To: t.to}, 0
	})
	sounded(show, sound, blast, func(t float64) { b.Jolt.Struck = t })
}

// react gives a pilot a face until the move is over.
func (b *board) react(show *play.Show, seat rules.Seat, mood art.Mood) {
	show.Do(func() { b.plane(seat).Reaction = mood })
}

func (b *board) blowBack(show *play.Show, t trip, sound cue.Cue, seconds float64) {
	b.react(show, t.seat, art.Wincing)
	show.Do(func() { b.plane(t.seat).Singed = true })
	b.jolt(show, t, sound)
	b.move(show, flyingboard.Tumble, seconds, t)
}
