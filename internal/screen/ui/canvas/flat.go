package canvas

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Flatten ends a backdrop of several layers that covers the window. While the backdrop
// stands still, it is repainted from one picture, which costs no more than one layer.
func (c *Canvas) Flatten() { c.next.backdrop = len(c.next.marks) }

// stillBackdrop counts the next frame's marks that one picture can stand for.
func (c *Canvas) stillBackdrop() int {
	same := func(a, b mark) bool { return a.same(&b) }
	if c.repaint || !slices.EqualFunc(c.shown.marks[:c.shown.backdrop], c.next.marks[:c.next.backdrop], same) {
		return 0
	}
	return c.next.backdrop
}

// flatten keeps the picture of a still backdrop, or drops it when there is none. It returns the marks above the picture.
func (c *Canvas) flatten() []mark {
	still := c.stillBackdrop()
	if still == 0 {
		c.flat.free()
		c.flat = nil
	}
	if still > 0 && c.flat == nil {
		c.flat = newTiles(image.Rectangle{Max: c.size}, func(tile *ebiten.Image) { paintMarks(tile, c.next.marks[:still]) })
	}
	return c.next.marks[still:]
}
