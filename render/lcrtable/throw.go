package lcrtable

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

const (
	mostDice  = 3
	bareSides = "     "
	// goldenAngle scatters things evenly, with no pattern to see.
	goldenAngle = 2.39996
)

// Throw is one turn's cup and dice. Each of its moments runs from 0 to 1.
type Throw struct {
	Seat int
	// Number varies how the dice fall. It has no part in what they show.
	Number int
	Dice   []Die
	// The cup rattles, the dice fly, and at the next throw they are gathered up.
	Rattle, Flown, Gathered float64
	// Calm shows each die only once it has stopped, and keeps the cup still.
	Calm bool
}

// Die is a thrown die.
type Die struct {
	Faces [6]byte
	// Pulse runs from 0 to 1 as its chip flies.
	Pulse float64
}

// Lands is the share of Flown at which a die stops.
func Lands(die int) float64 { return 0.7 + 0.15*float64(die) }

// rest is where a die stops. The dice are read from left to right.
func (t *Throw) rest(l *Layout, die int) geom.Point {
	across := float64(die) - float64(len(t.Dice)-1)/2
	return l.diceAt.Shift(1.46*l.dieSize*across, -0.07*l.dieSize*math.Abs(across))
}

// posed is one of the dice as it is now.
func (t *Throw) posed(l *Layout, i int) render.Die {
	turn := float64(t.Number*mostDice+i) * goldenAngle
	die := render.Die{
		Faces: t.Dice[i].Faces, From: l.Places[t.Seat].cup().Sub(t.rest(l, i)),
		Thrown: tween.Span(t.Flown, 0.13*float64(i), Lands(i)),
		Spin:   0.5 + 0.5*math.Sin(turn*7), Crook: 0.16 * math.Sin(turn),
		Grow: 0.16*tween.Arc(t.Dice[i].Pulse) - t.Gathered,
	}
	if die.Thrown > 0.8 { // At rest its sides are bare, so that only one face is read.
		copy(die.Faces[1:], bareSides)
	}
	return die
}

// draw draws the dice. Those that are being gathered go to a cup. Stale ones are from an earlier turn.
func (t *Throw) draw(c *canvas.Canvas, l *Layout, cup geom.Point, stale bool) {
	for i, from := range t.Dice {
		die, at := t.posed(l, i), t.rest(l, i).Toward(cup, t.Gathered)
		if die.Thrown == 0 || t.Gathered == 1 || t.Calm && die.Thrown < 0.99 {
			continue
		}
		if pulse := tween.Arc(from.Pulse); pulse > 0 {
			c.Glow(geom.Around(at, l.dieSize*2.4, l.dieSize*2.4), trailColor(from.Faces[0]).Alpha(pulse))
		}
		if stale {
			die.Dim = 0.3
		}
		die.Draw(c, at, l.dieSize)
	}
}

// hand is the side that holds things. In a near chair that is the outer one, or the cup would hide a die.
func (p *Place) hand() float64 {
	if p.far || p.width < 2*p.size {
		return p.inward
	}
	return -p.inward
}

// cup is where the player holds the cup.
func (p *Place) cup() geom.Point { return p.square(p.rolling).At(0.5+0.45*p.hand(), 0.7) }

// shake puts the cup in a figure's paw, where it waits, is wound up and rattled, or tips its dice out.
func (t *Throw) shake(f *render.Figure) {
	f.Holds = art.HoldsCup
	if t.Calm || t.Rattle == 0 || t.Flown >= Lands(0) {
		return
	}
	thrown, back := tween.Out(tween.Span(t.Flown, 0, 0.12)), 1-tween.InOut(tween.Span(t.Flown, 0.35, Lands(0)))
	wound := tween.Out(t.Rattle) * (1 - thrown)
	rattle := math.Sin(t.Rattle*5*math.Pi) * wound
	f.Raise = wound + 0.25*rattle + 0.5*thrown*back
	f.Tip = f.Side * (0.3*rattle - 0.3*wound + 1.6*thrown*back)
	f.Lean += f.Side * (0.13*thrown*back - 0.1*wound)
	f.Squash += 0.08*wound - 0.05*thrown*back
}
