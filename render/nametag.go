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

// RoomForNames shares out the room of a row of tags, from left to right, so that long names take what short ones leave.
// The tags stay as they are if that is not needed, or would take one from under its owner.
func RoomForNames(c *canvas.Canvas, tags []geom.Rect, names []string) []geom.Rect {
	const margins = 16
	widths := make([]float64, len(tags))
	for i, name := range names {
		widths[i] = math.Ceil(c.Measure(name, geom.R(0, 0, 4000, 2*canvas.Small), canvas.Heavy(canvas.Small/c.TextScale())).W) + margins
	}
	return geom.Spread(tags, widths, 2)
}
