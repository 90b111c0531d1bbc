package render

import (
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Wins draws the evening's wins at a chair: their number on a crowned medal, which fills a square of a size.
// It draws nothing for none.
func Wins(c *canvas.Canvas, at geom.Point, size float64, wins int) {
	if wins == 0 {
		return
	}
	medal := geom.Around(at.Shift(0, 0.17*size), 0.68*size, 0.68*size)
	crown := 0.64 * size
	c.Sprite(art.Crown(), geom.Around(at.Shift(0, -0.3*size), crown, crown*art.CrownHeight), art.White)
	c.Fill(medal, size, art.Ink)
	c.Shade(medal.Inset(2), size, art.Gold.Mix(art.White, 0.5), art.Gold)
	c.Text(strconv.Itoa(wins), medal.Pad(2, 0), canvas.Heavy(0.5*size).In(art.Ink).Centered())
}
