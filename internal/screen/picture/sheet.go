package picture

import (
	"image"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/lettering"
)

// scale is the pixels in a unit.
const scale = 1.25

// sheet is the picture as it is being drawn. Like the window, it is laid out in units.
type sheet struct {
	pixels  *image.RGBA
	letters *lettering.Shaper
}

func pixelsOf(r geom.Rect) image.Rectangle {
	round := func(v float64) int { return int(math.Round(v * scale)) }
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}

// Fill draws a box with round corners.
func (s sheet) Fill(r geom.Rect, radius float64, color art.Color) { s.Shade(r, radius, color, color) }

// Shade draws a box that goes from one colour at the top to another at the bottom.
func (s sheet) Shade(r geom.Rect, radius float64, top, bottom art.Color) {
	s.tinted(art.Slab(int(radius*scale)), r, top, bottom)
}

// tinted draws a white sprite in colours.
func (s sheet) tinted(sprite art.Sprite, r geom.Rect, top, bottom art.Color) {
	to := pixelsOf(r)
	s.stencil(sprite.Bake(to.Dx(), to.Dy()), to.Min, fade{top, bottom, to.Min.Y, to.Dy()})
}

// fade goes from one colour to another, over some rows of pixels.
type fade struct {
	top, bottom art.Color
	from, rows  int
}

// stencil paints through a mask, whose origin is put at a point.
func (s sheet) stencil(mask *image.RGBA, at image.Point, paint fade) {
	area := mask.Rect.Add(at).Intersect(s.pixels.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		r, g, b, a := paint.top.Mix(paint.bottom, float64(y-paint.from)/float64(paint.rows)).Channels()
		for x := area.Min.X; x < area.Max.X; x++ {
			cover := a * float64(mask.RGBAAt(x-at.X, y-at.Y).A) / 255
			pixel := s.pixels.Pix[s.pixels.PixOffset(x, y):]
			for i, channel := range [...]float64{r, g, b} {
				pixel[i] = byte(geom.Lerp(float64(pixel[i]), 255*channel, cover) + 0.5)
			}
		}
	}
}

// sprite draws a sprite, turned clockwise about its middle.
func (s sheet) sprite(sprite art.Sprite, r geom.Rect, angle float64) {
	to := pixelsOf(r)
	baked := sprite.Bake(to.Dx(), to.Dy())
	if angle == 0 {
		draw.Draw(s.pixels, to, baked, image.Point{}, draw.Over)
		return
	}
	draw.BiLinear.Transform(s.pixels, turning(baked, r.Center().Mul(scale), angle), baked, baked.Rect, draw.Over, nil)
}

// turning puts the middle of an image at a point, and turns it about that.
func turning(source *image.RGBA, at geom.Point, angle float64) f64.Aff3 {
	turn := geom.Polar(1, angle)
	corner := at.Sub(geom.Pt(float64(source.Rect.Dx()), float64(source.Rect.Dy())).Mul(0.5).Turn(turn))
	return f64.Aff3{turn.X, -turn.Y, corner.X, turn.Y, turn.X, corner.Y}
}

// confetto draws a scrap of paper.
func (s sheet) confetto(at geom.Point, angle float64, color art.Color) {
	const side = 30
	flat, turned := art.Confetto().Bake(side-2, 18), image.NewRGBA(image.Rect(0, 0, side, side))
	draw.BiLinear.Transform(turned, turning(flat, geom.Pt(side/2, side/2), angle), flat, flat.Rect, draw.Over, nil)
	s.stencil(turned, pixelsOf(geom.Around(at, side, side)).Min, fade{color, color, 0, 1})
}

// toy draws a character, from one layer on, about the square of its head and body.
func (s sheet) toy(toy art.Toy, square geom.Rect, from art.Layer) {
	unit := square.W / 100
	for _, part := range toy.Parts(nil) {
		if part.Layer >= from {
			at := square.Center().Add(part.Area.Center().Mul(unit))
			s.sprite(part.Sprite, geom.Around(at, unit*part.Area.W, unit*part.Area.H), part.Angle)
		}
	}
}
