package canvas

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// Fill draws a box with round corners.
func (c *Canvas) Fill(r geom.Rect, radius float64, color art.Color) { c.Shade(r, radius, color, color) }

// Shade draws a box that goes from one colour at the top to another at the bottom.
func (c *Canvas) Shade(r geom.Rect, radius float64, top, bottom art.Color) {
	c.nineParts(r, radius, 0, 0, top, bottom)
}

// Outline draws a line just inside the edge of a box.
func (c *Canvas) Outline(r geom.Rect, radius, width float64, color art.Color) {
	c.nineParts(r, radius, max(1, c.round(width)), 0, color, color)
}

// Halo draws a box whose edge fades over a width: a shadow, or a glow.
func (c *Canvas) Halo(r geom.Rect, radius, blur float64, color art.Color) {
	c.nineParts(r, radius, 0, c.round(blur), color, color)
}

// nineParts stretches the middle of a small rounded square, and keeps its corners.
func (c *Canvas) nineParts(r geom.Rect, radius float64, line, blur int, top, bottom art.Color) {
	to := c.Pixels(r)
	if to.Empty() || r.W < 0 || r.H < 0 {
		return
	}
	round := min(c.round(radius), to.Dx()/2, to.Dy()/2)
	to = to.Inset(-1 - blur/2)
	corner := 1 + blur/2 + max(round, line, blur/2)
	size := 2*corner + 2
	img := c.whole(art.Rounded(size, round, line, blur), image.Pt(size, size))
	c.add(markLook{bounds: to, image: img, color: top, bottom: bottom, corner: corner, hollow: line > 0})
}

// Knot is a vertex of a mesh.
type Knot struct {
	At geom.Point
	// Source is the place in the sprite, from 0 to 1 each way.
	Source geom.Point
	Color  art.Color
}

// Mesh stretches a square sprite, baked at a size, over rows of knots.
func (c *Canvas) Mesh(sprite art.Sprite, size float64, columns int, knots []Knot) {
	pixels := max(3, c.round(size))
	first := len(c.next.vertices)
	for _, k := range knots {
		// The outermost pixels are left out, as smoothing would mix them with the atlas.
		c.vertex(k.At.Mul(c.scale), k.Source.Mul(float64(pixels-2)).Shift(1, 1), k.Color)
	}
	filter := ebiten.FilterNearest // Smoothing reads four pixels for one, which a wash of plain colour can do without.
	if slices.ContainsFunc(knots, func(k Knot) bool { return k.Source != knots[0].Source }) {
		filter = ebiten.FilterLinear
	}
	c.grid(c.whole(sprite, image.Pt(pixels, pixels)), first, columns, filter)
}

// Line draws a smooth line through points.
func (c *Canvas) Line(points []geom.Point, width float64, color art.Color) {
	if len(points) < 2 {
		return
	}
	const size = 8
	first, half := len(c.next.vertices), max(0, width*c.scale-1)/2
	for i, p := range points {
		along := points[min(i+1, len(points)-1)].Sub(points[max(i-1, 0)])
		across := geom.Pt(-along.Y, along.X).Mul(1 / (along.Len() + 1e-9))
		// Each side fades out over a pixel.
		for j, offset := range [4]float64{-half - 1, -half, half, half + 1} {
			c.vertex(p.Mul(c.scale).Add(across.Mul(offset)), geom.Pt(size/2, size/2),
				color.Alpha([4]float64{0, 1, 1, 0}[j]))
		}
	}
	c.grid(c.whole(art.Rounded(size, 0, 0, 0), image.Pt(size, size)), first, 4, ebiten.FilterNearest)
}

// Wash paints the whole width of the window in colours that blend, each at its own height.
func (c *Canvas) Wash(heights []float64, colors ...art.Color) {
	const size = 8
	var knots []Knot
	for i, y := range heights {
		for _, x := range []float64{0, c.Bounds.W} {
			knots = append(knots, Knot{geom.Pt(x, y), geom.Pt(0.5, 0.5), colors[i]})
		}
	}
	c.Mesh(art.Rounded(size, 0, 0, 0), size/c.scale, 2, knots)
}
