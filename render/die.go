// Package render draws the pieces that the games share, from plain values. It
// knows no rule and reads no input.
package render

import (
	"cmp"
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// Die is a die at some moment of a throw.
type Die struct {
	// Faces are the six sides. The first is the one that ends up on top.
	Faces [6]byte
	// From is where the throw began, relative to where it ends.
	From geom.Point
	// Spin, from 0 to 1, varies the tumble. It has no part in the result.
	Spin float64
	// Thrown is the share of the throw that is done: 1 is at rest.
	Thrown float64
	// Crook turns the die on the table, in radians, and Grow enlarges it by a share.
	Crook, Grow float64
	// Poise, from 0 to 1, stands it on a corner, about which it is turned by Whirl, in radians.
	Poise, Whirl float64
	// Flip runs from 0 to 1 as it hops and turns over once.
	Flip float64
	// Lobbed bounces it across the table. Otherwise it drops from the hand.
	Lobbed bool
	// Aloft is for a die with no table under it to take a shadow.
	Aloft bool
}

// The shares of a lobbed throw at which the die strikes the table.
const (
	FirstBounce  = 0.3
	SecondBounce = 0.7
)

// largestFace bounds the size at which a face is baked, for the memory that it takes.
const largestFace = 180

// Height is how far the throw has the die above the table, in about its own size.
func (d Die) Height() float64 {
	if !d.Lobbed {
		return tween.Bounce(d.Thrown)
	}
	hop := func(from, to float64) float64 { return tween.Arc(tween.Span(d.Thrown, from, to)) }
	return 0.3*hop(0, FirstBounce) + 0.75*hop(FirstBounce, SecondBounce) + 0.24*hop(SecondBounce, 0.96)
}

// squash is the share by which a lobbed die is flattened as it strikes the table.
func (d Die) squash() float64 {
	if !d.Lobbed {
		return 0
	}
	strike := func(at float64) float64 { return tween.Arc(tween.Span(d.Thrown, at-0.05, at+0.08)) }
	return 0.2*strike(FirstBounce) + 0.1*strike(SecondBounce)
}

// Ground is the point of the table that the die is over, on its way to rest.
func (d Die) Ground(rest geom.Point) geom.Point {
	left := 1 - d.Thrown
	if d.Lobbed { // It comes towards us first, and so clear of the thrower's neighbours.
		return rest.Shift(d.From.X*math.Pow(left, 1.4), d.From.Y*math.Pow(left, 4))
	}
	return rest.Add(d.From.Mul(left * left * (0.5 + 0.5*left)))
}

// Scale is the share of its size that the die has reached since it left the hand.
func (d Die) Scale() float64 { return 0.4 + 0.6*tween.Span(d.Thrown, 0, FirstBounce) }

// Showing turns the six sides of a die so that a face comes up. The plainest
// of the others go on the sides that stay in view, so as not to be read too.
func Showing(sides [6]byte, face byte) [6]byte {
	if i := slices.Index(sides[:], face); i > 0 {
		sides[0], sides[i] = sides[i], sides[0]
	}
	slices.Sort(sides[1:])
	return sides
}

// Bare are the sides of a die that has only its top face, so that nothing else is read.
func Bare(face byte) [6]byte { return [6]byte{face, ' ', ' ', ' ', ' ', ' '} }

// Draw draws the die as a cube with round edges that comes to rest at a point.
func (d Die) Draw(c *canvas.Canvas, rest geom.Point, size float64) {
	left := 1 - d.Thrown
	height := d.Height() + 0.3*d.Poise + 0.5*tween.Arc(d.Flip)
	ground, shown := d.Ground(rest), size*d.Scale()*(1+d.Grow)
	if !d.Aloft {
		c.Glow(geom.Around(ground.Shift(shown*(0.08+0.3*height), shown*0.2), shown*1.75, shown*1.6),
			art.Black.Alpha(0.7-0.25*height))
		c.Glow(geom.Around(ground.Shift(0.08*shown, 0.44*shown), 1.6*shown, 0.7*shown), art.Black.Alpha(0.8-3*height))
	}
	// It rolls away from the thrower, about an axis that lies roughly across its path.
	axis := geom.Polar(1, d.From.Angle()+math.Pi/2+(d.Spin-0.5)*1.4)
	cube := cube{
		edgeOn: make([]geom.Point, 0, 128),
		center: ground.Shift(0, -0.7*shown*height),
		squash: d.squash(),
		radius: shown / 2 * (1 + 0.2*height),
		turns: [...]turn{
			newTurn(vec{math.Sqrt2 / 2, math.Sqrt2 / 2, 0}, onCorner*d.Poise),
			newTurn(vec{0, 0, 1}, d.Crook+d.Whirl+(d.Spin-0.5)*(0.22+6*left*left)),
			newTurn(vec{axis.X, axis.Y, 0}, (11+5*d.Spin)*math.Pow(left, 1.7)+2*math.Pi*tween.Out(d.Flip)),
			newTurn(vec{0.8, -0.6, 0}, 0.46),   // The viewer sits in front of the table, not above it.
			newTurn(vec{1, 0, 0}, 0.7*d.Poise), // A poised die is seen from lower down, to show its point.
		},
	}
	cube.draw(c, d.Faces, size)
}

type vec struct{ x, y, z float64 }

func (a vec) add(b vec) vec     { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) mul(k float64) vec { return vec{a.x * k, a.y * k, a.z * k} }
func (a vec) dot(b vec) float64 { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) cross(b vec) vec   { return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x} }

