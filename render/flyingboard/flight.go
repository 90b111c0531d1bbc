package flyingboard

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// landingLasts is how long the puff of a landing and the vapour take to thin away, in seconds.
const landingLasts = 0.6

// Flight is the last that a plane made by its roll. Its zero value is none.
type Flight struct {
	Plane, From, To int
	// Done is the share of the way that is flown. Landed then runs from 0 to 1.
	Done, Landed float64
}

func (f Flight) steps() float64 { return float64(f.To - f.From) }

func (f Flight) shows() bool { return f.Done > 0 && f.Landed < 1 }

// ground is the point of the route that is some share of the way.
func (f Flight) ground(l *Layout, done float64) geom.Point {
	whole, part := math.Modf(done * f.steps())
	square := f.From + int(whole)
	return l.Center(square).Toward(l.Center(min(square+1, squares)), part)
}

// heading is the direction of the route some share of the way, which turns smoothly through a bend.
func (f Flight) heading(l *Layout, done float64) float64 {
	half := 0.5 / f.steps()
	return f.ground(l, min(1, done+half)).Sub(f.ground(l, max(0, done-half))).Angle()
}

// airborne is where the flight's plane is, some share of the way. It climbs higher for a longer flight.
func (b *Board) airborne(l *Layout, done float64) geom.Point {
	f, arc := b.Flight, tween.Arc(done)
	from, _ := l.parked(b.Planes, f.Plane, f.From)
	to, _ := l.parked(b.Planes, f.Plane, f.To)
	parking := from.Sub(l.Center(f.From)).Toward(to.Sub(l.Center(f.To)), done)
	ground := f.ground(l, done)
	height := min((hover+0.16+0.055*f.steps())*l.piece, ground.Y-l.Track.Y-0.3*l.piece)
	return ground.Add(parking.Toward(geom.Pt(0, -height), arc))
}

// fly puts a plane on its flight, nose up as it climbs and down as it comes in.
func (b *Board) fly(l *Layout, f *Flyer, done float64) {
	const bank = 0.42
	f.At = b.airborne(l, done)
	f.Head(b.Flight.heading(l, done))
	pitch := -bank * math.Sin(2*math.Pi*done) * min(1, 0.3+0.2*b.Flight.steps())
	if f.Leftwards {
		pitch = -pitch
	}
	f.Tilt += pitch
	f.Scale *= 1 + 0.16*tween.Arc(done)
	f.Squash = 0.08 * tween.Arc(done)
}

// touchdown is how far its landing squashes a plane.
func (f Flight) touchdown(plane int) float64 {
	if plane != f.Plane || !f.shows() {
		return 0
	}
	settled := tween.Span(f.Landed, 0, 0.7)
	return 0.26 * math.Sin(2*math.Pi*settled) * (1 - settled)
}

// drawCourse lights the squares of a flight. Each pops as the plane passes over it.
func (b *Board) drawCourse(c *canvas.Canvas, l *Layout) {
	f := b.Flight
	if !f.shows() {
		return
	}
	p := &b.Planes[f.Plane]
	for square := f.From + 1; square <= min(f.To, squares-1); square++ {
		past := f.Done*f.steps() + 3*f.Landed - float64(square-f.From) // In squares.
		color := p.aheadColor().Mix(art.CharacterColor(p.Who), tween.Span(past, -0.6, 0))
		if ripple := tween.Span(past, -0.3, 1.5); underWay(ripple) {
			pose := canvas.Posed(1+1.1*tween.Out(ripple), 0).Tinted(art.White.Alpha(1 - ripple))
			c.Moving(art.StoneRing(), l.stonePlace(square), pose)
		}
		if f.Landed < 0.5 && (square < f.To || f.Done < 1) {
			b.light(c, l, square, aheadScale+0.42*tween.Arc(tween.Span(past, -0.6, 0.7)), color)
		}
	}
}

// drawVapour draws the trail of a flight, and the puff of its landing.
func (b *Board) drawVapour(c *canvas.Canvas, l *Layout) {
	const puffsInASquare = 5
	f := b.Flight
	if !f.shows() {
		return
	}
	puff := func(at geom.Point, scale, angle float64, tint art.Color) {
		c.Moving(art.Puff(), geom.Around(at, puffShare*l.piece, puffShare*l.piece), canvas.Posed(scale, angle).Tinted(tint))
	}
	color, puffs := art.CharacterColor(b.Planes[f.Plane].Who), puffsInASquare*(f.steps()+1)
	for i := 0.0; i < f.Done*puffs; i++ {
		done := i / puffs
		if fresh := 1 - 0.62*(f.Done-done) - f.Landed; fresh > 0 {
			tail := geom.Polar(-0.3*l.piece, f.heading(l, done)).Shift(0, 0.22*l.piece)
			puff(b.airborne(l, done).Add(tail), fresh*(0.8+0.16*math.Sin(2.4*i)), i, color.Mix(art.White, 0.45+0.7*fresh))
		}
	}
	if f.Landed == 0 {
		return
	}
	spread, left := tween.Out(f.Landed), 1-f.Landed*f.Landed
	for i, size := range []float64{0.85, 0.62, 0.42} {
		for _, side := range []float64{-1, 1} {
			aside := side * l.piece * (0.2 + (0.22+0.24*float64(i))*spread)
			puff(b.airborne(l, 1).Shift(aside, 0.46*l.piece-8*float64(i)*spread), size*left, side*f.Landed, art.White)
		}
	}
}
