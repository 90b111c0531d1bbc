package flyingboard

import (
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// Special is a kind of square that does something.
type Special struct {
	Picture      art.Sprite
	Tint         art.Color
	Name, Effect string
}

// Track says which squares are special, by number.
type Track struct {
	Legend  []Special
	Squares map[int]*Special
}

func (t *Track) drawLegend(c *canvas.Canvas, r geom.Rect) {
	const picture = 34
	c.Fill(r, 18, art.Ink)
	c.Shade(r.Inset(canvas.InkLine), 16, art.Ivory, art.Cream)
	for i, special := range t.Legend {
		cell := r.Pad(8, 3).Cell(i, len(t.Legend), 1, 4)
		c.Sprite(special.Picture, cell.CutLeft(picture, 5).Middle(picture, picture), art.White)
		c.Text(special.Name, cell.CutTop(cell.H*0.53, 0), canvas.Heavy(canvas.Body-1).In(art.Ink))
		c.Text(special.Effect, cell, canvas.Plain(canvas.Small).In(art.Ink))
	}
}
