package flyingboard

import (
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// roomyPlate is the width from which a plate has a large face.
const roomyPlate = 240

// The sizes of the face on a plate.
const smallFace, largeFace = 56.0, 82.0

// dieSlot is where the last roll lies on a plate.
func dieSlot(plate geom.Rect) geom.Point {
	if plate.W < roomyPlate {
		return plate.At(0, 0.3).Shift(24, 0)
	}
	return plate.At(1, 0).Shift(-26, 17)
}

// drawPlate draws a crew's faces, the name of its pilot, and how far they have come. That of the one to play shines.
func (p *Plane) drawPlate(c *canvas.Canvas, r geom.Rect, hasDie bool) {
	const corner = 22
	color := art.CharacterColor(p.Who)
	cloth, words, face, dieRoom := r, r.Pad(0, 3), smallFace, 0.0
	if r.W >= roomyPlate {
		face = largeFace
		if hasDie {
			dieRoom = 36
		}
	}
	words.CutRight(12, 0)
	head := words.CutLeft(face, 6).Middle(face, face).Shift(2, -(face-smallFace)/4)
	name, style := geom.R(words.X, words.Y-3, words.W-dieRoom, 35), canvas.Heavy(canvas.Body+1)
	label := p.Pilot().Name // A crew's name would be set smaller than its neighbours'.
	short := c.Fits(label, name, style)
	if !short { // It takes up to three lines, and the square goes under the face.
		cloth, name = r.Pad(0, -3), words.Pad(0, -4)
		name.CutRight(dieRoom, 0)
		head = geom.Around(head.At(0.5, 0.5).Shift(0, -10), smallFace, smallFace)
	}
	top, foot, ink := art.Color(0x352a80ff), art.Color(0x201858ff), art.Ivory
	if p.ToPlay {
		c.Halo(cloth.Inset(-6), corner+6, 14, art.Gold)
		c.Fill(cloth.Inset(-3), corner+3, art.Ivory)
		top, foot, ink = color.Mix(art.White, 0.5), color, art.Ink
	}
	c.Fill(cloth, corner, art.Ink)
	c.Shade(cloth.Inset(2.5), corner-2, top, foot)
	if !p.ToPlay {
		c.Outline(cloth.Inset(2), corner-2, 2, color.Alpha(0.55))
	}
	c.Glow(head.Inset(-4), color.Mix(art.White, 0.6).Alpha(0.7))
	c.Sprite(art.Head(p.Pilot().Who), head, art.White)
	if short {
		p.drawProgress(c, geom.R(words.X, name.Bottom(), words.W, barHeight))
	} else {
		p.drawSquare(c, geom.Around(head.At(0.5, 1).Shift(0, 8), markerWidth, barHeight))
	}
	c.Text(label, name.Shift(0, -1), style.In(ink))
	render.Wins(c, r.At(0, 1).Shift(12, -16), 36, p.Wins)
}

const markerWidth, barHeight = 56, 30

// drawProgress fills a bar up to the square's number, beside the mates. Standing alone, the number would be read as a rank.
func (p *Plane) drawProgress(c *canvas.Canvas, r geom.Rect) {
	room := r
	room.CutLeft(markerWidth+2, 0)
	r.W -= p.drawMateHeads(c, room.Shift(4, 2))
	c.Fill(r, r.H, art.Night.Mix(art.Black, 0.2))
	r.W = geom.Lerp(markerWidth, r.W, float64(p.Square-1)/(squares-1))
	p.drawSquare(c, r)
}

// drawSquare draws a bar with the square's number at its end.
func (p *Plane) drawSquare(c *canvas.Canvas, bar geom.Rect) {
	color := art.CharacterColor(p.Who)
	c.Fill(bar, bar.H, art.Ink)
	c.Shade(bar.Inset(1.5), bar.H, color.Mix(art.White, 0.55), color)
	end := bar.CutRight(markerWidth, 0)
	c.Text(strconv.Itoa(p.Square), end.Pad(0, -3), canvas.Heavy((canvas.Body-3)/c.TextScale()).In(art.Ink).Centered())
}

func (p *Plane) mood() art.Mood {
	switch {
	case p.Reaction != art.Idle:
		return p.Reaction
	case p.moving() && p.Motion == Tumble:
		return art.Wincing
	case p.Square == squares, p.moving():
		return art.Delighted
	case p.Paused:
		return art.Asleep
	case p.ToPlay:
		return art.Hopeful
	default:
		return art.Idle
	}
}
