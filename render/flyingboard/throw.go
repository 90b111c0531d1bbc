package flyingboard

import (
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// stowedDie is the size of the die on a plate.
const stowedDie = 44

// Throw is the last roll. Its die falls beside the plane, and after the flight lies on the thrower's plate until the next.
type Throw struct {
	// Die is not drawn while it is the zero value.
	Die render.Die
	// Shown runs from 0 to 1 as the die, once it lies, swells to be read.
	Shown float64
	// Spent is set once the roll is flown. Then stowed is how far the die is on its way to the plate, from 0 to 1.
	Spent   bool
	stowed  float64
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

// obstacle is something that the die keeps some way from, and how much that matters.
type obstacle struct {
	at                geom.Point
	clearance, weight float64
}

// obstacles are the squares, the planes, the thrower's own square, and where it flies next.
func (t *Throw) obstacles(l *Layout) (all []obstacle) {
	for square := 1; square <= squares; square++ {
		all = append(all, obstacle{l.Center(square), 0.72 * l.die, 30}, obstacle{l.Center(square), 0.6 * l.die, 400})
	}
	for i := range t.planes {
		all = append(all, obstacle{t.stood(l, i), 1.1 * l.piece, 40}, obstacle{t.stood(l, i), 0.8 * l.piece, 900})
	}
	from := t.planes[t.thrower].Square
	all = append(all, obstacle{l.Center(from), 0.9 * l.piece, 120})
	for ahead := from + 1; ahead <= min(from+reach, squares); ahead++ {
		all = append(all, obstacle{l.Center(ahead).Shift(0, -l.piece), 1.25 * l.piece, 14}, obstacle{l.Center(ahead), 0.9 * l.piece, 20})
	}
	return all
}

// rest is the place near the thrower that is the least in the way.
func (t *Throw) rest(l *Layout) (best geom.Point) {
	const directions = 72
	plane, room := t.stood(l, t.thrower), l.Track.Inset(0.5*l.die)
	room.CutTop(20, 0) // It swells, and the caption is above.
	obstacles, least := t.obstacles(l), math.Inf(1)
	best = plane // In a room with no clear place.
	for _, far := range []float64{1.1, 1.25, 1.45, 1.65} {
		for i := range directions {
			at := plane.Add(geom.Polar(far*l.piece, 2*math.Pi*float64(i)/directions))
			at = geom.Pt(geom.Clamp(at.X, room.X, room.Right()), geom.Clamp(at.Y, room.Y, room.Bottom()))
			if cost := bother(at, obstacles); cost < least && !l.hidesASquare(geom.Around(at, l.die, l.die)) {
				best, least = at, cost
			}
		}
	}
	return best
}

func (l *Layout) hidesASquare(r geom.Rect) bool {
	return slices.ContainsFunc(l.route.Squares, func(s art.Square) bool { return r.Has(s.Center) })
}

// bother grows as a place comes too near obstacles.
func bother(at geom.Point, obstacles []obstacle) (sum float64) {
	for _, o := range obstacles {
		if away := at.Sub(o.at); away.Dot(away) < o.clearance*o.clearance {
			sum += o.weight * (o.clearance - away.Len())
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
	stowed := tween.InOut(t.stowed)
	scale := geom.Lerp(1+0.14*tween.Overshoot(t.Shown), stowedDie/l.die, stowed)
	at := rest.Toward(dieSlot(l.Plates[t.thrower]), stowed)
	if glow := t.Shown * (1 - stowed); glow > 0 {
		c.Glow(geom.Around(at, 1.7*scale*l.die, 1.7*scale*l.die), art.Gold.Alpha(0.75*glow))
	}
	die.Grow = scale - 1
	die.Draw(c, at, l.die)
}

// liesOn reports whether the die is on a plane's plate, or on its way there.
func (t *Throw) liesOn(plane int) bool { return t.stowed > 0 && t.thrower == plane }
