package canvas

import (
	"slices"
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

// flatten keeps the picture of a still backdrop, or drops it when there is none.
// It returns the picture, once that is whole, and the marks that it does not stand for.
func (c *Canvas) flatten() (tiles, []mark) {
	still := c.stillBackdrop()
	if still == 0 {
		c.flat.free()
		c.flat = nil
		return nil, c.next.marks
	}
	// One tile in a frame, as all at once would stall it.
	if areas := tileAreas(c.size); len(c.flat) < len(areas) {
		tile := newTile(areas[len(c.flat)])
		paintMarks(tile.image, c.next.marks[:still])
		c.flat = append(c.flat, tile)
		return nil, c.next.marks
	}
	return c.flat, c.next.marks[still:]
}
