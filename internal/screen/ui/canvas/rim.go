package canvas

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// Rim draws an area of the table or the airfield of the background again, over whoever sits behind it. It is baked for each area.
func (c *Canvas) Rim(table, area geom.Rect) {
	to := c.Pixels(area)
	rim := art.Rim
	if c.OnAirfield() {
		rim = art.AirfieldRim
	}
	sprite := rim(c.Pixels(table).Sub(to.Min), c.scale)
	c.add(markLook{bounds: to, image: c.whole(sprite, to.Size()), color: art.White})
}
