package canvas

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// exact is a sprite at exactly a size.
func (c *Canvas) exact(sprite art.Sprite, key spriteKey) *bakedSprite {
	if c.rehearsing && !c.Unpainted {
		c.oven.order(sprite, key)
	}
	if c.rehearsing || c.Unpainted {
		sprite, key = art.Glow(), keyOf(art.Glow(), image.Point{})
	}
	return c.oven.exact(sprite, key)
}

// whole is a sprite at exactly a size, with its margins.
func (c *Canvas) whole(sprite art.Sprite, size image.Point) *ebiten.Image {
	key := keyOf(sprite, size)
	key.whole = true
	return c.exact(sprite, key).image
}

// nearest is a sprite to be stretched over a rectangle.
func (c *Canvas) nearest(sprite art.Sprite, r geom.Rect) *bakedSprite {
	key := keyOf(sprite, c.sizeOf(r))
	if c.rehearsing || c.Unpainted {
		return c.exact(sprite, key)
	}
	return c.oven.nearest(sprite, key)
}

func (c *Canvas) sizeOf(r geom.Rect) image.Point { return image.Pt(c.round(r.W), c.round(r.H)) }

// Sprite draws a sprite in a rectangle, on whole pixels so that it is sharp.
func (c *Canvas) Sprite(sprite art.Sprite, r geom.Rect, tint art.Color) {
	at := image.Pt(c.round(r.X), c.round(r.Y))
	bounds, baked := image.Rectangle{at, at.Add(c.sizeOf(r))}, c.nearest(sprite, r)
	if baked.size != bounds.Size() {
		c.quad(baked, corners(bounds), tint, ebiten.FilterLinear)
		return
	}
	c.add(markLook{bounds: baked.image.Bounds().Add(at), image: baked.image, color: tint})
}

// Prepare has a sprite baked for a rectangle off the frame's path, to spare the frame that first draws it.
func (c *Canvas) Prepare(sprite art.Sprite, r geom.Rect) {
	if !c.Unpainted {
		c.oven.order(sprite, keyOf(sprite, c.sizeOf(r)))
	}
}

// Rehearse spares a later frame the baking of what draw draws, and shows none of it.
// Its letters are traced at once, and its sprites are baked off the frame's path.
func (c *Canvas) Rehearse(draw func()) {
	next, texts, opacity, pop := c.next, c.Texts, c.Opacity, c.pop
	c.next, c.Texts, c.rehearsing = &frame{}, nil, true
	draw()
	if !c.Unpainted {
		c.CacheGlyphs()
	}
	c.next, c.Texts, c.Opacity, c.pop, c.rehearsing = next, texts, opacity, pop, false
}

func (c *Canvas) add(look markLook) {
	if c.Opacity == 0 {
		return
	}
	look.color, look.bottom = look.color.Alpha(c.Opacity), look.bottom.Alpha(c.Opacity)
	look.pop = c.pop
	c.next.marks = append(c.next.marks, mark{markLook: look})
}

// Pose is how a moving sprite is stretched and turned about its middle.
type Pose struct {
	Scale geom.Point
	Angle float64
	Tint  art.Color
}

// Posed is the pose of an untinted sprite.
func Posed(scale, angle float64) Pose { return Pose{geom.Pt(scale, scale), angle, art.White} }

// Tinted is the same pose in a colour.
func (p Pose) Tinted(tint art.Color) Pose {
	p.Tint = tint
	return p
}

// Moving draws a sprite between pixels. It is baked at the rectangle's size,
// so animate the pose and not that.
func (c *Canvas) Moving(sprite art.Sprite, r geom.Rect, pose Pose) {
	points, turn := corners(image.Rect(-1, -1, 1, 1)), geom.Polar(1, pose.Angle)
	for i, p := range points {
		points[i] = geom.Pt(p.X*r.W/2*pose.Scale.X, p.Y*r.H/2*pose.Scale.Y).Turn(turn).Add(r.Center()).Mul(c.scale)
	}
	c.quad(c.nearest(sprite, r), points, pose.Tint, ebiten.FilterLinear)
}

