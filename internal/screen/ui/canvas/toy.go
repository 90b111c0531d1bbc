package canvas

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// InkLine is the width of the dark outline that buttons, tags and panels have.
const InkLine = 3

// Roundness is the radius of a pill's corners. Its ends are round, unless it is as tall as a card.
func Roundness(r geom.Rect) float64 {
	const tallest, cardCorner = 100, 26
	if side := min(r.W, r.H); side <= tallest {
		return side / 2
	}
	return cardCorner
}

// PillShades are the colours at the top and the foot of a pill's face.
func PillShades(color art.Color) (top, foot art.Color) {
	if color == art.Gold {
		return color.Mix(art.White, 0.3), art.GoldDark
	}
	if color == art.Cream {
		return art.Ivory, color.Mix(art.GoldDark, 0.24)
	}
	return color.Mix(art.White, 0.3), color
}

// Pill draws an outlined shape that stands some depth above its ground, and returns its face.
func (c *Canvas) Pill(r geom.Rect, color art.Color, depth float64) geom.Rect {
	top, foot := PillShades(color)
	face := r.Inset(InkLine)
	face.H -= depth
	radius := Roundness(face)
	if depth == 0 {
		c.Fill(r, radius+InkLine, art.Ink)
		c.Shade(face, radius, foot, color)
		return face
	}
	c.Fill(r.Shift(0, depth*0.6), radius+InkLine, art.Night.Alpha(0.35))
	c.Fill(r, radius+InkLine, art.Ink)
	c.Fill(r.Inset(InkLine), radius, foot.Mix(art.WoodDark, 0.34))
	c.Shade(face, radius, top, foot)
	return face
}

// Gloss puts the lamp's reflection on the face of a pill.
func (c *Canvas) Gloss(face geom.Rect, strength float64) {
	shine := face.Pad(min(face.W*0.16, face.H*0.2), 0)
	shine.Y, shine.H = face.Y+2.5, min(face.H*0.42, 30)
	c.Shade(shine, shine.H/2, art.White.Alpha(strength), art.White.Alpha(strength/5))
}

// Panel draws what pages and dialogs stand on: a toy box's lid, of wood and brass, lined with velvet.
func (c *Canvas) Panel(r geom.Rect) {
	const radius, frame, brass = 30, 14, 60
	c.Outline(r.Shift(0, 7), radius, radius, art.Night.Alpha(0.5))
	c.Outline(r, radius, radius, art.Ink)
	c.Outline(r.Inset(InkLine), radius-InkLine, frame, art.WoodLight.Mix(art.WoodDark, 0.35))
	c.Outline(r.Inset(InkLine), radius-InkLine, 6.5, art.WoodLight)
	c.Outline(r.Inset(InkLine+1), radius-InkLine-1, 2, art.WoodLight.Mix(art.Lamp, 0.6))
	lining := r.Inset(frame)
	c.Shade(lining, radius-frame, art.Raised, art.Well.Mix(art.Night, 0.25))
	c.Outline(lining, radius-frame, 6, art.Night.Alpha(0.25))
	c.Outline(lining.Inset(-1.5), radius-frame+1.5, InkLine, art.Ink)
	if min(r.W, r.H) < 2.5*brass {
		return
	}
	caps := r.Inset(brass/2 - 3)
	for i, at := range []geom.Point{caps.At(0, 0), caps.At(1, 0), caps.At(1, 1), caps.At(0, 1)} {
		c.Sprite(art.CornerCap(i), geom.Around(at, brass, brass), art.White)
	}
}

