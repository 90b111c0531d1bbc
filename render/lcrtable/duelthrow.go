package lcrtable

import (
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// DuelThrow is the dice of a duel. Each of its moments runs from 0 to 1.
type DuelThrow struct {
	// Dice have their result as their first face.
	Dice [][6]byte
	// The dice have Flown, and then the last one stands on a corner to Teeter before its Fall. Struck follows that.
	Flown, Teeter, Fall, Struck float64
}

// draw throws the dice from a cup. The last is large and comes to rest over a spot, and the others before it.
func (t *DuelThrow) draw(c *canvas.Canvas, cup, spot geom.Point, large float64) {
	const small = 88
	if t.Flown == 0 {
		return
	}
	last := len(t.Dice) - 1
	rest := spot.Shift(0, -0.42*large)
	die := t.teetering(cup.Sub(rest))
	rest.X += 0.2 * large * t.Sway()
	if t.Fall == 1 {
		c.Glow(geom.Around(rest, 3*large, 3*large), art.Gold.Mix(art.White, 1-t.Struck))
		drawRipple(c, spot.Shift(0, 20), geom.Pt(3.6*large, 1.1*large), t.Struck)
		drawStars(c, rest, 1.5*large, t.Struck)
	}
	if die.Thrown > 0 {
		die.Draw(c, rest, large)
	}
	for i, faces := range t.Dice[:last] {
		rest := spot.Shift(118*(float64(i)-float64(last-1)/2), 84)
		thrown := tween.Span(t.Flown, 0.1*float64(i), 0.75+0.1*float64(i))
		if thrown > 0 {
			render.Die{Faces: faces, From: cup.Sub(rest), Spin: 0.3 + 0.5*float64(i), Thrown: thrown}.Draw(c, rest, small)
		}
	}
}

// Sway is how far the teetering die has wandered towards the roller, at -1, or the rival, at 1.
func (t *DuelThrow) Sway() float64 { return math.Sin(3 * math.Pi * t.Teeter) }

// teetering is the last die. It spins like a top, ever slower and more unsteadily, and then flips over.
func (t *DuelThrow) teetering(from geom.Point) render.Die {
	last := len(t.Dice) - 1
	die := render.Die{Faces: t.Dice[last], From: from, Spin: 0.5, Thrown: tween.Span(t.Flown, 0.15*float64(last), 1)}
	up := tween.Span(die.Thrown, 0.3, 0.8) * (1 - tween.InOut(t.Fall))
	die.Poise = up * (1 + 0.3*t.Teeter*math.Sin(5*math.Pi*t.Teeter))
	die.Whirl = 2 * math.Pi * (die.Thrown + t.Teeter*(2-t.Teeter)*1.5 + 0.5*tween.Out(t.Fall))
	die.Flip = t.Fall
	die.Grow = 0.4 * tween.Out(t.Teeter) * (1 - t.Fall*t.Fall)
	if t.Fall == 0 { // Until it falls, its faces are in an order that says nothing of the result.
		slices.Sort(die.Faces[:])
		die.Faces[0], die.Faces[3] = die.Faces[3], die.Faces[0]
	}
	return die
}
