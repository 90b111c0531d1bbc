// Package canvas collects a frame as a list of marks, in units that do not
// depend on the window's size. It paints only where the list differs from the
// last one painted, so a still screen costs nothing and no scene tracks what is dirty.
package canvas

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/text/lang"
)

// Every screen is laid out in at least this many units, whatever the window.
const (
	MinWidth  = 960
	MinHeight = 720
)

// Canvas is the window's picture.
type Canvas struct {
	// Bounds is the whole window, in units.
	Bounds geom.Rect
	// Opacity fades all that is drawn while it is below 1.
	Opacity float64
	// LargeText sets all text as much as a quarter larger, as far as its box allows.
	LargeText bool
	// Unpainted leaves pictures unbaked, on a canvas that is only laid out.
	Unpainted bool
	// Language is what Say speaks.
	Language lang.Language
	// Texts are those drawn in this frame, for inspection.
	Texts []inspect.Text

	size        image.Point
	scale       float64
	next, shown *frame
	repaint     bool
	rehearsing  bool
	oven        *oven
	rooms       []room
	flat        tiles // The picture of a still backdrop, as far as it is painted.
	strokes     map[strokeKey]*bakedStroke
	forgotten   []*ebiten.Image // Letters that are yet to be freed.
	pop         pop
	fonts       *fonts
	layouts     map[layoutKey]*layout
}

// frame keeps its marks' triangles in slices that are used again.
type frame struct {
	marks    []mark
	vertices []ebiten.Vertex
	indices  []uint16
	// backdrop counts the first marks, which may be flattened.
	backdrop int
}

// New makes a canvas. It calls wake, from any goroutine, when a font or a sprite has arrived.
func New(wake func()) (*Canvas, error) {
	fonts, err := newFonts(wake)
	return &Canvas{
		next: &frame{}, shown: &frame{}, fonts: fonts,
		oven: newOven(wake), layouts: map[layoutKey]*layout{},
		strokes: map[strokeKey]*bakedStroke{},
	}, err
}

// Begin starts the list for a window of a size in device pixels.
func (c *Canvas) Begin(size image.Point) {
	if size != c.size {
		c.resize(size)
	}
	c.oven.collect()
	if c.fonts.collect() || len(c.layouts) > maxLayouts {
		clear(c.layouts)
	}
	if len(c.strokes) > maxStrokes {
		c.forgetText()
	}
	c.freeLetters()
	c.pop = pop{}
	*c.next = frame{marks: c.next.marks[:0], vertices: c.next.vertices[:0], indices: c.next.indices[:0]}
	c.Opacity, c.Texts = 1, c.Texts[:0]
}

func (c *Canvas) resize(size image.Point) {
	// In a window too small to play in, the screen is cut off rather than shrunk to nothing.
	const leastScale = 0.25
	c.size, c.repaint = size, true
	c.forgetRooms(0)
	c.scale = max(leastScale, min(float64(size.X)/MinWidth, float64(size.Y)/MinHeight))
	c.Bounds = geom.R(0, 0, max(MinWidth, float64(size.X)/c.scale), max(MinHeight, float64(size.Y)/c.scale))
	c.oven.empty()
	c.forgetText()
	clear(c.fonts.faces)
}

// forgetText drops every layout, and the letters that this frame has not traced or prepared.
func (c *Canvas) forgetText() {
	for key, s := range c.strokes {
		if s.used == c.oven.frame {
			continue
		}
		if s.image != nil {
			c.forgotten = append(c.forgotten, s.image)
		}
		delete(c.strokes, key)
	}
	clear(c.layouts)
}

// freeLetters frees a few of the forgotten. The engine wipes each with a drawing of its own,
// and a software renderer never gives back the memory that it took to queue hundreds of those.
func (c *Canvas) freeLetters() {
	const perFrame = 32
	kept := max(0, len(c.forgotten)-perFrame)
	for _, letter := range c.forgotten[kept:] {
		letter.Deallocate()
	}
	c.forgotten = slices.Delete(c.forgotten, kept, len(c.forgotten))
}

// Pop enlarges what is drawn next by a share, about a point, without laying it out or baking it again.
// A share of 0 ends it.
func (c *Canvas) Pop(about geom.Point, share float64) {
	c.pop = pop{}
	if share != 0 {
		c.pop = pop{about.Mul(c.scale), share}
	}
}

// Units converts a position in device pixels.
func (c *Canvas) Units(pixels geom.Point) geom.Point { return pixels.Mul(1 / c.scale) }

// Pixels is a rectangle in whole device pixels.
func (c *Canvas) Pixels(r geom.Rect) image.Rectangle {
	return image.Rect(c.round(r.X), c.round(r.Y), c.round(r.Right()), c.round(r.Bottom()))
}

// Box is a rectangle as inspection reports it.
func (c *Canvas) Box(r geom.Rect) inspect.Box {
	p := c.Pixels(r)
	return inspect.Box{X: p.Min.X, Y: p.Min.Y, W: p.Dx(), H: p.Dy()}
}

func (c *Canvas) round(units float64) int { return int(math.Round(units * c.scale)) }

// Paint brings the screen up to date with the list, and reports whether anything changed.
func (c *Canvas) Paint(screen *ebiten.Image) bool {
	parts := damage(c.shown.marks, c.next.marks)
	flat, marks := c.flatten()
	if c.repaint {
		parts, c.repaint = region{screen.Bounds()}, false
	}
	c.next, c.shown = c.shown, c.next
	for _, area := range parts {
		part := screen.RecyclableSubImage(area)
		for _, tile := range flat {
			paintMarks(part, []mark{{markLook: tile}})
		}
		paintMarks(part, marks)
		part.Recycle()
	}
	return len(parts) > 0
}

// paintMarks paints those that touch a part of the screen.
func paintMarks(part *ebiten.Image, marks []mark) {
	area := part.Bounds()
	for i := range marks {
		if m := &marks[i]; m.area().Overlaps(area) {
			m.paint(part)
		}
	}
}
