package canvas

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// Rim draws an area of the table of the background again, over whoever sits behind it. It is baked for each area.
func (c *Canvas) Rim(table, area geom.Rect) {
	to := c.Pixels(area)
	sprite := art.Rim(c.Pixels(table).Sub(to.Min), c.scale)
	c.add(markLook{bounds: to, image: c.whole(sprite, to.Size()), color: art.White})
}
