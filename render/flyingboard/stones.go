package flyingboard

import (
	"slices"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// stonePlace is the place of a sprite that covers a square.
func (l *Layout) stonePlace(square int) geom.Rect {
	return geom.Around(l.Center(square), 1.16*l.route.Width, 1.16*l.route.Width)
}

// picturePlace is that of a lit square's picture.
func (l *Layout) picturePlace(square int) geom.Rect {
	return geom.Around(l.Center(square), 0.84*l.route.Width, 0.84*l.route.Width)
}

// light colours and numbers a square, at some scale. A picture stays in view.
func (b *Board) light(c *canvas.Canvas, l *Layout, square int, scale float64, color art.Color) {
	if special := b.Squares[square]; special != nil {
		size := max(1, scale)
		c.Fill(l.stonePlace(square).Middle(size*l.route.Width, size*l.route.Width), l.piece, color)
		c.Moving(special.Picture, l.picturePlace(square), canvas.Posed(size, 0))
		drawSquareTag(c, l.kerb(square), 0.82, square, color)
		return
	}
	c.Moving(art.LitStone(), l.stonePlace(square), canvas.Posed(scale, 0).Tinted(color))
	drawNumber(c, l.Center(square), scale*l.route.Type/(aheadScale*digitSize), square)
}

// aheadScale is that of a lit square with no plane over it.
const aheadScale = 0.92

func (p *Plane) aheadColor() art.Color { return art.CharacterColor(p.Who).Mix(art.White, 0.74) }

// drawReach lights the squares ahead of the plane whose roll it is.
func (b *Board) drawReach(c *canvas.Canvas, l *Layout, p *Plane) {
	if !p.Aiming {
		return
	}
	for square := min(p.Square+reach, squares-1); square > p.Square; square-- {
		if !slices.ContainsFunc(b.Planes, func(other Plane) bool { return other.Square == square }) { // That plane lights it.
			b.light(c, l, square, aheadScale, p.aheadColor())
		}
	}
}

// drawPerch lights the square that a plane is over, in its colour.
func (b *Board) drawPerch(c *canvas.Canvas, l *Layout, p *Plane) {
	if p.overStone() {
		b.light(c, l, p.Square, 1.06, art.CharacterColor(p.Who))
	}
}

const pointerSize = 24

// drawPointer joins a plane to its square.
func (l *Layout) drawPointer(c *canvas.Canvas, p *Plane, from geom.Point) {
	at, color := l.Center(p.Square), art.CharacterColor(p.Who)
	way := at.Sub(from).Angle()
	tip := at.Add(geom.Polar(-l.route.Width/2-2, way))
	c.Moving(art.SquarePointer(), geom.Around(tip, pointerSize, pointerSize), canvas.Posed(1, way).Tinted(color.Mix(art.White, 0.5)))
}

// digitSize is the one size at which the digits are baked.
const digitSize = 25

// drawNumber sets a square's number from ten sprites, so that a new number bakes nothing.
func drawNumber(c *canvas.Canvas, at geom.Point, scale float64, square int) {
	digits := strconv.Itoa(square)
	for i, digit := range digits {
		aside := (float64(i) - float64(len(digits)-1)/2) * 0.57 * digitSize * scale
		place := geom.Around(at.Shift(aside, 0), digitSize, digitSize)
		c.Moving(art.SquareDigit(int(digit-'0')), place, canvas.Posed(scale, 0).Tinted(art.Ink))
	}
}

// drawSquareTag draws a square's number on a pill.
func drawSquareTag(c *canvas.Canvas, at geom.Point, scale float64, square int, color art.Color) {
	pill := geom.Around(at, 44*scale, 29*scale)
	c.Fill(pill, pill.H, art.Ink.Alpha(0.8))
	c.Fill(pill.Inset(1.5), pill.H, color)
	drawNumber(c, at, scale, square)
}