// Warped draws a sprite, baked at a rectangle's size, on a sheet of rubber. Place says where a share of its width and height goes.
func (c *Canvas) Warped(sprite art.Sprite, r geom.Rect, rows int, tint art.Color, place func(share geom.Point) geom.Point) {
	const columns = 6
	baked, first := c.nearest(sprite, r), len(c.next.vertices)
	source := corners(baked.image.Bounds())
	for i := range columns * rows {
		from := between(source, geom.Pt(float64(i%columns)/(columns-1), float64(i/columns)/float64(rows-1)))
		c.vertex(place(baked.share(from)).Mul(c.scale), from, tint)
	}
	c.grid(baked.image, first, columns, ebiten.FilterLinear)
}

// Light draws a soft square sprite, baked at one size, stretched over any rectangle.
// It is not smoothed: that reads four pixels for one, and would not show.
func (c *Canvas) Light(sprite art.Sprite, r geom.Rect, color art.Color) {
	const baked = 256
	to := [4]geom.Point{r.At(0, 0), r.At(1, 0), r.At(0, 1), r.At(1, 1)}
	for i := range to {
		to[i] = to[i].Mul(c.scale)
	}
	c.quad(c.exact(sprite, keyOf(sprite, image.Pt(baked, baked))), to, color, ebiten.FilterNearest)
}

// Glow draws a soft oval of light or shadow that fills a rectangle.
func (c *Canvas) Glow(r geom.Rect, color art.Color) { c.Light(art.Glow(), r, color) }

func corners(r image.Rectangle) [4]geom.Point {
	x0, y0, x1, y1 := float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)
	return [4]geom.Point{{X: x0, Y: y0}, {X: x1, Y: y0}, {X: x0, Y: y1}, {X: x1, Y: y1}}
}

// between is the point at shares of the way across and down a parallelogram.
func between(corners [4]geom.Point, share geom.Point) geom.Point {
	return corners[0].Toward(corners[1], share.X).Add(corners[2].Sub(corners[0]).Mul(share.Y))
}

func (c *Canvas) quad(baked *bakedSprite, to [4]geom.Point, tint art.Color, filter ebiten.Filter) {
	first := len(c.next.vertices)
	for _, from := range corners(baked.image.Bounds()) {
		c.vertex(between(to, baked.share(from)), from, tint)
	}
	c.grid(baked.image, first, 2, filter)
}

func (c *Canvas) vertex(to, from geom.Point, color art.Color) {
	c.next.vertices = append(c.next.vertices, vertex(to, from, color.Alpha(c.Opacity)))
}

// grid makes a mark of the vertices from first on, which stand in rows of the given length.
func (c *Canvas) grid(img *ebiten.Image, first, columns int, filter ebiten.Filter) {
	f := c.next
	vertices, start := f.vertices[first:], len(f.indices)
	x0, y0, x1, y1 := vertices[0].DstX, vertices[0].DstY, vertices[0].DstX, vertices[0].DstY
	for i, v := range vertices {
		x0, y0, x1, y1 = min(x0, v.DstX), min(y0, v.DstY), max(x1, v.DstX), max(y1, v.DstY)
		if (i+1)%columns != 0 && i+columns < len(vertices) && showsCell(vertices[i:], columns) {
			f.indices = appendCell(f.indices, i, columns)
		}
	}
	if len(f.indices) == start {
		return
	}
	bounds := image.Rect(int(x0), int(y0), int(math.Ceil(float64(x1))), int(math.Ceil(float64(y1))))
	look := markLook{bounds: bounds, image: img, filter: filter, pop: c.pop}
	f.marks = append(f.marks, mark{look, vertices, f.indices[start:]})
}

// showsCell reports whether the cell right of and below the first vertex has any colour. A clear one costs as much to paint.
func showsCell(vertices []ebiten.Vertex, columns int) bool {
	return max(vertices[0].ColorA, vertices[1].ColorA, vertices[columns].ColorA, vertices[columns+1].ColorA) > 0
}
