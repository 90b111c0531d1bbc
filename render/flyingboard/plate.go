package flyingboard

import (
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// drawPlate draws the pilot and their square over their name. The one to play is lit, and their tag is ringed.
func (p *Plane) drawPlate(c *canvas.Canvas, r geom.Rect) {
	figure := geom.R(r.X+6, r.Y-4, r.H-18, r.H-18)
	tag := r.CutBottom(min(0.4*r.H, 28*c.TextScale()), 0)
	style := canvas.Heavy(canvas.Display - 6).Outlined().Centered()
	if p.ToPlay {
		c.Glow(figure.Inset(-30), art.Gold)
		style = canvas.Title(canvas.Display - 6)
	}
	p.pilot().Draw(c, figure)
	render.Wins(c, r.At(1, 0.45).Shift(-18, 0), 36, p.Wins)
	r.CutLeft(figure.W+8, 0)
	note := geom.Rect{}
	if p.Paused {
		note = r.CutBottom(20, 0)
	}
	r.CutRight(36, 0)
	c.Text(strconv.Itoa(p.Square), r, style)
	if p.Paused {
		c.Text(c.Say("misses a turn"), note, canvas.Heavy(canvas.Small).Outlined().Centered())
	}
	pill := render.NameTag(c, tag, p.Name, art.CharacterColor(p.Who))
	if p.ToPlay {
		c.Outline(pill.Inset(-6), pill.H, 2, art.Ink)
		c.Outline(pill.Inset(-4.5), pill.H, 5, art.Gold)
	}
}

func (p *Plane) pilot() render.Figure { return render.Figure{Who: p.Who, Mood: p.mood(), Bot: p.Bot} }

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
