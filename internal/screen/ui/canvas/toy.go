package canvas

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// InkLine is the width of the dark outline that buttons, tags and panels have.
const InkLine = 2.5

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
	return color.Mix(art.White, 0.3), color
}

// Pill draws a glossy, outlined shape that stands some depth above its ground, and returns its face.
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
	c.Fill(r.Inset(InkLine), radius, foot.Mix(art.WoodDark, 0.42))
	c.Shade(face, radius, top, foot)
	gloss := geom.R(face.X+radius*0.45, face.Y+2, face.W-radius*0.9, min(face.H*0.42, 28))
	c.Shade(gloss, radius, art.White.Alpha(0.6), art.White.Alpha(0.05))
	return face
}

// Panel draws the framed board that pages and dialogs stand on.
func (c *Canvas) Panel(r geom.Rect) {
	const radius, frame, depth = 24, 5, 5
	whole := geom.R(r.X, r.Y, r.W, r.H+depth)
	c.Outline(whole.Shift(0, 5), radius, radius, art.Night.Alpha(0.4))
	c.Outline(whole, radius, radius, art.Ink)
	c.Outline(whole.Inset(InkLine), radius-InkLine, radius-InkLine, art.GoldDark.Mix(art.WoodDark, 0.5))
	c.nineParts(r.Inset(InkLine), radius-InkLine, c.round(2*frame), 0, art.Gold.Mix(art.White, 0.3), art.GoldDark)
	const inset = InkLine + frame
	c.Shade(r.Inset(inset), radius-inset, art.Raised, art.Panel.Mix(art.Well, 0.35))
	c.Outline(r.Inset(inset-1), radius-inset+1, 2, art.Ink)
}
