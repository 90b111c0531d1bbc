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
	style := canvas.Plain(canvas.Small / c.TextScale())
	// The room that the pictures leave is shared out by the length of the words.
	widths, total := make([]float64, len(t.Legend)), 0.0
	for i, special := range t.Legend {
		widths[i] = c.Measure(c.Say(special.Effect), r, style).W + margin
		total += widths[i]
	}
	pictures := float64(len(t.Legend)) * (picture + gap)
	room := min(total, r.W-pictures-margin)
	r = r.CutRight(room+pictures+margin, 0)
	if room == total {
		r = r.Middle(r.W, picture+8)
	}
	c.Fill(r, 18, art.FeltDark.Alpha(0.8))
	r.CutLeft(margin-4, 0)
	for i, special := range t.Legend {
		tile := r.CutLeft(picture, gap).Middle(picture, picture)
		c.Fill(tile, 8, special.Tint.Mix(art.White, 0.45))
		c.Sprite(special.Picture, tile.Inset(2), art.White)
		c.Text(c.Say(special.Effect), r.CutLeft(room*widths[i]/total, 0), style)
	}
}
