package flyingboard

import (
	"math"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// Special is a kind of square that does something.
type Special struct {
	// Thing stands on the square.
	Thing  art.Sprite
	Tint   art.Color
	Effect lang.Text
}

// Track says which squares are special, by number.
type Track map[int]Special

// The sizes of a thing on a square and of a digit under it, as shares of the isle's.
const thingShare, digitShare = 1, 0.32

// drawRoute draws the squares that are in view, from the farthest to the nearest.
func (b *Board) drawRoute(c *canvas.Canvas, v view) {
	const farthest, behind = 18, 8
	for square := min(squares, int(v.camera)+farthest); square >= max(1, int(v.camera)-behind); square-- {
		at, scale := v.ground(square)
		switch {
		case square == squares:
			v.drawCastle(c, at, scale)
		case square == 1:
			place := v.sized(at.Shift(-0.39*airfieldSize*v.zoom*scale, 0), airfieldSize, 0.7)
			c.Moving(art.Airfield(), place, canvas.Posed(scale, 0))
		case c.Bounds.Inset(-v.isle).Has(at):
			b.drawIsle(c, v, square, at.Shift(0, b.Flight.dip(square)*scale*v.isle), scale)
		}
	}
}

// drawCastle draws the last square, whose lawn begins at a point.
func (v view) drawCastle(c *canvas.Canvas, at geom.Point, scale float64) {
	const enlarged = 1.2 // It is seldom near, so it is baked smaller.
	size := castleSize * v.zoom * scale
	middle := at.Shift(0.27*size, -0.2*size)
	c.Glow(geom.Around(middle, 1.3*size, 1.2*size), art.Lamp.Alpha(0.9))
	c.Moving(art.Castle(), v.sized(middle, castleSize/enlarged, 1), canvas.Posed(enlarged*scale, 0))
	v.drawNumber(c, at.Shift(0.27*size, 0.125*size), 1.5*scale, squares, art.Gold)
}

func (b *Board) drawIsle(c *canvas.Canvas, v view, square int, at geom.Point, scale float64) {
	size, tint := scale*v.isle, art.White
	c.Moving(art.Isle(square), geom.Around(at.Shift(0, art.IsleTop*size), v.isle, v.isle), canvas.Posed(scale, 0))
	if bridged(square) {
		v.drawBridge(c, square)
	}
	if lit := b.Throw.lights(square); lit > 0 {
		tint = art.Gold
		c.Light(art.Beam(), geom.R(at.X-0.6*size, at.Y-2.2*size*lit, 1.2*size, 2.2*size*lit), art.Gold.Mix(art.White, 0.5))
		v.drawRing(c, at, scale*tween.Overshoot(lit), art.Gold)
	}
	if ripple := b.Flight.ripple(square); underWay(ripple) {
		v.drawRing(c, at, scale*(0.7+tween.Out(ripple)), art.White.Alpha(1-ripple))
	}
	v.drawNumber(c, at.Shift(0, 0.38*size), scale, square, tint)
	if thing, ok := b.thingOn(square); ok {
		scale *= b.vacancy(square) * geom.Lerp(0.72, 1, tween.Span(float64(square)-v.camera, -1, 0)) // What is behind matters less.
		size = scale * v.isle
		c.Glow(geom.Around(at, 0.8*size, 0.22*size), art.Night.Alpha(0.6))
		c.Moving(thing, v.thingPlace(at.Shift(0, -0.44*thingShare*size)), canvas.Posed(scale, 0))
	}
}

// thingOn is what stands on a square: its hazard, or now and then a landmark.
func (b *Board) thingOn(square int) (art.Sprite, bool) {
	if special, ok := b.Track[square]; ok {
		return special.Thing, true
	}
	return art.Landmark(square, square), square%8 == 3 || square%8 == 6
}

// drawBridge hangs a bridge from the edge of a square to that of the next.
func (v view) drawBridge(c *canvas.Canvas, square int) {
	const edge, height = 0.33, 0.5
	near, scale := v.ground(square)
	far, farScale := v.ground(square + 1)
	near.X += edge * scale * v.isle
	far.X -= edge * farScale * v.isle
	c.Warped(art.Bridge(), geom.Around(near, height*v.isle, height*v.isle), 2, art.White, func(share geom.Point) geom.Point {
		return near.Toward(far, share.X).Shift(0, (share.Y-art.BridgeDeck)*height*scale*v.isle)
	})
}

// vacancy is how far the planes have left a square, from 0 to 1. Its thing makes way for them.
func (b *Board) vacancy(square int) float64 {
	vacant := 1.0
	for _, p := range b.Planes {
		if p.Square == square {
			vacant = min(vacant, math.Abs(p.place()-float64(square)))
		}
	}
	return vacant
}

func (l *Layout) thingPlace(at geom.Point) geom.Rect {
	return geom.Around(at, thingShare*l.isle, thingShare*l.isle)
}

func (l *Layout) drawRing(c *canvas.Canvas, at geom.Point, scale float64, color art.Color) {
	c.Moving(art.LandingRing(), geom.Around(at, l.isle, l.isle), canvas.Posed(scale, 0).Tinted(color))
}

// drawNumber sets a square's number from ten sprites, so that a new number bakes nothing.
func (l *Layout) drawNumber(c *canvas.Canvas, at geom.Point, scale float64, square int, color art.Color) {
	digits, size := strconv.Itoa(square), digitShare*l.isle
	for i, digit := range digits {
		aside := (float64(i) - float64(len(digits)-1)/2) * 0.62 * size * scale
		c.Moving(art.SquareDigit(int(digit-'0')), geom.Around(at.Shift(aside, 0), size, size), canvas.Posed(scale, 0).Tinted(color))
	}
}

// drawSigns says what each special square does that the next roll can reach. One with a rival on it does nothing.
func (b *Board) drawSigns(c *canvas.Canvas, v view) {
	p := &b.Planes[b.camera.plane]
	if !p.Aiming || b.camera.framing != Outlook || b.camera.place != b.cameraGoal() {
		return
	}
	var last geom.Rect
	for square := p.Square + 1; square <= p.Square+reach; square++ {
		if special, ok := b.Track[square]; ok && b.vacancy(square) == 1 {
			at, scale := v.ground(square)
			last = special.drawSign(c, at.Shift(0, -thingShare*scale*v.isle), last)
		}
	}
}

// drawSign draws a sign over a point, and over its neighbour if that is in the way. It returns the sign's place.
func (s Special) drawSign(c *canvas.Canvas, tip geom.Point, neighbour geom.Rect) geom.Rect {
	const widest, pointer = 170, 22
	words, style := c.Say(s.Effect), canvas.Heavy(24/c.TextScale()).Outlined().Centered()
	room := geom.R(0, 0, widest, 84)
	size := c.Measure(words, room, style).Pad(-12, -4)
	sign := geom.R(min(tip.X-size.W/2, c.Bounds.W-size.W-10), tip.Y-14-size.H, size.W, size.H)
	if sign.Inset(-4).Overlaps(neighbour) {
		sign.Y = neighbour.Y - sign.H - 6
	}
	c.Fill(sign, 16, art.Ink)
	c.Shade(sign.Inset(canvas.InkLine), 13, s.Tint.Mix(art.White, 0.2), s.Tint.Mix(art.Black, 0.09))
	place := geom.Around(geom.Pt(tip.X, sign.Bottom()+3), pointer, pointer)
	c.Sprite(art.SignPointer(), place, s.Tint)
	c.Text(words, sign.Middle(room.W, room.H), style)
	return sign
}