// Ribbon draws a title on a ribbon in the middle of a strip, as long as the title needs.
func (c *Canvas) Ribbon(r geom.Rect, title string) {
	const corner = 9
	style, tail := Title(math.Round(r.H*0.56)), math.Round(r.H*1.2)
	style.Color, style.Foot = art.White, art.Gold
	room := r.Pad(tail*0.85, 2).Shift(0, -0.05*r.H) // Raised, for the descenders.
	band := r.Middle(c.Measure(title, room, style).W+r.H*0.9, r.H)
	for _, side := range []int{-1, 1} {
		at := band.Center().Shift(float64(side)*(band.W/2+tail*0.04), r.H*0.2)
		c.Sprite(art.RibbonTail(side), geom.Around(at, tail, math.Round(tail*0.72)), art.White)
	}
	c.Fill(band.Shift(0, 4), corner, art.Night.Alpha(0.35))
	c.Fill(band, corner, art.Ink)
	cloth := band.Inset(InkLine)
	c.Shade(cloth, corner-InkLine, art.Berry.Mix(art.Peach, 0.25), art.Berry.Mix(art.Ink, 0.16))
	for _, y := range []float64{cloth.Y + 2, cloth.Bottom() - 4} {
		c.Fill(geom.R(cloth.X+2, y, cloth.W-4, 2), 0, art.Gold.Alpha(0.8))
	}
	c.Text(title, room, style)
}

// Well draws the sunken ground that groups things on a panel.
func (c *Canvas) Well(r geom.Rect) { c.dent(r, 18, art.Night.Mix(art.Well, 0.45)) }

// Groove draws the dark slot that a stepper's number lies in.
func (c *Canvas) Groove(r geom.Rect) { c.dent(r, r.H/2, art.Night.Mix(art.Black, 0.35)) }

// dent draws a hollow whose lower edge catches the light.
func (c *Canvas) dent(r geom.Rect, radius float64, color art.Color) {
	c.Fill(r.Shift(0, 2), radius, art.Mauve.Alpha(0.3))
	c.Shade(r, radius, color, color.Mix(art.Well, 0.4))
}

// Sunburst fills a rectangle with rays from its middle.
func (c *Canvas) Sunburst(r geom.Rect, color art.Color) {
	const baked = 200
	c.Moving(art.Sunburst(), r.Middle(baked, baked), Pose{Scale: geom.Pt(r.W/baked, r.H/baked), Tint: color})
}

// Backdrop draws the plain, outlined ground of a picture, in a light colour.
func (c *Canvas) Backdrop(r geom.Rect, color art.Color) {
	const radius = 14
	c.Shade(r.Inset(1), radius, color.Mix(art.Purple, 0.16), color)
	c.Glow(r.Inset(4), art.White.Alpha(0.65))
	c.Outline(r, radius, InkLine, art.Ink)
}

// Scenery draws the outlined setting of a picture. Only its trim is baked, so a large one takes little memory.
func (c *Canvas) Scenery(r geom.Rect, scene art.Scene) {
	decor, wall := scene.Decor(), r.Inset(InkLine-1)
	c.Shade(wall, 9, decor.Top, decor.Foot)
	c.Glow(wall, art.Ivory.Alpha(0.35))
	if decor.Dado != 0 {
		dado := geom.R(wall.X, wall.At(0, 0.64).Y, wall.W, 0.36*wall.H)
		c.Shade(dado, 6, decor.Dado, decor.Dado.Mix(art.Night, 0.35))
		c.Fill(geom.R(dado.X, dado.Y-4, dado.W, 12), 0, art.Ink)
		c.Fill(geom.R(dado.X, dado.Y-2, dado.W, 8), 0, decor.Dado.Mix(art.Ivory, 0.35))
	}
	size := math.Round(min(0.5*wall.H, 0.4*wall.W))
	trim := geom.R(wall.X, wall.Y, size, size)
	c.Sprite(decor.Trim, trim, art.White)
	if decor.Paired {
		c.Moving(decor.Trim, trim.Shift(wall.W-size, 0), Pose{Scale: geom.Pt(-1, 1), Tint: art.White})
	}
	c.Outline(r.Inset(-1), 11, InkLine+1, art.Ink)
}
