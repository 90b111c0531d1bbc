package canvas

import (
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

// Panel draws the framed board that pages and dialogs stand on.
func (c *Canvas) Panel(r geom.Rect) {
	const radius, frame = 32, 4
	c.Outline(r.Shift(0, 6), radius, radius, art.Night.Alpha(0.4))
	c.Outline(r, radius, radius, art.Ink)
	c.Outline(r.Inset(InkLine), radius-InkLine, 2*frame, art.Gold)
	const inset = InkLine + frame
	c.Shade(r.Inset(inset), radius-inset, art.Panel, art.Well.Mix(art.Panel, 0.15))
	c.Outline(r.Inset(inset-1), radius-inset+1, InkLine+1, art.Ink)
}

// Well draws the sunken ground that groups things on a panel.
func (c *Canvas) Well(r geom.Rect) { c.Fill(r, 18, art.Night.Alpha(0.55)) }

// Backdrop draws the sunny, outlined ground of a picture, in a light colour.
func (c *Canvas) Backdrop(r geom.Rect, color art.Color) {
	const radius = 14
	c.Shade(r.Inset(1), radius, color.Mix(art.White, 0.15), color)
	c.Glow(r.Inset(4), art.White.Alpha(0.55))
	c.Outline(r, radius, InkLine, art.Ink)
}
