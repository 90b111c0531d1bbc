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
	// Hop lifts it by a share of its height, with a kick, and Grow enlarges it by a share.
	Hop, Grow float64
	// Dim fades it into the room, from 0 to 1.
	Dim float64
	// Nod lowers the head by a share of the figure's height, and Tilt turns it clockwise about the neck.
	Nod, Tilt float64
	// Feet gives it a whole body, which ends 0.24 of its height below its square. Halo gives it a gold edge.
	Feet, Halo bool
	// Resting lays calm paws on an edge at the bottom of the square.
	Resting bool
	// Holds is in the paw on a Side: -1 for the left of the picture, and else the right.
	Holds art.Prop
	Side  float64
	// Raise lifts what is held, from 0 to 1, and Tip turns it clockwise, in radians.
	Raise, Tip float64
	// Reach stretches out the left paw, towards -1, or the right one, towards 1.
	Reach float64
	// Tucked holds the prop close, in a crowd.
	Tucked bool
}

// Draw draws the figure, which fills a square from the waist up. It is baked at the square's
// size, so animate the figure's fields and not that.
func (f Figure) Draw(c *canvas.Canvas, r geom.Rect) { f.drawLayers(c, r, art.BodyLayer, art.PawLayer) }

// DrawBody draws all but the paws, for a figure that is behind something.
func (f Figure) DrawBody(c *canvas.Canvas, r geom.Rect) {
	f.drawLayers(c, r, art.BodyLayer, art.HeadLayer)
}

// DrawPaws draws the paws and what they hold.
func (f Figure) DrawPaws(c *canvas.Canvas, r geom.Rect) {
	f.drawLayers(c, r, art.PawLayer, art.PawLayer)
}

// Prepare has the figure baked for a square, so that it is sharp when it is first drawn there.
func (f Figure) Prepare(c *canvas.Canvas, r geom.Rect) {
	unit := min(r.W, r.H) / 100
	var room [art.MostParts]art.Part
	for _, part := range f.toy().Parts(room[:0]) {
		c.Prepare(part.Sprite, bakedIn(part, unit))
	}
}

// PrepareArms has every arm of the figure baked for a square, as a gesture passes through several.
func (f Figure) PrepareArms(c *canvas.Canvas, r geom.Rect) {
	for _, part := range art.Arms(f.Who) {
		c.Prepare(part.Sprite, bakedIn(part, min(r.W, r.H)/100))
	}
}

// bakedIn is the size at which a part is baked.
func bakedIn(part art.Part, unit float64) geom.Rect {
	if part.Soft {
		unit /= 2
	}
	return geom.R(0, 0, part.Area.W*unit, part.Area.H*unit)
}

func (f Figure) toy() art.Toy {
	return art.Toy{
		Who: f.Who, Mood: f.Mood, Bot: f.Bot, Look: f.Look, Facing: f.facing(), Blink: f.Blink, Feet: f.Feet, Halo: f.Halo,
		Leap: geom.Clamp(7*f.Hop, 0, 1),
		Gesture: art.Gesture{
			Resting: f.Resting, Holds: f.Holds, Side: f.Side, Raise: f.Raise, Tip: f.Tip, Reach: f.Reach, Tucked: f.Tucked,
		},
	}
}

// facing is how far the face has turned after the eyes, in hundredths of the figure's square.
func (f Figure) facing() geom.Point {
	look := f.Look.Mul(1 / max(1, f.Look.Len()))
	return geom.Pt(8*look.X, 3*look.Y)
}

// tint is the colour that dims the figure.
func (f Figure) tint() art.Color {
	const dusk art.Color = 0x4a3555ff
	return art.White.Mix(dusk, f.Dim)
}

// stance puts the points of a figure's square on the screen.
type stance struct {
	// base is the middle of the square's foot, and unit a hundredth of its side.
	base geom.Point
	unit float64
	// lean and tilt are unit vectors.
	stretch, lean, tilt geom.Point
	nod                 float64
}

func (s stance) place(at geom.Point, layer art.Layer) geom.Point {
	if layer == art.HeadLayer {
		neck := geom.Pt(0, 18)
		at = at.Sub(neck).Turn(s.tilt).Add(neck).Shift(0, 100*s.nod)
	}
	from := at.Shift(0, -50).Mul(s.unit)
	return s.base.Add(geom.Pt(from.X*s.stretch.X, from.Y*s.stretch.Y).Turn(s.lean))
}

func (f Figure) drawLayers(c *canvas.Canvas, r geom.Rect, first, last art.Layer) {
	toy, unit := f.toy(), min(r.W, r.H)/100
	tilt := f.Tilt + toy.Tilt()
	s := stance{
		base: r.At(0.5, 1).Shift(0, -f.Hop*100*unit), unit: unit, nod: f.Nod,
		stretch: geom.Pt(1+0.6*f.Squash, 1-f.Squash).Mul(1 + f.Grow), lean: geom.Polar(1, f.Lean), tilt: geom.Polar(1, tilt),
	}
	upright := f.Squash == 0 && f.Lean == 0 && f.Grow == 0
	var room [art.MostParts]art.Part
	for _, part := range toy.Parts(room[:0]) {
		if part.Layer == art.HeadLayer {
			part.Angle += tilt
		}
		place := geom.Around(s.place(part.Area.Center(), part.Layer), part.Area.W*unit, part.Area.H*unit)
		switch {
		case part.Layer < first || part.Layer > last:
		case part.Soft || part.Bulges && toy.Facing != geom.Point{}:
			c.Warped(part.Sprite, bakedIn(part, unit), part.Rows(), f.tint(), func(share geom.Point) geom.Point {
				at := part.Area.At(share.X, share.Y)
				return s.place(at.Add(toy.Facing.Mul(part.Layer.Bulge(at))), part.Layer)
			})
		case upright && part.Angle == 0 && !part.Flipped: // On whole pixels it is sharper, and cheaper.
			c.Sprite(part.Sprite, place, f.tint())
		default:
			c.Moving(part.Sprite, place, canvas.Pose{Scale: geom.Pt(s.stretch.X, part.Mirror()*s.stretch.Y), Angle: f.Lean + part.Angle, Tint: f.tint()})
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
