package flyingboard

import (
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// drawPlate draws the pilot's face, square and name. The plate of the one to play is gold.
func (p *Plane) drawPlate(c *canvas.Canvas, r geom.Rect) {
	const corner, roomy = 18, 240
	color, ink := art.FeltDark, art.Ivory
	if p.ToPlay {
		color, ink = art.Gold, art.Ink
	}
	c.Fill(r, corner, art.Ink)
	c.Shade(r.Inset(canvas.InkLine), corner-2, color.Mix(art.White, 0.14), color)
	words := r.Pad(6, 0)
	var head, square geom.Rect
	if r.W >= roomy {
		head, square = words.CutLeft(54, 4).Middle(54, 54), words.CutRight(60, 0)
	} else {
		square = words.CutLeft(46, 2).Pad(0, 3)
		head = square.CutTop(40, -2).Middle(40, 40)
	}
	c.Sprite(art.Head(p.Who), head, art.White)
	c.Text(strconv.Itoa(p.Square), square, canvas.Heavy(canvas.Lead).In(ink).Centered())
	c.Text(p.Name, words.Pad(0, -2), canvas.Heavy(canvas.Body).In(ink))
	render.Wins(c, r.At(1, 0).Shift(-8, 0), 36, p.Wins)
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
