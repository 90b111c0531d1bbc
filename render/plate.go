package render

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// PlateCorner is the radius of a player's plate.
const PlateCorner = 14

// Key draws the key to press for something, as a small key cap.
func Key(c *canvas.Canvas, at geom.Point, key string) {
	r := geom.Around(at, 26, 26)
	c.Fill(r.Inset(-2), 9, art.Ink)
	c.Shade(r, 7, art.Gold.Mix(art.White, 0.3), art.Gold)
	c.Sprite(art.Numeral(key[0]), r, art.Ink)
}
