package lottocard

import (
	"math"

	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// ringSize is the ring's width, in balls.
const ringSize = 1.24

// Cage draws the ball cage in a square, some way through a turn. It is at rest at both 0 and 1.
func Cage(c *canvas.Canvas, r geom.Rect, turn float64) {
	turn = math.Mod(turn, 1)
	drum := geom.Around(r.At(art.DrumX, art.DrumY), r.W*art.DrumSize, r.W*art.DrumSize)
	angle, size := 2*math.Pi*tween.InOut(turn), math.Round(drum.W*0.17)
	c.Sprite(art.CageStand(), r, art.White)
	ball := 0
	for layer, count := range [...]int{7, 5, 3} {
		for i := range count {
			reach := drum.W * (0.345 - 0.135*float64(layer))
			spread := (float64(i) - float64(count-1)/2) * (0.47 + 0.3*float64(layer*layer))
			rest := geom.Polar(reach, math.Pi/2+spread)
			tossed := geom.Polar(drum.W*(0.14+0.07*float64(ball%4)), 2.4*float64(ball)+1.5*angle)
			at := drum.Center().Add(rest.Toward(tossed, min(1, 1.5*tween.Arc(turn))))
			c.Sprite(art.BlankBall(ball*4%lotto.Columns), geom.Around(at, size, size), art.White)
			ball++
		}
	}
	c.Moving(art.CageDrum(), drum, canvas.Posed(1, angle))
}

// RollOut is where a piece is, some way from the cage's chute to its place.
func RollOut(cage, home geom.Rect, done float64) (geom.Point, canvas.Pose) {
	if done >= 1 {
		return home.Center(), canvas.Posed(1, 0)
	}
	at := cage.At(0.8, 0.78).Toward(home.Center(), tween.Out(done))
	return at, canvas.Posed(geom.Lerp(0.14*cage.W/home.W, 1, tween.InOut(done)), -2.5*(1-tween.Out(done)))
}

// RingArcs is how many arcs the Ring has.
const RingArcs = 12

// Ring draws the share of the time that is left round the ball's place.
// It is made of separate arcs, so that only the one that shrinks is painted again.
func Ring(c *canvas.Canvas, ball geom.Rect, left float64) {
	const arcs, steps, gap = RingArcs, 6, 0.05
	dial := ball.Middle(ball.W*ringSize, ball.W*ringSize)
	c.Sprite(art.Dial(), dial, art.White)
	for arc := range arcs {
		lit := min(1-gap, left*arcs-float64(arc))
		if lit <= gap {
			return
		}
		var points [steps + 1]geom.Point
		for i := range points {
			along := (float64(arc) + geom.Lerp(gap, lit, float64(i)/steps)) / arcs
			points[i] = dial.Center().Add(geom.Polar(0.45*dial.W, -math.Pi/2-2*math.Pi*along))
		}
		c.Line(points[:], 0.05*dial.W, art.Gold)
	}
}
