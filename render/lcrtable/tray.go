package lcrtable

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

const trayCorner = 15

// drawTray draws the seat's name over its chips, its lives, or the word that it is out.
func (s *Seat) drawTray(c *canvas.Canvas, r geom.Rect, nameHeight float64) {
	color := art.CharacterColor(s.Who).Mix(0xb9aec6ff, s.Out)
	if s.rolls() && !s.doomed() {
		color = art.Gold
	}
	if edge, marked := s.mark(); marked {
		c.Fill(r.Inset(-5), trayCorner+5, edge)
	} else {
		c.Fill(r.Shift(0, 4), trayCorner, art.Night.Alpha(0.4))
	}
	c.Fill(r, trayCorner, art.Ink)
	r = r.Inset(canvas.InkLine)
	c.Shade(r, trayCorner-canvas.InkLine, color.Mix(art.White, 0.3), color)

	s.drawName(c, r.CutTop(nameHeight-canvas.InkLine, 0).Pad(0, -2))

	well := geom.R(r.X+4, r.Y, r.W-8, r.H-4)
	c.Fill(well, trayCorner-5, art.Ink.Mix(color, 0.12))
	switch {
	case s.Out > 0:
		c.Pop(well.Center(), 1.5*(1-tween.Out(tween.Span(s.Out, 0, 0.5))))
		c.Text(c.Say("Out"), well.Pad(-5, 0), canvas.Heavy(0.7*well.H/c.TextScale()).In(art.Lilac).Centered())
		c.Pop(well.Center(), 0)
	case s.Chips == 0 && s.Lives > 0:
		s.drawLives(c, well)
	default:
		s.drawChips(c, well)
	}
}

// NameWidth is the width of the longest name in the smallest letters.
func (t *Table) NameWidth(c *canvas.Canvas) (width float64) {
	for i := range t.Seats {
		name := c.Measure(t.Seats[i].Name, geom.R(0, 0, 4000, 2*canvas.Small), canvas.Heavy(canvas.Small/c.TextScale()))
		width = max(width, math.Ceil(name.W))
	}
	return width
}

// drawName draws the name on one line, or on two where the box has them. Only what fits neither is shortened.
func (s *Seat) drawName(c *canvas.Canvas, r geom.Rect) {
	style := canvas.Heavy(min(0.84*r.H/c.TextScale(), 27)).In(art.Ink).Centered()
	if r.W < 100 { // Only the shortest names could be large here, and the row would look ragged.
		style.Size = 22 / c.TextScale()
	}
	if roomy := r.Pad(5, 0); c.Fits(s.Name, roomy, style) {
		r = roomy
	}
	name := s.Name
	if !c.Fits(name, r, style) {
		name = render.Shortened(c, name, r, style)
	}
	c.Text(name, r, style)
}

// mark is the colour round the tray of the roller, a neighbour or a rival to take from.
func (s *Seat) mark() (color art.Color, marked bool) {
	switch {
	case s.rolls() || s.Picked:
		return art.Ivory, true
	case s.Offered:
		return trailColor('W'), true
	case s.Left:
		return art.WayColor('L'), true
	default:
		return art.WayColor('R'), s.Right
	}
}

// drawLives draws a heart for each life. One that is being lost, unless it is the last, swells and fades.
func (s *Seat) drawLives(c *canvas.Canvas, well geom.Rect) {
	size, left := math.Round(well.H*0.88), s.Lives-s.Passes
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

func (s *Seat) drawChips(c *canvas.Canvas, well geom.Rect) {
	const tallest = 4
	chip, stacked := math.Round(min(well.H*0.86, well.W*0.38)), min(tallest, s.Chips)
	room := well.Middle(min(well.W-4, 2.5*chip), well.H)
	if s.Chips > 99 {
		room = well.Pad(1, 0)
	}
	if s.Chips < 1000 {
		base := room.CutLeft(chip, 0).Center().Shift(0, float64(max(0, stacked-1))*chip*art.ChipThickness/2)
		if stacked == 0 {
			c.Sprite(art.Chip(0), geom.Around(base, chip, chip*art.ChipHeight), art.White.Alpha(0.2))
		}
		Stack(c, base, chip, stacked)
	}
	s.drawCount(c, room.Pad(0, -4), canvas.Heavy(0.94*well.H/c.TextScale()).Centered())
}
