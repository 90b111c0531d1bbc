package lcrtable

import (
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// Seat is one player at the table.
type Seat struct {
	Name string
	Who  cast.Character
	Bot  bool
	// Wins are the evening's.
	Wins int
	Pile
	ToPlay bool
	// Left and Right mark the neighbours of the seat to play.
	Left, Right bool
	// Marks is how many passes put the seat out, if any do, and Passes how many it has made.
	Marks, Passes int
	// Passing runs from 0 to 1 during a pass, and Out as the seat is stamped out.
	Passing, Out float64
	// Topple and Leap run from 0 to 1, and Flinch as a chip leaves.
	Topple, Leap, Flinch float64
	// Mood is the face that the moment calls for. When it is idle, the seat's fortunes choose one.
	Mood art.Mood
	// Call is a word or two shown over the figure.
	Call string
	// Lit keeps the seat out of the dark of a deciding roll.
	Lit bool
	// Offered marks a rival that a wild could take a chip from, and Picked the one being pointed at.
	Offered, Picked bool
}

func (s *Seat) mood() art.Mood {
	switch {
	case s.Picked:
		return art.Wincing
	case s.Mood != art.Idle || s.Out > 0:
		return s.Mood
	case s.Chips == 0 || s.Offered:
		return art.Sweating
	case s.ToPlay || s.Lit:
		return art.Hopeful
	default:
		return art.Idle
	}
}

// figure is the character's pose.
func (s *Seat) figure(p *Place) render.Figure {
	f := render.Figure{Who: s.Who, Bot: s.Bot, Mood: s.mood()}
	f.Lean = 0.22 * math.Sin(6*math.Pi*s.Passing) * tween.Arc(s.Passing)
	f.Squash = 0.14 * tween.Arc(s.Flinch)

	air := tween.Span(s.Leap, 0.15, 0.75)
	f.Hop = geom.Clamp(p.figure.Y/p.figure.H-0.1, 0.08, 0.26) * tween.Arc(air) // The far chairs have little headroom.
	f.Squash += 0.18*tween.Arc(tween.Span(s.Leap, 0, 0.15)) - 0.1*tween.Arc(air) +
		0.14*tween.Arc(tween.Span(s.Leap, 0.75, 1))

	// It keels over, lies a moment, and gets up a smaller, paler onlooker.
	down := 1 - tween.Bounce(tween.Span(s.Topple, 0, 0.55)) - tween.Overshoot(tween.Span(s.Topple, 0.7, 1))
	f.Lean += 1.25 * down * p.inward
	f.Grow, f.Dim = -0.16*s.Out, 0.4*s.Out
	if s.ToPlay && s.Out == 0 {
		f.Grow = 10 / p.figure.H
	}
	return f
}

func (s *Seat) drawFigure(c *canvas.Canvas, p *Place, f render.Figure) {
	color := art.CharacterColor(s.Who)
	switch {
	case s.ToPlay && s.Out == 0:
		color = art.Gold
		c.Glow(p.figure.Inset(-p.figure.W*0.2-40), art.Gold.Alpha(0.85))
	case s.Out > 0:
		color = color.Mix(art.Ivory, 0.4*s.Out).Mix(art.Ink, 0.25*s.Out)
	}
	f.Draw(c, p.figure)
	render.NameTag(c, p.tag, s.Name, color)
	render.Wins(c, p.figure.At(0.5-0.48*p.inward, 0.38), p.figure.W*0.2+22, s.Wins)
	size := p.figure.W*0.14 + 12
	badge := geom.Around(p.figure.At(0.5+0.47*p.inward, 0.92).Shift(0, -size/2), size, size)
	if s.Left {
		c.Sprite(art.FlatDie('L'), badge, art.White)
		badge.Y -= size + 2
	}
	if s.Right {
		c.Sprite(art.FlatDie('R'), badge, art.White)
	}
}

// drawFirst marks the chair that had the first roll.
func (p *Place) drawFirst(c *canvas.Canvas) {
	size := p.figure.W*0.14 + 14
	button := geom.Around(p.figure.At(0.5-0.42*p.inward, 0.92).Shift(0, -size/2), size, size)
	c.Sprite(art.FirstRoll(), button, art.White)
	c.Text(c.Say("1st"), button, canvas.Heavy(0.46*size/c.TextScale()).In(art.Ink).Centered())
}

// drawPile draws what lies on the felt before the seat: chips, or how long it can do without, or the stamp.
func (s *Seat) drawPile(c *canvas.Canvas, r geom.Rect) {
	switch {
	case s.Out > 0:
		drawStamp(c, r.Middle(r.W*0.9, r.W*0.43), tween.Span(s.Out, 0, 0.5))
	case s.Chips == 0:
		s.drawPasses(c, r)
	default:
		s.drawChips(c, r)
	}
}

// drawStamp draws the mark of a seat that is out, which comes down from above as landed runs to 1.
func drawStamp(c *canvas.Canvas, r geom.Rect, landed float64) {
	ink, rim := art.Ivory.Alpha(landed), 0.1*r.H
	c.Pop(r.Center(), 2.5*(1-landed*landed))
	c.Fill(r, 0.18*r.H, art.Red.Alpha(landed))
	c.Outline(r.Inset(rim), rim, rim/2, ink)
	c.Text(c.Say("OUT"), r.Pad(1.8*rim, 0), canvas.Heavy(0.66*r.H/c.TextScale()).In(ink).Centered())
	c.Pop(r.Center(), 0)
}

func (s *Seat) drawPasses(c *canvas.Canvas, r geom.Rect) {
	const oneLine, corner = 84, 8
	words, color := s.passesLeft(c.Language), art.Cream
	if s.Passes > 0 {
		color = art.Loss
	}
	if r.W > oneLine {
		drawBadge(c, r.Middle(r.W+4, r.W*0.28), words, color, 1)
		return
	}
	card := r.Pad(-2, -2) // The round ends of a pill would crowd two lines.
	c.Fill(card, corner, color)
	c.Outline(card, corner, 2, art.Ink)
	c.Text(words, r.Pad(2, -1), badgeType(r.H))
}

func (s *Seat) passesLeft(l lang.Language) string {
	if left := s.Marks - s.Passes; left != 0 {
		return l.Say("%d passes left", left)
	}
	return l.Say("No chips")
}

func (s *Seat) drawChips(c *canvas.Canvas, r geom.Rect) {
	const tallest = 5
	chip := r.W / pileWidth
	stacks := r.CutLeft(chip*1.25, 0)
	base := geom.Pt(stacks.X+chip/2, stacks.Bottom()-chip*0.42)
	c.Glow(geom.Around(base.Shift(chip*0.1, chip*0.15), chip*1.7, chip*1.1), art.Black.Alpha(0.5))
	Stack(c, base.Shift(chip*0.25, -chip*0.3), chip, min(tallest-2, s.Chips-tallest))
	Stack(c, base, chip, min(tallest, s.Chips))
	s.drawCount(c, r.Pad(0, -chip*0.05).Shift(0, chip*0.05), canvas.Heavy(chip*1.1))
}

// drawWords draws what is said over the figure: a call, a wild's offer, or the turn's gain or loss.
func (s *Seat) drawWords(c *canvas.Canvas, p *Place) {
	height := p.figure.H*0.12 + 15
	r := geom.R(p.Chair.X, p.Chair.Y, p.Chair.W, height)
	switch {
	case s.Call != "":
		drawCall(c, r, s.Call, art.Gold)
	case s.Offered:
		drawCall(c, r, c.Say("Take 1"), trailColor('W'))
	default:
		s.drawChange(c, r.Middle(height*1.7, height).Shift(p.figure.W*0.36*p.inward, 0))
	}
}
