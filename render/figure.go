package render

import (
	"lcr/internal/art"
	"lcr/internal/cast"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// Figure is a character as it stands at one moment.
type Figure struct {
	Who  cast.Character
	Mood art.Mood
	// Bot makes it a wind-up toy.
	Bot bool
	// Look is where the eyes point, up to 1 each way.
	Look geom.Point
	// Squash flattens it by a share, or stretches it if below zero. Lean turns it clockwise about its base, in radians.
	Squash, Lean float64
	// Hop lifts it by a share of its height, and Grow enlarges it by a share.
	Hop, Grow float64
	// Dim fades it into the room, from 0 to 1.
	Dim float64
}

// Draw draws the figure from the waist up, filling a square. It is baked at the square's
// size, so animate the figure's fields and not that.
func (f Figure) Draw(c *canvas.Canvas, r geom.Rect) {
	c.Moving(art.Head(f.Who), r.Shift(0, -f.Hop*r.H), canvas.Posed(1+f.Grow, f.Lean))
}

// Portrait draws a character's head and a name in a strip. A bot's head has a wind-up key.
func Portrait(c *canvas.Canvas, r geom.Rect, who cast.Character, name string, bot bool, style canvas.Type) {
	Name(c, r, max(who.Index(), 0), name, bot, style)
}
