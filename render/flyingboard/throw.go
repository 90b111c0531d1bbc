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

const dieSize = 56

// Throw is the last roll. Its die lies where it fell until the next.
type Throw struct {
	// Die is not drawn while it is the zero value.
	Die     render.Die
	thrower int
	// planes are as they stood when the die left the paw.
	planes []Plane
	// resting is where the die ends, worked out once for a room.
	resting geom.Point
	room    Room
}

// NewThrow has the pilot of a plane throw a die.
func (b *Board) NewThrow(plane int, die render.Die) Throw {
	return Throw{Die: die, thrower: plane, planes: slices.Clone(b.Planes)}
}

// stood is where a plane was.
func (t *Throw) stood(l *Layout, plane int) geom.Point {
	at, _ := l.parked(t.planes, plane, t.planes[plane].Square)
	return at
}

// rest is the place near the thrower that is the least in the way of the planes, and of where they fly next.
func (t *Throw) rest(l *Layout) geom.Point {
	const directions = 32
	plane, room := t.stood(l, t.thrower), l.Track.Inset(0.7*dieSize)
	var places []geom.Point
	for _, far := range []float64{0.9, 1.15, 1.4} {
		for i := range directions {
			at := plane.Add(geom.Polar(far*l.piece, 2*math.Pi*float64(i)/directions))
			places = append(places, geom.Pt(geom.Clamp(at.X, room.X, room.Right()), geom.Clamp(at.Y, room.Y, room.Bottom())))
		}
	}
	return slices.MinFunc(places, func(a, b geom.Point) int { return cmp.Compare(t.bother(l, a), t.bother(l, b)) })
}

// bother grows as a place comes too near any square, the planes, and where they fly next, the thrower most of all.
func (t *Throw) bother(l *Layout, at geom.Point) (sum float64) {
	for square := 2; square <= squares; square++ {
		sum += 30 * max(0, dieSize+6-at.Sub(l.Center(square)).Len())
	}
	for i, plane := range t.planes {
		weight := 1.0
		if i == t.thrower {
			weight = 3
		}
		sum += 40 * max(0, 0.88*l.piece-at.Sub(t.stood(l, i)).Len())
		for ahead := plane.Square + 1; ahead <= min(plane.Square+reach, squares); ahead++ {
			sum += weight * max(0, 0.95*l.piece-at.Sub(l.over(ahead)).Len())
			sum += weight * max(0, 0.7*l.piece-at.Sub(l.Center(ahead)).Len())
		}
	}
	return sum
}

func (t *Throw) draw(c *canvas.Canvas, l *Layout) {
	if t.Die == (render.Die{}) {
		return
	}
	if t.room != l.Room {
		t.resting, t.room = t.rest(l), l.Room
	}
	rest, die := t.resting, t.Die
	die.From = t.stood(l, t.thrower).Sub(rest)
	die.Grow = 0.8 * (1 - tween.InOut(tween.Span(die.Thrown, 0.6, 1))) // It is large in the air.
	c.Glow(geom.Around(rest, 2.4*dieSize, 2.4*dieSize), art.Blue.Mix(art.Night, 0.4).Alpha(0.3*tween.Span(die.Thrown, 0.6, 1)))
	die.Draw(c, rest, dieSize)
}
