package render

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Key draws the key to press for something, as a small key cap.
func Key(c *canvas.Canvas, at geom.Point, key string) {
	r := geom.Around(at, 26, 26)
	// It is a dark key of a keyboard, as a number on gold is a count of wins.
	side := r.Inset(-3)
	side.H += 5
	c.Fill(side.Inset(-2), 9, art.Ink)
	c.Shade(side, 7, art.Ivory, art.Lilac)
	c.Fill(r.Inset(-1), 5, art.Ink)
	c.Sprite(art.Numeral(key[0]), r, art.White)
}
