package flyingboard

import (
	"cmp"
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

const dieSize = 66

// Throw is the last roll. Its die lies where it fell until the next.
type Throw struct {
	// Die is not drawn while it is the zero value.
	Die     render.Die
	thrower int
	// planes are as they stood when the die left the paw.
	planes []Plane
}

// NewThrow has the pilot of a plane throw a die.
func (b *Board) NewThrow(plane int, die render.Die) Throw {
	return Throw{Die: die, thrower: plane, planes: slices.Clone(b.Planes)}
}

// stood is where a plane was.
func (t Throw) stood(l *Layout, plane int) geom.Point {
	at, _ := l.parked(t.planes, plane, t.planes[plane].Square)
	return at
}

// rest is the place near the thrower that is the least in the way of the planes, and of where they fly next.
func (t Throw) rest(l *Layout) geom.Point {
	const directions = 16
	plane, room := t.stood(l, t.thrower), l.Track.Inset(0.7*dieSize)
	var places []geom.Point
	for _, far := range []float64{1, 1.4} {
		for i := range directions {
			at := plane.Add(geom.Polar(far*l.piece, 2*math.Pi*float64(i)/directions))
			places = append(places, geom.Pt(geom.Clamp(at.X, room.X, room.Right()), geom.Clamp(at.Y, room.Y, room.Bottom())))
		}
	}
	return slices.MinFunc(places, func(a, b geom.Point) int { return cmp.Compare(t.bother(l, a), t.bother(l, b)) })
}

// bother grows as a place comes too near the planes and the squares ahead of them, the thrower's most of all.
func (t Throw) bother(l *Layout, at geom.Point) (sum float64) {
	for i, plane := range t.planes {
		weight := 1.0
		if i == t.thrower {
			weight = 3
		}
		sum += 12 * max(0, 0.95*l.piece-at.Sub(t.stood(l, i)).Len())
		for ahead := plane.Square + 1; ahead <= min(plane.Square+reach, squares); ahead++ {
			sum += weight * max(0, 0.95*l.piece-at.Sub(l.over(ahead)).Len())
			sum += weight * max(0, 0.7*l.piece-at.Sub(l.Center(ahead)).Len())
		}
	}
	return sum
}

func (t Throw) draw(c *canvas.Canvas, l *Layout) {
	if t.Die == (render.Die{}) {
		return
	}
	rest, die := t.rest(l), t.Die
	die.From = t.stood(l, t.thrower).Sub(rest)
	cloud := geom.Around(rest.Shift(0, 0.34*dieSize), 1.9*dieSize, 0.95*dieSize)
	c.Moving(art.Cloudlet(), cloud, canvas.Posed(tween.Overshoot(tween.Span(die.Thrown, 0, 0.4)), 0))
	die.Draw(c, rest, dieSize)
}
