package render

import (
	"strconv"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// Wins draws the evening's wins at a chair: a small crown of a width, with their number on it. It draws nothing for none.
func Wins(c *canvas.Canvas, at geom.Point, width float64, wins int) {
	if wins == 0 {
		return
	}
	c.Sprite(art.Crown(), geom.Around(at, width, width*art.CrownHeight), art.White)
	number := geom.Around(at.Shift(0, 0.2*width), 1.2*width, 0.8*width)
	c.Text(strconv.Itoa(wins), number, canvas.Heavy(0.56*width).Outlined().Centered())
}
