package render

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// NameTag draws a name on a pill of a colour, as wide as it needs in the middle of a strip, and returns the pill.
// The letters fill the strip's height, so for large text multiply that by the canvas's TextScale.
func NameTag(c *canvas.Canvas, r geom.Rect, name string, color art.Color) geom.Rect {
	depth, margin := r.H*0.08, min(r.H*0.45, r.W*0.09)
	style := canvas.Heavy(r.H * 0.62 / c.TextScale()).In(art.Ink).Centered()
	room := r.Pad(margin, 0)
	room.H -= depth
	pill := r.Middle(min(r.W, max(1.6*r.H, c.Measure(name, room, style).W+0.9*r.H)), r.H)
	c.Pill(pill, color, depth)
	c.Text(name, room, style)
	return pill
}

// NameWidth is the width of the narrowest tag that has the whole of a name.
func NameWidth(c *canvas.Canvas, name string) float64 {
	const margins = 13
	return math.Ceil(c.Width(name, canvas.Heavy(canvas.Small/c.TextScale()))) + margins
}
