package render

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// flight is the share of the pouring for which each piece is in the air.
const flight = 0.42

// Heap is a prize that pours over the winner and piles up beside their feet.
type Heap struct {
	// Pieces are the pictures that it is made of, in turn, and Height their height as a share of their width.
	Pieces []art.Sprite
	Height float64
	Count  int
}

// Pour draws the heap a share of the way through its pouring. Each piece falls on the head, and bounces
// to one of four piles on a stand of some width. The piles grow only so high, however large the prize.
func (h Heap) Pour(c *canvas.Canvas, head, feet geom.Point, stand, done float64) {
	const fall = 0.4 // Of a flight, before the bounce.
	piles := [...]geom.Point{{X: -0.39, Y: -0.04}, {X: 0.39, Y: -0.04}, {X: -0.27, Y: 0}, {X: 0.27, Y: 0}}
	width, thickness := math.Round(0.21*stand), h.Height-0.52
	count := min(h.Count, len(piles)*int(1.5/thickness))
	if count <= 0 || len(h.Pieces) == 0 {
		return
	}
	layers := (count + len(piles) - 1) / len(piles)
	// The far piles are drawn first.
	for n := range layers * len(piles) {
		pile, layer := n/layers, n%layers
		i := layer*len(piles) + pile
		start := (1 - flight) * float64(i) / float64(count)
		t := tween.Span(done, start, start+flight)
		if i >= count || t == 0 {
			continue
		}
		wander := 0.5 * math.Sin(2.4*float64(i+layer))
		rest := feet.Add(piles[pile].Mul(stand)).Shift(0.1*wander*width, -width*(0.12+thickness*float64(layer)))
		hit := head.Shift(0.2*(rest.X-feet.X), 0)
		at := geom.Pt(hit.X+240*wander, -width).Toward(hit, t*t/(fall*fall))
		if t > fall {
			u := tween.Span(t, fall, 1)
			// It swings out round the face, which stays in sight.
			aside := math.Copysign(150, rest.X-feet.X) * tween.Arc(u)
			at = geom.Pt(geom.Lerp(hit.X, rest.X, u)+aside, geom.Lerp(hit.Y, rest.Y, u*u)-40*tween.Arc(u))
		}
		c.Moving(h.Pieces[i%len(h.Pieces)], geom.Around(at, width, width*h.Height), canvas.Posed(1, 14*wander*(1-t)))
	}
}