// turn is a rotation about a unit axis.
type turn struct {
	axis     vec
	sin, cos float64
}

func newTurn(axis vec, angle float64) turn {
	sin, cos := math.Sincos(angle)
	return turn{axis, sin, cos}
}

func (t turn) of(v vec) vec {
	return v.mul(t.cos).add(t.axis.cross(v).mul(t.sin)).add(t.axis.mul(t.axis.dot(v) * (1 - t.cos)))
}

// cube is a die placed on the screen. In its own space it reaches from -1 to 1, and z points at the viewer.
type cube struct {
	center geom.Point
	radius float64
	squash float64
	turns  [5]turn
	// edgeOn gathers the knots that are seen from the side: only they can be on the outline.
	edgeOn []geom.Point
}

const (
	// flat is how far a side is flat before it bends into the round edge.
	flat = 0.78
	// eye is the viewer's distance, which sets the perspective.
	eye      = 12
	sideRows = 8
	// onCorner is the angle between a cube's side and its long diagonal.
	onCorner = 0.9553
)

type side struct {
	face   byte
	facing float64
	knots  [sideRows * sideRows]canvas.Knot
}

func (k *cube) draw(c *canvas.Canvas, faces [6]byte, size float64) {
	x, y, z := k.turned(vec{1, 0, 0}), k.turned(vec{0, 1, 0}), k.turned(vec{0, 0, 1})
	axes := [6][2]vec{{x, y}, {x, z.mul(-1)}, {z.mul(-1), y}, {x, z}, {z, y}, {x.mul(-1), y}}
	var sides [6]side
	for i, a := range axes {
		sides[i] = k.side(faces[i], a[0], a[1])
	}
	order := [6]int{0, 1, 2, 3, 4, 5} // Pointers would move the sides to the heap at every frame.
	slices.SortFunc(order[:], func(a, b int) int { return cmp.Compare(sides[a].facing, sides[b].facing) })
	for _, i := range order[1:] { // A side turned a little away still shows its round edge.
		c.Mesh(art.DieFace(sides[i].face), min(1.25*size, largestFace), sideRows, sides[i].knots[:])
	}
	// Triangles have hard edges, so a smooth line is laid over the outline.
	c.Line(hull(k.edgeOn), geom.Clamp(k.radius*0.065, 1.7, 6), art.Ink)
}

func (k *cube) turned(v vec) vec {
	for _, t := range k.turns {
		v = t.of(v)
	}
	return v
}

// side is the mesh of the face that has the given right and down.
func (k *cube) side(face byte, right, down vec) side {
	out := right.cross(down)
	s := side{face: face, facing: out.z}
	steps := [sideRows]float64{-1, -0.93, -0.86, -flat, flat, 0.86, 0.93, 1}
	for i := range s.knots {
		u, v := steps[i%sideRows], steps[i/sideRows]
		flatU, flatV := geom.Clamp(u, -flat, flat), geom.Clamp(v, -flat, flat)
		normal := right.mul(u - flatU).add(down.mul(v - flatV)).add(out.mul(1 - flat))
		normal = normal.mul(1 / math.Sqrt(normal.dot(normal)))
		p := right.mul(flatU).add(down.mul(flatV)).add(out.mul(flat)).add(normal.mul(1 - flat))
		light := normal.dot(vec{-0.25, -0.55, 0.8}) - 0.03*(p.x+p.y)
		s.knots[i] = canvas.Knot{
			At:     k.center.Add(geom.Pt(p.x*(1+0.6*k.squash), p.y*(1-k.squash)+k.squash).Mul(k.radius * (eye - 1) / (eye - p.z))),
			Source: geom.Pt(u+1, v+1).Mul(0.5),
			Color:  art.Color(0xd2a878ff).Mix(art.White, 0.44+0.66*light),
		}
		if math.Abs(normal.z-normal.dot(p)/eye) < 0.3 {
			k.edgeOn = append(k.edgeOn, s.knots[i].At)
		}
	}
	return s
}

// hull is the closed outline round some points. It reorders them.
func hull(points []geom.Point) []geom.Point {
	slices.SortFunc(points, func(a, b geom.Point) int { return cmp.Compare(a.X+a.Y/1e6, b.X+b.Y/1e6) })
	outline := make([]geom.Point, 0, len(points)+2)
	for range 2 {
		start := len(outline)
		for _, p := range points {
			for n := len(outline); n >= start+2 &&
				outline[n-1].Sub(outline[n-2]).Cross(p.Sub(outline[n-1])) <= 1e-6; n-- {
				outline = outline[:n-1]
			}
			outline = append(outline, p)
		}
		slices.Reverse(points)
	}
	return outline
}
