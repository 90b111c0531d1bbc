package render

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Chair draws an empty chair from the front, for a figure in a square. Its legs end 0.42 of a side below that.
func Chair(c *canvas.Canvas, square geom.Rect, tint art.Color) {
	ChairBack(c, square, tint)
	drawFurniture(c, square, art.ChairSeat(), tint)
}

// ChairBack draws what shows of a chair behind a table.
func ChairBack(c *canvas.Canvas, square geom.Rect, tint art.Color) {
	drawFurniture(c, square, art.ChairBack(), tint)
}

func drawFurniture(c *canvas.Canvas, square geom.Rect, part art.Part, tint art.Color) {
	unit := min(square.W, square.H) / 100
	at := square.At(0.5, 1).Add(part.Area.Center().Shift(0, -50).Mul(unit))
	c.Sprite(part.Sprite, geom.Around(at, part.Area.W*unit, part.Area.H*unit), tint)
}

// DrawSeated draws the whole figure in a chair that is seen from the front.
func (f Figure) DrawSeated(c *canvas.Canvas, square geom.Rect) {
	f.Feet = true
	Chair(c, square, f.tint())
	f.Draw(c, square)
}
