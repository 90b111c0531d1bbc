package results

import (
	"math"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// The depths in the hall at which the floor begins, and at which the podium stands on it.
const (
	floorDepth  = 548
	podiumDepth = 596
)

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
func (t picture) foot() geom.Rect { return t.strip(640, 70) }

// popped goes from 0 to 1, and a little beyond on the way, in the moment after a time.
func (t picture) popped(at float64) float64 { return tween.Overshoot(tween.Span(t.age, at, at+0.4)) }

// drawHeadline draws golden words that pop up, small enough for the longest name among them.
func (t picture) drawHeadline(words, name string, r geom.Rect) {
	title := canvas.Title(72)
	// Left to itself, the text would break a long name in two rather than shrink this far.
	width := t.Measure(name, geom.R(0, 0, 10*r.W, 2*r.H), title).W
	title.Size *= min(1, 0.96*r.W/width)
	t.Text(words, r, title.Zoomed(0.5*(t.popped(0)-1)))
}

// drawUnder writes under the headline.
func (t picture) drawUnder(words string) {
	t.Text(words, t.strip(88, 50), canvas.Heavy(canvas.Body+2).Outlined().Centered())
}

// drawNote writes on the floor, over the buttons.
func (t picture) drawNote(words string) {
	t.Text(words, t.strip(604, 32), canvas.Heavy(canvas.Body-2).Outlined().Centered())
}

// standingHeight is the height of a figure on its feet, in sides of its square.
const standingHeight = 1.24

// drawOnFeet draws a figure that stands on a point, and returns the square of its head and body.
func drawOnFeet(c *canvas.Canvas, f render.Figure, feet geom.Point, size float64) geom.Rect {
	r := geom.R(feet.X-size/2, feet.Y-standingHeight*size, size, size)
	f.Feet = true
	f.Draw(c, r)
	return r
}

// drawCrown puts a crown on a figure in its square, some way above the head.
func drawCrown(c *canvas.Canvas, f render.Figure, place geom.Rect, above float64) {
	const tilt = -0.16
	skull := 0.88
	if f.Who == cast.Frog { // Its eyes are on top of its head.
		skull = 0.93
	}
	width := 0.386 * place.W
	height := place.H * skull * (1 + f.Grow) * (1 - f.Squash)
	at := place.At(0.5, 1-f.Hop).Add(geom.Polar(height, f.Lean-math.Pi/2-0.04))
	at.Y -= above * (place.Y + 2*width)
	c.Moving(art.Crown(), geom.Around(at, width, width*art.CrownHeight), canvas.Posed(1+f.Grow, f.Lean+tilt+above))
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

// drawBlock draws a block to stand on, and returns its front.
func drawBlock(c *canvas.Canvas, r geom.Rect, color art.Color) geom.Rect {
	c.Fill(geom.R(r.X-8, r.Bottom()-10, r.W+16, 18), 9, art.Night.Alpha(0.35))
	c.Fill(r, 10, art.Ink)
	front := r.Inset(3)
	c.Shade(front, 7, color.Mix(art.White, 0.2), color.Mix(art.WoodDark, 0.12))
	c.Fill(geom.R(front.Right()-14, front.Y, 14, front.H), 7, art.Ink.Alpha(0.12))
	c.Fill(geom.R(front.X+7, front.Y+30, 6, front.H-42), 3, art.White.Alpha(0.5))
	c.Fill(geom.R(front.X, front.Y, front.W, 23), 0, art.Ink.Alpha(0.16))
	lip := geom.R(r.X-5, r.Y-2, r.W+10, 22)
	c.Fill(lip, 8, art.Ink)
	c.Shade(lip.Inset(3), 5, color.Mix(art.White, 0.75), color.Mix(art.White, 0.4))
	front.CutTop(22, 0)
	return front
}

// metal is the colour of a place: gold, silver, bronze, and then none.
func metal(place int) art.Color {
	const silver, bronze art.Color = 0xd5dbe8ff, 0xe8a56cff
	return [...]art.Color{art.Gold, silver, bronze, art.Ivory}[min(place, 4)-1]
}
