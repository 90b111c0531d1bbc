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

// fly puts a plane on its flight, nose up as it climbs and down as it comes in. On the longest it loops the loop.
func (p *Plane) fly(v view, f *Flyer) {
	const bank, loop = 0.42, 0.2
	steps, arc := float64(p.To-p.Square), tween.Arc(p.Moved)
	f.At.Y -= (0.08 + 0.045*min(steps, 4)) * tween.Arc(math.Pow(p.Moved, 0.7)) * v.piece
	f.Tilt -= bank * math.Sin(2*math.Pi*p.Moved) * min(1, 0.3+0.2*steps)
	f.Squash = 0.08 * arc
	if steps == reach {
		turn := 2 * math.Pi * tween.InOut(tween.Span(p.Moved, 0.15, 0.8))
		f.At = f.At.Shift(2.4*loop*v.piece*math.Sin(turn), loop*v.piece*(math.Cos(turn)-1)*0.6)
		f.Tilt -= turn
	}
}

// touchdown is how far its landing squashes a plane.
func (f Flight) touchdown(plane int) float64 {
	if plane != f.Plane || !f.shows() {
		return 0
	}
	settled := tween.Span(f.Landed, 0, 0.7)
	return 0.26 * math.Sin(2*math.Pi*settled) * (1 - settled)
}

// ripple runs from 0 to 1 as the plane passes over a square of its flight.
func (f Flight) ripple(square int) float64 {
	if !f.shows() || square <= f.From || square > f.To {
		return 0
	}
	return tween.Span(f.Done*f.steps()+3*f.Landed-float64(square-f.From), -0.3, 1.5)
}

// dip is how far the passing plane presses a square down, as a share of its size.
func (f Flight) dip(square int) float64 { return 0.1 * tween.Arc(f.ripple(square)) }

// drawVapour draws the trail of a flight, and the puff of its landing.
func (b *Board) drawVapour(c *canvas.Canvas, v view) {
	const puffsInASquare, lingers = 3, 3.4
	f := b.Flight
	if !f.shows() {
		return
	}
	p := b.Planes[f.Plane]
	p.Square, p.To = f.From, f.To
	color, puffs := art.CharacterColor(p.Who), puffsInASquare*(f.steps()+1)
	for i := 1.0; i < f.Done*puffs; i++ {
		p.Moved = i / puffs
		if fresh := 1 - (f.Done-p.Moved)*f.steps()/lingers - 2*f.Landed; fresh > 0 {
			then := p.standing(v, geom.Lerp(float64(f.From), float64(f.To), p.Moved), 0)
			p.fly(v, &then)
			v.drawPuff(c, then.point(v.piece, -0.42, 0.16), math.Sqrt(fresh)*(0.66+0.2*math.Sin(2.4*i)), i, color.Mix(art.White, 1.4-0.8*fresh))
		}
	}
	if f.Landed == 0 {
		return
	}
	ground, scale := v.ground(f.To)
	spread, left := tween.Out(f.Landed), 1-f.Landed*f.Landed
	for i, size := range []float64{0.8, 0.6, 0.4} {
		for _, side := range []float64{-1, 1} {
			aside := side * scale * v.piece * (0.2 + (0.18+0.2*float64(i))*spread)
			v.drawPuff(c, ground.Shift(aside, -14*float64(i+1)*spread), size*left*scale, side*f.Landed, art.White)
		}
	}
}
