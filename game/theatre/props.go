package theatre

import (
	"math"
	"strconv"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/picture"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// StandingHeight is the height of a figure on its feet, in sides of its square.
const StandingHeight = 1.24

// DrawOnFeet draws a figure that stands on a point, and returns the square of its head and body.
func DrawOnFeet(c *canvas.Canvas, f render.Figure, feet geom.Point, size float64) geom.Rect {
	r := geom.R(feet.X-size/2, feet.Y-StandingHeight*size, size, size)
	f.Feet = true
	f.Draw(c, r)
	return r
}

// DrawCrown puts a crown on a figure in its square. With above towards 1 it is still on its way: higher, larger and fainter.
func DrawCrown(c *canvas.Canvas, f render.Figure, place geom.Rect, above float64) {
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
	at.Y -= above * 1.6 * width
	pose := canvas.Posed(1+f.Grow+0.6*above, f.Lean+tilt+above).Tinted(art.White.Alpha(min(1, 5*(1-above))))
	c.Moving(art.Crown(), geom.Around(at, width, width*art.CrownHeight), pose)
}

// DrawTag writes a name on a pill, as wide as the name needs in the middle of a strip.
func DrawTag(c *canvas.Canvas, strip geom.Rect, name string, color art.Color) {
	style, room := canvas.Heavy(max(canvas.Small, min(canvas.Lead, 0.68*strip.H, 0.2*strip.W))).In(art.Ink).Centered(), strip.Pad(4, 1)
	name = render.Shortened(c, name, room, style)
	pill := strip.Middle(min(strip.W, c.Measure(name, room, style).W+0.8*strip.H), strip.H)
	c.Fill(pill, 0.4*pill.H, art.Ink)
	c.Shade(pill.Inset(canvas.InkLine), 0.4*pill.H-canvas.InkLine, color.Mix(art.White, 0.45), color)
	c.Text(name, room, style)
}

// DrawDrum draws a drum to stand on, which has risen by a share of its height.
func DrawDrum(c *canvas.Canvas, r geom.Rect, color art.Color, risen float64) {
	c.Glow(geom.Around(r.At(0.5, 1).Shift(0, -0.04*r.W), 1.4*r.W, 0.24*r.W), art.Night.Alpha(0.8))
	if risen == 1 {
		c.Sprite(art.CircusDrum(color), r, art.White)
		return
	}
	c.Moving(art.CircusDrum(color), r.Shift(0, r.H*(1-risen)/2), canvas.Pose{Scale: geom.Pt(1, risen), Tint: art.White})
}

// TopOf is where feet stand on a drum.
func TopOf(drum geom.Rect) geom.Point { return drum.At(0.5, 0).Shift(0, (art.DrumTop+0.025)*drum.W) }

// FrontOf is the room for words on a drum.
func FrontOf(drum geom.Rect) geom.Rect {
	drum.CutTop(0.17*drum.W, 0)
	return drum.Pad(4, 0)
}

// DrawMedal draws a place on a disc of its metal.
func DrawMedal(c *canvas.Canvas, at geom.Point, size float64, place int) {
	disc := geom.Around(at, size, size)
	c.Fill(disc, size, art.Ink)
	c.Shade(disc.Inset(canvas.InkLine), size, picture.Metal(place).Mix(art.White, 0.6), picture.Metal(place).Mix(art.Amber, 0.2))
	c.Shade(disc.Inset(0.14*size), size, picture.Metal(place), picture.Metal(place).Mix(art.White, 0.5))
	c.Text(strconv.Itoa(place), disc, canvas.Heavy(max(canvas.Small, 0.62*size)/c.TextScale()).In(art.Ink).Centered())
}

// twoLines is the height of a plaque with two lines of small words.
const twoLines = 56

// PlaqueRoom is the room for words on a plaque.
func PlaqueRoom(plaque geom.Rect) geom.Rect { return plaque.Pad(7, 0) }

// DrawPlaque writes on a dark plate with a gold edge. A low one grows if its words need a second line.
func DrawPlaque(c *canvas.Canvas, r geom.Rect, words string, style canvas.Type) {
	if !c.Fits(words, PlaqueRoom(r), style) {
		r = r.Middle(r.W, max(r.H, twoLines))
	}
	corner := min(18, 0.4*r.H)
	c.Fill(r, corner, art.Ink)
	c.Outline(r.Inset(2), corner-2, 2, art.GoldDark)
	c.Text(words, PlaqueRoom(r), style.Centered())
}

// DrawLabel is a plaque as wide as its words need, in the middle of a strip. What two lines cannot hold ends in an ellipsis.
func DrawLabel(c *canvas.Canvas, strip geom.Rect, words string, style canvas.Type) {
	const ends = 32
	room := PlaqueRoom(strip)
	if !c.Fits(words, room.Middle(room.W, twoLines), style) {
		words = render.Shortened(c, words, room, style)
	}
	if c.Fits(words, room, style) {
		strip = strip.Middle(min(strip.W, c.Measure(words, room, style).W+ends), strip.H)
	}
	DrawPlaque(c, strip, words, style)
}

// Ground is the colour behind one of a row of picture.
func Ground(index int) art.Color {
	return [...]art.Color{art.Azure, art.Peach, art.Meadow, art.Mauve, art.Honey}[index%5]
}
