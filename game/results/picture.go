package results

import (
	"math"
	"strconv"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	pictures "lcr/internal/screen/picture"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

const floorDepth, podiumDepth = pictures.FloorDepth, pictures.PodiumDepth

// picture is a scene at one moment.
type picture struct {
	*stage.Stage
	age float64
	// moving is false with reduced motion, which shows only how the scene ends.
	moving bool
	// box is the part of the window that holds the scene.
	box geom.Rect
}

// newPicture is a scene some seconds into it.
func newPicture(s *stage.Stage, age float64) picture {
	t := picture{Stage: s, age: age, moving: !s.Settings.ReducedMotion}
	if !t.moving {
		t.age = calmAt
	}
	t.box = s.Bounds.Middle(s.Bounds.W, canvas.MinHeight)
	return t
}

func (t picture) drawHall() { t.Rays(t.box.Y + floorDepth) }

// strip is a band across the scene, at a depth in it.
func (t picture) strip(y, h float64) geom.Rect { return geom.R(20, t.box.Y+y, t.box.W-40, h) }

// foot is the place of the buttons.
func (t picture) foot() geom.Rect { return t.strip(646, 68) }

// popped goes from 0 to 1, and a little beyond on the way, in the moment after a time.
func (t picture) popped(at float64) float64 { return tween.Overshoot(tween.Span(t.age, at, at+0.4)) }

// drawHeadline pops words up on a ribbon. Those that are too long for one are small enough for the longest name among them.
func (t picture) drawHeadline(words, name string, r geom.Rect) {
	t.Pop(r.Center(), 0.5*(t.popped(0)-1))
	defer t.Pop(geom.Point{}, 0)
	title := canvas.Title(canvas.Display)
	width := func(words string) float64 { return t.Measure(words, geom.R(0, 0, 10*r.W, 2*r.H), title).W }
	if 0.8*width(words) < r.W-2*r.H {
		t.Ribbon(r, words)
		return
	}
	// Left to itself, the text would break a long name in two rather than shrink this far.
	title.Size *= min(1, 0.96*r.W/width(name))
	t.Text(words, r, title)
}

// headline is the place of the title, between the corners' buttons.
func (t picture) headline() geom.Rect { return t.strip(8, 88).Pad(cornerButton, 0) }

// drawUnder writes in a colour on a dark band under the headline.
func (t picture) drawUnder(words string, color art.Color) {
	if words == "" {
		return
	}
	room, style := t.strip(101, 44).Pad(10, 0), canvas.Heavy(canvas.Body+2).In(color).Centered()
	written := t.Measure(words, room, style)
	t.Fill(room.Middle(written.W+40, max(38, written.H+4)), 19, art.Night.Alpha(0.85))
	t.Text(words, room, style)
}

// drawNote writes on the front of the stage, over the buttons.
func (t picture) drawNote(words string) { t.Text(words, t.note(), noteType()) }

func (t picture) note() geom.Rect { return t.strip(615, 30) }

func noteType() canvas.Type { return canvas.Heavy(canvas.Body - 2).In(art.Lilac).Outlined().Centered() }

// standingHeight is the height of a figure on its feet, in sides of its square.
const standingHeight = 1.24

// drawOnFeet draws a figure that stands on a point, and returns the square of its head and body.
func drawOnFeet(c *canvas.Canvas, f render.Figure, feet geom.Point, size float64) geom.Rect {
	r := geom.R(feet.X-size/2, feet.Y-standingHeight*size, size, size)
	f.Feet = true
	f.Draw(c, r)
	return r
}

// drawCrown puts a crown on a figure in its square. With above towards 1 it is still on its way: higher, larger and fainter.
func drawCrown(c *canvas.Canvas, f render.Figure, place geom.Rect, above float64) {
	const tilt = -0.16
	skull := 0.86
	switch f.Who {
	case cast.Frog: // Its eyes are on top of its head.
		skull = 0.93
	case cast.Rabbit, cast.Cat, cast.Mouse:
		skull = 0.82
	}
	width := 0.386 * place.W
	height := place.H * skull * (1 + f.Grow) * (1 - f.Squash)
	at := place.At(0.5, 1-f.Hop).Add(geom.Polar(height, f.Lean-math.Pi/2-0.04))
	at.Y -= above * 0.4 * width
	pose := canvas.Posed(1+f.Grow+0.6*above, f.Lean+tilt+above).Tinted(art.White.Alpha(min(1, 5*(1-above))))
	c.Moving(art.Crown(), geom.Around(at, width, width*art.CrownHeight), pose)
}

// drawTag writes a name on a pill, as wide as the name needs in the middle of a strip.
func drawTag(c *canvas.Canvas, strip geom.Rect, name string, color art.Color) {
	style, room := canvas.Heavy(max(canvas.Small, min(canvas.Lead, 0.68*strip.H, 0.2*strip.W))).In(art.Ink).Centered(), strip.Pad(4, 1)
	name = render.Shortened(c, name, room, style)
	pill := strip.Middle(min(strip.W, c.Measure(name, room, style).W+0.8*strip.H), strip.H)
	c.Fill(pill, 0.4*pill.H, art.Ink)
	c.Shade(pill.Inset(canvas.InkLine), 0.4*pill.H-canvas.InkLine, color.Mix(art.White, 0.45), color)
	c.Text(name, room, style)
}

// drawDrum draws a drum to stand on, which has risen by a share of its height.
func drawDrum(c *canvas.Canvas, r geom.Rect, color art.Color, risen float64) {
	c.Glow(geom.Around(r.At(0.5, 1).Shift(0, -0.04*r.W), 1.4*r.W, 0.24*r.W), art.Night.Alpha(0.8))
	if risen == 1 {
		c.Sprite(art.CircusDrum(color), r, art.White)
		return
	}
	c.Moving(art.CircusDrum(color), r.Shift(0, r.H*(1-risen)/2), canvas.Pose{Scale: geom.Pt(1, risen), Tint: art.White})
}

// topOf is where feet stand on a drum.
func topOf(drum geom.Rect) geom.Point { return drum.At(0.5, 0).Shift(0, (art.DrumTop+0.025)*drum.W) }

// frontOf is the room for words on a drum.
func frontOf(drum geom.Rect) geom.Rect {
	drum.CutTop(0.17*drum.W, 0)
	return drum.Pad(4, 0)
}

// drawMedal draws a place on a disc of its metal.
func drawMedal(c *canvas.Canvas, at geom.Point, size float64, place int) {
	disc := geom.Around(at, size, size)
	c.Fill(disc, size, art.Ink)
	c.Shade(disc.Inset(canvas.InkLine), size, pictures.Metal(place).Mix(art.White, 0.6), pictures.Metal(place).Mix(art.Amber, 0.2))
	c.Shade(disc.Inset(0.14*size), size, pictures.Metal(place), pictures.Metal(place).Mix(art.White, 0.5))
	c.Text(strconv.Itoa(place), disc, canvas.Heavy(max(canvas.Small, 0.62*size)/c.TextScale()).In(art.Ink).Centered())
}

// drawPlaque writes on a dark plate with a gold edge.
func drawPlaque(c *canvas.Canvas, r geom.Rect, words string, style canvas.Type) {
	corner := min(18, 0.4*r.H)
	c.Fill(r, corner, art.Ink)
	c.Outline(r.Inset(2), corner-2, 2, art.GoldDark)
	c.Text(words, r.Pad(7, 0), style.Centered())
}
