package flyingboard

import (
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// drawPlate draws a pennant in the pilot's colour, with their face, square and name. That of the one to play shines.
func (p *Plane) drawPlate(c *canvas.Canvas, r geom.Rect) {
	const roomy = 240
	color, medal := art.CharacterColor(p.Who).Mix(art.White, 0.25), art.Ivory
	if p.ToPlay {
		c.Halo(r.Inset(-4), 16, 16, art.Gold)
		medal = art.Gold
	}
	cloth, words := r, r.Pad(0, -2).Shift(0, -2)
	cloth.CutLeft(24, 0)
	var head, square geom.Rect
	if r.W >= roomy {
		cloth = cloth.Pad(0, 2)
		head, square = words.CutLeft(70, 6).Middle(72, 72), words.CutRight(66, 0).Middle(48, 38).Shift(-9, 1)
	} else {
		column := words.CutLeft(48, 4)
		cloth = cloth.Pad(0, -5) // A long name takes three lines.
		words.CutRight(12, 0)
		head, square = geom.Around(column.At(0.5, 0.3), 50, 50), geom.Around(column.At(0.5, 0.84), 46, 30)
	}
	c.Sprite(art.Pennant(), cloth, color)
	c.Sprite(art.Head(p.Who), c.Pill(head, medal, 0).Inset(1), art.White)
	c.Fill(square, square.H, art.Ink)
	c.Text(strconv.Itoa(p.Square), square.Pad(3, 0), canvas.Heavy(canvas.Body).In(medal).Centered())
	c.Text(p.Name, words, canvas.Heavy(canvas.Body+2).In(art.Ink))
	render.Wins(c, r.At(1, 0).Shift(-8, -2), 36, p.Wins)
}

func (p *Plane) pilot() render.Figure {
	return render.Figure{Who: p.Who, Mood: p.mood(), Bot: p.Bot, Halo: p.ToPlay}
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
