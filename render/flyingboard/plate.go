package flyingboard

import (
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// roomyPlate is the width from which a plate has a large face, and a place of its own for the die.
const roomyPlate = 240

// The sizes of the medal on a plate.
const smallFace, largeFace = 50.0, 68.0

// dieSlot is where the last roll lies on a plate.
func dieSlot(plate geom.Rect) geom.Point {
	if plate.W < roomyPlate {
		return plate.At(0, 0.3).Shift(24, 0)
	}
	return plate.At(1, 0.5).Shift(-32, 0)
}

// drawPlate draws a crew's faces and name, and how far they have come. That of the one to play shines, and names who rolls.
func (p *Plane) drawPlate(c *canvas.Canvas, r geom.Rect) {
	color, medal := art.CharacterColor(p.Who).Mix(art.White, 0.25), art.Ivory
	cloth, words, face := r, r, smallFace
	words.CutRight(10, 0)
	if r.W >= roomyPlate {
		face = largeFace
		words.CutRight(44, 0)
	}
	cloth.CutLeft(face/2-6, 0)
	head := words.CutLeft(face, 6).Middle(face, face)
	name, style := geom.R(words.X, words.Y+2, words.W, 34), canvas.Heavy(canvas.Body+2)
	label := p.Name
	if p.ToPlay || !c.Fits(label, name, style) { // A crew's name is longer than its first member's.
		label = p.Pilot().Name
	}
	short := c.Fits(label, name, style)
	if !short { // It takes up to three lines, and the square goes under the face.
		cloth, name = cloth.Pad(0, -5), words.Pad(0, -3)
		head = geom.Around(head.At(0.5, 0.5).Shift(0, -13), smallFace, smallFace)
	}
	p.drawMatesOver(c, geom.R(words.X-6, cloth.Y, r.Right()-words.X, cloth.H))
	top, foot, ink := art.Night.Mix(art.Purple, 0.4), art.Night, art.Ivory
	if p.ToPlay {
		c.Halo(cloth.Inset(-3), 20, 12, art.Gold)
		top, foot, ink, medal = color.Mix(art.White, 0.4), color, art.Ink, art.Gold
	}
	c.Fill(cloth, 20, art.Ink)
	c.Shade(cloth.Inset(2), 18, top, foot)
	c.Outline(cloth.Inset(2), 18, canvas.InkLine, color)
	c.Sprite(art.Head(p.Pilot().Who), c.Pill(head, medal, 0).Inset(1), art.White)
	if short {
		p.drawProgress(c, geom.R(words.X, name.Bottom()-1, words.W, 24))
	} else {
		p.drawSquare(c, head.At(0.5, 1).Shift(0, 10))
	}
	c.Text(label, name, style.In(ink))
	render.Wins(c, r.At(1, 0).Shift(-8, -2), 36, p.Wins)
}

const markerWidth = 44

// drawProgress has the square's number travel along a strip to a flag. Standing alone, it would be read as a rank.
func (p *Plane) drawProgress(c *canvas.Canvas, r geom.Rect) {
	c.Sprite(art.FinishFlag(), r.CutRight(r.H, 0), art.White)
	way := r.Middle(r.W, 10)
	at := r.Pad(markerWidth/2, 0).At(float64(p.Square-1)/(squares-1), 0.5)
	c.Fill(way, way.H, art.Lilac.Mix(art.Ink, 0.45))
	way.W = at.X - way.X
	c.Fill(way, way.H, art.CharacterColor(p.Who).Mix(art.White, 0.25))
	p.drawSquare(c, at)
}

func (p *Plane) drawSquare(c *canvas.Canvas, at geom.Point) {
	marker := geom.Around(at, markerWidth, 26)
	c.Fill(marker, marker.H, art.Ink)
	c.Fill(marker.Inset(2), marker.H, art.CharacterColor(p.Who).Mix(art.White, 0.4))
	c.Text(strconv.Itoa(p.Square), marker.Pad(0, -2), canvas.Heavy(canvas.Small/c.TextScale()).In(art.Ink).Centered())
}

func (p *Plane) mood() art.Mood {
	switch {
	case p.Reaction != art.Idle:
		return p.Reaction
	case p.moving() && p.Motion == Tumble:
		return art.Wincing
	case p.Square == squares, p.moving() && p.Motion != Hop:
		return art.Delighted
	case p.Paused:
		return art.Asleep
	case p.ToPlay:
		return art.Hopeful
	default:
		return art.Idle
	}
}
