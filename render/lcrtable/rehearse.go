package lcrtable

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Rehearse draws every face and prop once, so that none has to be baked in mid-roll. Draw the room over it.
func (t *Table) Rehearse(c *canvas.Canvas, l *Layout, sides [6]byte) {
	p := &l.Places[0]
	for i := range t.Seats {
		for mood := range art.Asleep {
			render.Figure{Who: t.Seats[i].Who, Mood: mood}.Draw(c, p.figure)
		}
	}
	render.Figure{Who: t.Seats[0].Who, Blink: true}.Draw(c, p.figure)
	at := p.figure.Center()
	render.Die{Faces: sides, Thrown: 1}.Draw(c, at, l.dieSize)
	FlyChip(c, at, at, 0, l.dish.W*heapChip, l.dish.W*heapChip)
	Heap(c, geom.Around(at, l.dish.W, l.dish.H), 3)
	(&Seat{Out: 1}).drawPile(c, p.pile)
}
