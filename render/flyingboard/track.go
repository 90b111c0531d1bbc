package flyingboard

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// Special is a kind of square that does something.
type Special struct {
	Picture      art.Sprite
	Tint         art.Color
	Name, Effect lang.Text
}

// Track says which squares are special, by number.
type Track struct {
	Legend  []Special
	Squares map[int]*Special
}

func (t *Track) drawLegend(c *canvas.Canvas, r geom.Rect) {
	const picture, gap = 34, 4
	c.Fill(r, 18, art.Ink)
	c.Shade(r.Inset(canvas.InkLine), 16, art.Ivory, art.Cream)
	name, effect := canvas.Heavy(canvas.Body-1).In(art.Ink), canvas.Plain(canvas.Small).In(art.Ink)
	r = r.Pad(8, 3)
	// The room that the pictures leave is shared out by the length of the words.
	widths, total := make([]float64, len(t.Legend)), 0.0
	for i, special := range t.Legend {
		widths[i] = max(c.Measure(c.Say(special.Name), r, name).W, c.Measure(c.Say(special.Effect), r, effect).W)
		total += widths[i]
	}
	room := r.W - float64(len(t.Legend))*(picture+2*gap)
	for i, special := range t.Legend {
		c.Sprite(special.Picture, r.CutLeft(picture, gap).Middle(picture, picture), art.White)
		cell := r.CutLeft(room*widths[i]/total, gap)
		c.Text(c.Say(special.Name), cell.CutTop(cell.H*0.53, 0), name)
		c.Text(c.Say(special.Effect), cell, effect)
	}
}
