package art

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// LyingDie is the window's cube at rest, for a screen that cannot draw it: the same round edges, light and
// point of view. Its sides are blank, so only the top is read.
func LyingDie(face byte) Sprite {
	return Sprite{Key{"lying-die", int(face)}, func(p *picture, face int) {
		const radius, line = 41, 0.035
		top := DieFace(byte(face)).Bake(p.pixels.Rect.Dx(), p.pixels.Rect.Dx())
		pixel := 1 / (radius * p.scale)
		p.cover(box(-50, -50, 100, 100, 0), func(at geom.Point) Color {
			ray := sightLine(at.Shift(3, 4).Mul(1.0 / radius))
			depth := ray.nearest()
			gap := ray.at(depth).gap()
			if gap > 0 {
				return Ink.Alpha(0.5 + (line-gap)/pixel)
			}
			return ray.entry(depth).color(top).Mix(Ink, 0.5+(line+gap)/pixel)
		})
	}}
}

// diePoint is in the die's own space, where the cube reaches from -1 to 1 and z is up.
type diePoint struct{ x, y, z float64 }

// tilted takes a point from the viewer's space to the die's. The viewer sits in front of the table, not above it.
func tilted(x, y, z float64) diePoint {
	const sin, cos = -0.3894, 0.9211
	along, across := 0.8*x-0.6*y, 0.6*x+0.8*y
	across, z = across*cos-z*sin, across*sin+z*cos
	return diePoint{0.8*along + 0.6*across, 0.8*across - 0.6*along, z}
}

func (a diePoint) dot(b diePoint) float64 { return a.x*b.x + a.y*b.y + a.z*b.z }

// dieFlat is how far a side is flat before it bends into the round edge.
const dieFlat = 0.72

// outward leads to the point from the square core that the round edges wrap.
func (a diePoint) outward() diePoint {
	beyond := func(v float64) float64 { return v - geom.Clamp(v, -dieFlat, dieFlat) }
	return diePoint{beyond(a.x), beyond(a.y), beyond(a.z)}
}

// gap is the distance from the die's surface, and negative inside it.
func (a diePoint) gap() float64 {
	out := a.outward()
	return math.Sqrt(out.dot(out)) - (1 - dieFlat)
}

// color is that of a point on the surface.
func (a diePoint) color(top *image.RGBA) Color {
	paint := Ivory
	if a.z > dieFlat {
		half := float64(top.Rect.Dx()-1) / 2
		c := top.RGBAAt(int(half*(a.x+1)+0.5), int(half*(a.y+1)+0.5))
		paint = Color(c.R)<<24 | Color(c.G)<<16 | Color(c.B)<<8 | 0xff
	}
	light := a.outward().dot(tilted(-0.25, -0.55, 0.8))/(1-dieFlat) - 0.03*(a.x+a.y)
	return paint.Mix(0x80786aff, 0.7-0.76*light)
}

// sightLine runs from the eye through a point of the picture, which lies at a depth of 1.
type sightLine geom.Point

func (s sightLine) at(depth float64) diePoint {
	const eye = 8
	return tilted(s.X*depth, s.Y*depth, eye-(eye-1)*depth)
}

// nearest is the depth at which the line is furthest in the die, or closest to it.
func (s sightLine) nearest() float64 {
	near, far := 0.9, 1.4
	for range 10 {
		middle := (near + far) / 2
		if s.at(middle).gap() <= s.at(middle+1e-4).gap() {
			far = middle
		} else {
			near = middle
		}
	}
	return far
}

// entry is where the line meets the surface, given a depth inside the die.
func (s sightLine) entry(inside float64) diePoint {
	outside := 0.9
	for range 12 {
		if middle := (outside + inside) / 2; s.at(middle).gap() > 0 {
			outside = middle
		} else {
			inside = middle
		}
	}
	return s.at(inside)
}
