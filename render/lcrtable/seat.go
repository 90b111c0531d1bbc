package lcrtable

import (
	"strconv"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/tween"
	"lcr/internal/ui/canvas"
	"lcr/render"
)

// seatChip is the width of a seat's chips, as a share of its plate's.
const seatChip = 0.19

// Seat is one player's plate.
type Seat struct {
	Name string
	Bot  bool
	Pile
	ToPlay bool
	// Left and Right mark the neighbours of the seat to play.
	Left, Right bool
	// Marks is how many pass marks the seat has, and Passes how many are lit.
	Marks, Passes int
	// Passing runs from 0 to 1 during a pass, and Out as the seat is stamped out.
	Passing, Out float64
	// NeedsDots marks the last holder, who wins by rolling only dots.
	NeedsDots bool
}

func (s *Seat) draw(c *canvas.Canvas, r geom.Rect, index int) {
	render.Plate(c, r, index, s.ToPlay)
	if s.Out > 0 {
		c.Fill(r, render.PlateCorner, art.Well.Alpha(0.7*s.Out))
	}
	body := r.Pad(r.H*0.085, r.H*0.06)
	c.Opacity = 1 - 0.35*s.Out
	render.Name(c, body.CutTop(r.H*0.39, 0), index, s.Name, s.Bot, canvas.Heavy(r.H*0.205))
	c.Opacity = 1 - tween.Span(s.Out, 0, 0.5)
	if c.Opacity > 0 {
		s.drawChips(c, body, r.W*seatChip)
	}
	c.Opacity = 1
	if s.Out > 0 {
		// The stamp comes down from above, and lands half way.
		landed := tween.Span(s.Out, 0, 0.5)
		pose := canvas.Posed(1+2*(1-landed*landed), -0.1).Tinted(art.White.Alpha(landed))
		c.Moving(art.Stamp(), body.Middle(body.H*1.75, body.H*0.875), pose)
	}
	s.drawTags(c, r)
}

func (s *Seat) drawChips(c *canvas.Canvas, r geom.Rect, chip float64) {
	const tallest = 6
	stacks := r.CutLeft(chip*1.55, 2)
	base := geom.Pt(stacks.X+chip/2, stacks.Bottom()-chip*0.4)
	if s.Chips == 0 {
		c.Outline(geom.Around(base, chip*0.95, chip*0.55), chip, 1.5, art.Sage.Alpha(0.4))
	}
	Stack(c, base.Shift(chip*0.55, -chip*0.16), chip, min(tallest-1, s.Chips-tallest))
	Stack(c, base, chip, min(tallest, s.Chips))
	marks := r.CutRight(chip*1.15, 0)
	c.Text(strconv.Itoa(s.Chips), r.Pad(2, 0), canvas.Heavy(r.H*0.8).Centered().Zoomed(s.zoom()))
	for i := range s.Marks {
		size := chip * 0.52
		mark := geom.Around(marks.At(0.25+0.5*float64(i), 0.55), size, size)
		if i >= s.Passes {
			c.Outline(mark, size, 1.5, art.Sage.Alpha(0.55))
			continue
		}
		c.Fill(mark, size, art.Loss)
		c.Sprite(art.SignCross.Sprite(), mark.Inset(size*0.2), art.Ink)
	}
}

// drawTags draws the labels along the plate's top edge.
func (s *Seat) drawTags(c *canvas.Canvas, r geom.Rect) {
	height := geom.Clamp(r.H*0.23, 19, 26)
	edge := r.At(0.5, 0).Shift(0, -height*0.16)
	tag := func(x float64, word string, color art.Color) {
		render.Tag(c, geom.Around(edge.Shift(x*height, 0), height*(0.75+0.42*float64(len(word))), height), word, color)
	}
	switch {
	case s.Passing > 0 && s.Passing < 1:
		edge.Y -= 6 * tween.Arc(tween.Span(s.Passing, 0, 0.4))
		tag(0, "PASS", art.Purple)
	case s.NeedsDots:
		tag(0, "DOTS?", art.Purple)
	case s.Left && s.Right:
		tag(-0.65, "L", art.Blue)
		tag(0.65, "R", art.Red)
	case s.Left:
		tag(0, "LEFT", art.Blue)
	case s.Right:
		tag(0, "RIGHT", art.Red)
	}
	s.drawChange(c, geom.Pt(r.Right()-height*0.85, edge.Y), height)
}
