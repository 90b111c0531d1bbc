package lcrtable

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Rehearse draws the dice, a flying chip and the roller's faces, so that the first throw bakes none of them.
// Draw the room over it.
func (t *Table) Rehearse(c *canvas.Canvas, l *Layout, sides [6]byte) {
	for i := range t.Seats {
		if s, p := &t.Seats[i], &l.Places[i]; s.ToPlay {
			render.Figure{Who: s.Who, Mood: art.Hopeful, Feet: true}.Draw(c, p.square(p.rolling))
		}
	}
	render.Die{Faces: sides, Thrown: 1}.Draw(c, l.diceAt, l.dieSize)
	copy(sides[1:], bareSides)
	render.Die{Faces: sides, Thrown: 1}.Draw(c, l.diceAt, l.dieSize)
	drawBurst(c, geom.Point{}, 1, 0.5)
	FlyChip(c, geom.Point{}, geom.Point{}, 0, flyingChip, flyingChip)
}
