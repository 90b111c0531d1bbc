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

// drawLegend says what each picture does.
func (t *Track) drawLegend(c *canvas.Canvas, r geom.Rect) {
	const picture, gap, margin = 28, 5, 12
	style := canvas.Heavy((canvas.Body - 2) / c.TextScale()).In(art.Ivory)
	r = r.Pad(0, -6) // In a narrow window the words take two lines.
	r.CutLeft(margin/2, 0)
	// The room that the pictures leave is shared out by the length of the words.
	widths, total := make([]float64, len(t.Legend)), 0.0
	for i, special := range t.Legend {
		widths[i] = c.Measure(c.Say(special.Effect), r, style).W + margin
		total += widths[i]
	}
	room := r.W - float64(len(t.Legend))*(picture+gap)
	for i, special := range t.Legend {
		disc := r.CutLeft(picture, gap).Middle(picture, picture)
		c.Fill(disc.Inset(-1), picture, special.Tint.Mix(art.White, 0.2))
		c.Sprite(special.Picture, disc.Inset(1), art.White)
		c.Text(c.Say(special.Effect), r.CutLeft(room*widths[i]/total-gap/2, gap/2), style)
	}
}
