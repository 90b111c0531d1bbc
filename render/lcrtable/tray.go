package lcrtable

import (
	"math"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// drawName draws the seat's place card.
func (s *Seat) drawName(c *canvas.Canvas, l *Layout, p *Place) {
	color := art.CharacterColor(s.Who).Mix(0x9d92adff, s.Out)
	if s.rolls() && !s.doomed() {
		color = art.Gold
	}
	name, room, style := s.fitName(c, p.card, l.NameWidth)
	card := p.card.Middle(geom.Clamp(c.Measure(name, room, style).W+32, 0.74*p.card.W, p.card.W), p.card.H)
	switch {
	case s.Picked:
		c.Fill(card.Pad(-8, -6), 10, art.Ivory)
	case s.Offered:
		c.Fill(card.Pad(-8, -6), 10, trailColor('W'))
	}
	drawCard(c, card, color)
	c.Text(name, room, style)
}

// drawChips draws the seat's chips, its lives, or the word that it is out.
func (s *Seat) drawChips(c *canvas.Canvas, _ *Layout, p *Place) {
	line := p.chips.Middle(p.chips.W, min(56, p.chips.H))
	switch {
	case s.Out > 0:
		c.Pop(line.Center(), 1.5*(1-tween.Out(tween.Span(s.Out, 0, 0.5))))
		c.Text(c.Say("Out"), line, canvas.Heavy(min(36, 0.7*line.H)/c.TextScale()).In(art.Lilac).Outlined().Centered())
		c.Pop(line.Center(), 0)
	case s.Chips == 0 && s.Lives > 0:
		s.drawLives(c, line)
	default:
		s.drawStacks(c, p.chips, s.jolted)
	}
}

// drawCard draws a blank place card on its shadow. Its face fills a rectangle.
func drawCard(c *canvas.Canvas, r geom.Rect, color art.Color) {
	c.Glow(geom.Around(r.At(0.54, 1), 1.5*r.W, 0.9*r.H), art.Black.Alpha(0.7))
	c.Sprite(art.PlaceCard(), r.Pad(-4, -2).Shift(2, 0), color.Mix(art.Ivory, 0.4))
}

// NameWidth is the width of the longest name in the smallest letters.
func (t *Table) NameWidth(c *canvas.Canvas) (width float64) {
	for i := range t.Seats {
		width = max(width, math.Ceil(c.Width(t.Seats[i].Name, canvas.Heavy(canvas.Small/c.TextScale()))))
	}
	return width
}

// fitName sets the name on a card, on two lines where that has them. Only what fits neither is shortened.
// All names are of one size, which the table's longest allows, or the row would look ragged.
func (s *Seat) fitName(c *canvas.Canvas, card geom.Rect, longest float64) (name string, room geom.Rect, style canvas.Type) {
	const roundedIsWider, largest = 1.14, 27
	room = card.Pad(1, -1).Shift(0, -1)
	size := min(math.Floor(canvas.Small*(card.W-14)/(roundedIsWider*longest)), 0.76*card.H, largest*c.TextScale())
	style = canvas.Heavy(max(size, canvas.Small) / c.TextScale()).In(art.Ink).Centered()
	if c.Fits(s.Name, room, style) {
		return s.Name, room, style
	}
	return render.Shortened(c, s.Name, room, style), room, style
}

// drawLives draws a heart for each life. One that is being lost, unless it is the last, swells and fades.
func (s *Seat) drawLives(c *canvas.Canvas, well geom.Rect) {
	size, left := math.Round(well.H*0.92), s.Lives-s.Passes
	for i := range s.Lives {
		heart := geom.Around(well.Center().Shift(1.08*size*(float64(i)-float64(s.Lives-1)/2), 0), size, size)
		if i < left {
			c.Sprite(art.Heart(), heart, art.White)
			continue
		}
		c.Sprite(art.LostHeart(), heart, art.White)
		if t := s.Passing; i == left && t > 0 && t < 1 && !s.doomed() {
			pose := canvas.Posed(0.5+0.5*tween.Out(t), 0.3*math.Sin(4*math.Pi*t)).Tinted(art.White.Alpha(3 * (1 - t)))
			c.Moving(art.Heart(), heart.Inset(-size/2).Shift(0, -2*size*t*t), pose)
		}
	}
}

// drawStacks draws the chips in up to three stacks, as far as a box has room, and their number beside them.
// A jolt, from 0 to 1, makes them jump apart.
func (p *Pile) drawStacks(c *canvas.Canvas, r geom.Rect, jolt float64) {
	const high, mostStacks, apart = 4, 3, 0.62
	chip := math.Round(r.H / (art.ChipHeight + (high-1.25)*stackStep))
	style := canvas.Heavy(min(46, 0.76*r.H) / c.TextScale()).Outlined().Centered()
	number := min(r.W, c.Width(strconv.Itoa(p.Chips), style)+12)
	room := int(math.Floor(1 + (r.W-number-chip)/(apart*chip)))
	stacks := min(mostStacks, room, (p.Chips+high-1)/high)
	width := 0.0
	if stacks > 0 {
		width = chip * (1 + apart*float64(stacks-1))
	}
	r = r.Middle(width+number, r.H)
	first := r.CutLeft(width, 0).At(0, 1).Shift(chip/2, -chip*art.ChipHeight/2)
	for _, i := range [mostStacks]int{0, 2, 1} { // The middle one stands in front.
		if i < stacks {
			drawStack(c, first.Shift(apart*chip*float64(i), 0.16*chip*float64(i%2)), chip, min(high, p.Chips-high*i), jolt)
		}
	}
	p.drawCount(c, r.Shift(0, 0.06*r.H), style)
}
