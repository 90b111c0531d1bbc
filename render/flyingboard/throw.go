package flyingboard

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// stowedDie is the size of the die on the strip.
const stowedDie = 34

// Throw is the last roll. Its die falls on the clouds before the route, and after the flight lies by the thrower's face until the next.
type Throw struct {
	// Die is not drawn while it is the zero value.
	Die render.Die
	// Plane threw it, and is bound To a square.
	Plane, To int
	// Shown runs from 0 to 1 as the die, once it lies, swells to be read.
	Shown float64
	// Spent is set once the roll is flown. Then stowed is how far the die is on its way to the strip, from 0 to 1.
	Spent  bool
	stowed float64
}

// dieRest is under the far squares, where the die hides nothing.
func (l *Layout) dieRest() geom.Point { return l.home.Shift(764*l.zoom, 86*l.zoom) }

// lights is how far the roll has picked out a square, from 0 to 1.
func (t *Throw) lights(square int) float64 {
	if square != t.To || t.Spent {
		return 0
	}
	return tween.Out(t.Shown)
}

func (b *Board) drawDie(c *canvas.Canvas, l *Layout) {
	t := &b.Throw
	if t.Die == (render.Die{}) {
		return
	}
	rest, die := l.dieRest(), t.Die
	die.From = l.home.Shift(0.3*l.piece, -0.6*l.piece).Sub(rest)
	stowed := tween.InOut(tween.Span(t.stowed, 0.4, 1))
	scale := geom.Lerp(1+0.16*tween.Overshoot(t.Shown), stowedDie/l.die, stowed)
	at := rest.Toward(b.Planes[t.Plane].face().At(1, 0).Shift(2, 2), stowed)
	if glow := t.Shown * (1 - stowed); glow > 0 {
		c.Glow(geom.Around(at, 2.2*scale*l.die, 2.2*scale*l.die), art.Gold.Alpha(glow))
	}
	die.Grow = scale - 1
	die.Draw(c, at, l.die)
}
