package render

import (
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// PlateCorner is the radius of a player's plate.
const PlateCorner = 14

// Plate draws the card that a player's name and count stand on. The seat to
// play has a gold edge and a glow.
func Plate(c *canvas.Canvas, r geom.Rect, index int, toPlay bool) {
	color := art.SeatColor(index)
	if toPlay {
		c.Halo(r.Inset(-3), PlateCorner, 26, art.Gold.Alpha(0.85))
		c.Shade(r, PlateCorner, art.Raised.Mix(art.Gold, 0.12), art.Raised.Mix(art.Panel, 0.4))
		c.Outline(r, PlateCorner, 4, art.Gold)
		return
	}
	c.Halo(r.Shift(0, 4), PlateCorner, 12, art.Black.Alpha(0.5))
	c.Shade(r, PlateCorner, art.Panel.Mix(color, 0.12), art.Well)
	c.Outline(r, PlateCorner, 1, color.Mix(art.Sage, 0.5).Alpha(0.45))
}

// Name draws a seat's emblem and name in a strip. A bot's emblem carries a small robot.
func Name(c *canvas.Canvas, r geom.Rect, index int, name string, bot bool, style canvas.Type) {
	size := min(r.H, 1.45*style.Size)
	emblem := r.CutLeft(size, size*0.22).Middle(size, size)
	c.Sprite(art.Emblem(index), emblem, art.White)
	if bot {
		badge := geom.Around(emblem.At(0.86, 0.86), size*0.62, size*0.62)
		c.Fill(badge, size, art.Well)
		c.Sprite(art.SignBot.Sprite(), badge.Inset(size*0.08), art.Ivory)
	}
	c.Text(name, r, style)
}

// Tag draws a short word on a coloured pill.
func Tag(c *canvas.Canvas, r geom.Rect, word string, color art.Color) {
	c.Fill(r, r.H/2, color)
	c.Outline(r, r.H/2, 1.5, art.Ivory)
	c.Text(word, r.Pad(4, 0), canvas.Heavy(r.H*0.68).Centered())
}

// Key draws the key to press for something, as a small key cap.
func Key(c *canvas.Canvas, at geom.Point, key string) {
	r := geom.Around(at, 26, 26)
	c.Fill(r.Inset(-2), 9, art.Ink)
	c.Shade(r, 7, art.Gold.Mix(art.White, 0.3), art.Gold)
	c.Sprite(art.Numeral(key[0]), r, art.Ink)
}
