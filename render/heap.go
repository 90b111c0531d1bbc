package render

import (
	"math"
	"math/rand/v2"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// mostPoured bounds a heap, however large the prize.
const mostPoured = 15

// flight is the share of the pouring for which each piece is in the air.
const flight = 0.42

// Heap is a prize that pours over the winner and piles up before them.
type Heap struct {
	// Pieces are the pictures that it is made of, in turn, and Height their height as a share of their width.
	Pieces []art.Sprite
	Height float64
	Count  int
}

// Pour draws the heap a share of the way through its pouring. Each piece falls on
// the head, and bounces to its place. Foot is the middle of the lowest row.
func (h Heap) Pour(c *canvas.Canvas, head, foot geom.Point, done float64) {
	const fall = 0.4 // Of a flight, before the bounce.
	count := min(h.Count, mostPoured)
	if count <= 0 || len(h.Pieces) == 0 {
		return
	}
	// Fewer pieces are larger, so that any prize makes a heap.
	width := math.Round(geom.Lerp(68, 50, float64(count)/mostPoured) / math.Sqrt(h.Height/art.ChipHeight))
	scatter := rand.New(rand.NewPCG(3, 4))
	for i, place := range heapPlaces(count) {
		start := (1 - flight) * float64(i) / float64(count)
		t := tween.Span(done, start, start+flight)
		if t == 0 {
			return
		}
		wander, tilt := scatter.Float64()-0.5, scatter.Float64()-0.5
		rest := foot.Shift((place.X+0.3*wander)*width*0.74, (0.4*tilt-place.Y)*width*h.Height*0.38)
		hit := head.Shift(0.2*(rest.X-foot.X), 0)
		at := geom.Pt(hit.X+120*wander, -width).Toward(hit, t*t/(fall*fall))
		if t > fall {
			u := tween.Span(t, fall, 1)
			// It swings out round the face, which stays in sight.
			aside := math.Copysign(130, rest.X-foot.X) * tween.Arc(u)
			at = geom.Pt(geom.Lerp(hit.X, rest.X, u)+aside, geom.Lerp(hit.Y, rest.Y, u*u)-40*tween.Arc(u))
		}
		pose := canvas.Posed(1, 0.6*tilt+14*wander*(1-t))
		c.Moving(h.Pieces[i%len(h.Pieces)], geom.Around(at, width, width*h.Height), pose)
	}
}

// heapPlaces piles pieces in rows, each one shorter than the one below. Places are in pieces across and rows up.
func heapPlaces(count int) (places []geom.Point) {
	across := int(math.Ceil(math.Sqrt(2 * float64(count))))
	for row := 0.0; len(places) < count; row++ {
		across = min(across, count-len(places))
		for i := range across {
			// From the middle outwards, to either side in turn.
			x := float64((i+1)/2*(1-i%2*2)) + float64(1-across%2)/2
			places = append(places, geom.Pt(x, row))
		}
		across = max(1, across-1)
	}
	return places
}
