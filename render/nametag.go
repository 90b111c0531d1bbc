package render

import (
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// NameTag draws a name on a pill of a colour, as wide as it needs in the middle of a strip, and returns the pill.
func NameTag(c *canvas.Canvas, r geom.Rect, name string, color art.Color) geom.Rect {
	style, room := canvas.Heavy(r.H*0.62).In(art.Ink).Centered(), r.Pad(r.H*0.35, 1)
	pill := r.Middle(c.Measure(name, room, style).W+r.H*0.7, r.H)
	c.Fill(pill, r.H/2, color)
	c.Outline(pill, r.H/2, 2, art.Ink)
	c.Text(name, room, style)
	return pill
}
