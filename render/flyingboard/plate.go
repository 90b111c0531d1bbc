package flyingboard

import (
	"strconv"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
	"lcr/render"
)

// drawPlate draws the pilot beside their name and square. The one to play is gold-rimmed.
func (p *Plane) drawPlate(c *canvas.Canvas, r geom.Rect) {
	color := art.CharacterColor(p.Who)
	figure := geom.R(r.X, r.Y-8, r.H+6, r.H+6)
	r.CutTop(max(4, r.H-60), 0)
	if p.ToPlay {
		c.Halo(r.Inset(-4), render.PlateCorner, 22, art.Gold.Alpha(0.9))
		c.Fill(r.Inset(-4), render.PlateCorner+4, art.Gold)
	}
	c.Shade(r, render.PlateCorner, art.Ivory, color.Mix(art.Ivory, 0.45))
	c.Outline(r, render.PlateCorner, 3, art.Ink)
	render.Figure{Who: p.Who, Mood: p.mood(), Bot: p.Bot}.Draw(c, figure)
	r.CutLeft(figure.W, 4)
	render.Wins(c, figure.At(0.86, 0.7), 36, p.Wins)
	r = r.Pad(0, 4)
	r.CutRight(10, 0)
	c.Text(strconv.Itoa(p.Square), r.CutRight(44, 2), canvas.Heavy(canvas.Heading).In(art.Ink).Right())
	if p.Paused {
		c.Text("misses a turn", r.CutBottom(16, 0), canvas.Plain(canvas.Small).In(art.Ink))
	}
	c.Text(p.Name, r, canvas.Heavy(canvas.Lead).In(art.Ink))
}

func (p *Plane) mood() art.Mood {
	switch {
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
