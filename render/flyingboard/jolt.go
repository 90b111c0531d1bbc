package flyingboard

import (
	"math"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// Jolt is a plane's being sent along the route by a mine, a bomb, a bump or a tunnel.
// Its zero value is none.
type Jolt struct {
	Plane, From, To int
	// Struck runs from 0 to 1 before the plane moves.
	Struck float64
}

// countSize is the size of the number of squares won or lost.
const countSize = 150

// joltDone is the share of the jolt that is over.
func (b *Board) joltDone() float64 {
	const strikeShare = 0.38
	if b.Jolt == (Jolt{}) {
		return 0
	}
	return strikeShare*b.Jolt.Struck + (1-strikeShare)*b.Planes[b.Jolt.Plane].Moved
}

// jolted is how far a jolt has brought a plane forward, from 0 to 1.
func (b *Board) jolted(index int) float64 {
	if index != b.Jolt.Plane {
		return 0
	}
	return spring(b.joltDone())
}

// spring leaps from 0 to 1, holds, and falls back at the end.
func spring(done float64) float64 {
	if !underWay(done) {
		return 0
	}
	return tween.Overshoot(tween.Span(done, 0, 0.16)) * (1 - tween.InOut(tween.Span(done, 0.86, 1)))
}

// shudder is how far a blow shakes a plane from its place.
func (b *Board) shudder(index int) geom.Point {
	done := b.Jolt.Struck
	if index != b.Jolt.Plane || !b.Jolt.hurts() || !underWay(done) {
		return geom.Point{}
	}
	return geom.Pt(16*math.Sin(31*done), 9*math.Sin(43*done)).Mul(1 - done)
}

func (j Jolt) hurts() bool { return j.To <= j.From }

// drawJolt draws a blast, or the tunnel that carries the plane. They go behind it, so that its faces show.
func (b *Board) drawJolt(c *canvas.Canvas, v view) {
	j, done := b.Jolt, b.joltDone()
	if !underWay(done) {
		return
	}
	if !j.hurts() {
		at := b.flyer(v, j.Plane, b.Planes[j.Plane].Moved).At
		c.Moving(art.Tunnel(), v.effectPlace(at), canvas.Posed(1.45*spring(done), 5*math.Pi*done))
		return
	}
	j.drawSmoke(c, v, done)
	if underWay(j.Struck) {
		swollen := 0.5 + 1.25*tween.Overshoot(tween.Span(j.Struck, 0, 0.4))
		pose := canvas.Posed(swollen*(1-tween.InOut(tween.Span(j.Struck, 0.8, 1))), 0.5*tween.Out(j.Struck))
		c.Moving(art.Blast(), v.effectPlace(v.over(j.From)), pose)
	}
}

// drawStars throws stars out from where the plane is struck.
func (j Jolt) drawStars(c *canvas.Canvas, v view) {
	const stars = 7
	for i := 0.0; i < stars && underWay(j.Struck); i++ {
		at := v.over(j.From).Add(geom.Polar(v.piece*(0.55+0.6*tween.Out(j.Struck)), 2*math.Pi*i/stars+0.3))
		c.Moving(art.GoldStar(), v.starPlace(at), canvas.Posed(1-j.Struck*j.Struck, i+3*j.Struck))
	}
}

// drawSmoke has a dark cloud billow from where the blow fell.
func (j Jolt) drawSmoke(c *canvas.Canvas, v view, done float64) {
	const puffs = 9
	spread, left := tween.Out(tween.Span(done, 0, 0.5)), 1-tween.InOut(tween.Span(done, 0.55, 1))
	for i := range puffs {
		tier := float64(i % 3)
		out := geom.Polar(v.piece*spread*(0.7-0.2*tier), 2*math.Pi*float64(i)/puffs)
		at := v.over(j.From).Add(out).Shift(0, -0.3*v.piece*done)
		v.drawPuff(c, at, spread*left*(1.4+0.2*tier), done+float64(i), art.Ink.Mix(art.White, 0.36+0.17*tier))
	}
}

// drawCount pops up the squares won or lost, beside the plane.
func (b *Board) drawCount(c *canvas.Canvas, v view) {
	j, done := b.Jolt, b.joltDone()
	size := spring(done)
	if size < 0.1 || j.To == j.From {
		return
	}
	count, color := "+"+strconv.Itoa(j.To-j.From), art.Color(0x30d860ff)
	if j.hurts() {
		count, color = "−"+strconv.Itoa(j.From-j.To), 0xff3038ff
	}
	plane := b.flyer(v, j.Plane, b.Planes[j.Plane].Moved).At
	at := geom.Pt(max(plane.X-1.35*v.piece, v.sky.X+0.8*countSize), v.home.Y-v.piece-30*done)
	c.Pop(at, size-1)
	drawCountAt(c, at, count, color)
	c.Pop(at, 0)
}

func drawCountAt(c *canvas.Canvas, at geom.Point, count string, color art.Color) {
	c.Wordmark([]string{count}, geom.Around(at, c.Bounds.W, countSize), countSize, color)
}
