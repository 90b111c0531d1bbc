package render

import (
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Figure is a character as it stands at one moment.
type Figure struct {
	Who  cast.Character
	Mood art.Mood
	// Bot makes it a wind-up toy.
	Bot bool
	// Look is where the eyes point, up to 1 each way.
	Look geom.Point
	// Blink shuts eyes that are open.
	Blink bool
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
	// dusk is the tint of a figure that is wholly dim.
	const dusk art.Color = 0x4a3555ff
	unit := min(r.W, r.H) / 100
	base := r.At(0.5, 1).Shift(0, -f.Hop*100*unit)
	stretch := geom.Pt(1+0.6*f.Squash, 1-f.Squash).Mul(1 + f.Grow)
	lean, tint := geom.Polar(1, f.Lean), art.White.Mix(dusk, f.Dim)
	still := f.Squash == 0 && f.Lean == 0 && f.Hop == 0 && f.Grow == 0
	var room [art.MostParts]art.Part
	toy := art.Toy{Who: f.Who, Mood: f.Mood, Bot: f.Bot, Look: f.Look, Blink: f.Blink}
	for _, part := range toy.Parts(room[:0]) {
		from := part.Area.Center().Shift(0, -50).Mul(unit)
		at := base.Add(geom.Pt(from.X*stretch.X, from.Y*stretch.Y).Turn(lean))
		place := geom.Around(at, part.Area.W*unit, part.Area.H*unit)
		if still && part.Angle == 0 { // On whole pixels it is sharper, and cheaper.
			c.Sprite(part.Sprite, place, tint)
		} else {
			c.Moving(part.Sprite, place, canvas.Pose{Scale: stretch, Angle: f.Lean + part.Angle, Tint: tint})
		}
	}
}

// Portrait draws a character's head and a name in a strip. A bot's head has a wind-up key.
func Portrait(c *canvas.Canvas, r geom.Rect, who cast.Character, name string, bot bool, style canvas.Type) {
	size := min(r.H, 1.9*style.Size)
	head := r.CutLeft(size, size*0.18).Middle(size, size)
	if bot {
		c.Sprite(art.WindUpKey(), geom.Around(head.At(0.96, 0.7), size*0.56, size*0.56), art.White)
		r.CutLeft(size*0.14, 0)
	}
	c.Sprite(art.Head(who), head, art.White)
	c.Text(name, r, style)
}

// token draws a character's head on a cream disc, to stand out from the character's own colour.
func token(c *canvas.Canvas, at geom.Point, size float64, who cast.Character) {
	disc := geom.Around(at, size, size)
	c.Fill(disc, size, art.Ink)
	c.Fill(disc.Inset(1.5), size, art.Ivory)
	c.Sprite(art.Head(who), disc.Inset(1), art.White)
}
