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

// drawTray draws the seat's name on a tag, over a capsule with its chips, its lives, or the word that it is out.
// Each is no wider than it needs, so that a crowd is animals and not labels.
func (s *Seat) drawTray(c *canvas.Canvas, r geom.Rect, l *Layout) {
	color := art.CharacterColor(s.Who).Mix(0xb9aec6ff, s.Out)
	if s.rolls() && !s.doomed() {
		color = art.Gold
	}
	strip := r.CutTop(l.nameHeight, 0)
	well := r.Middle(min(r.W, wellWidth(r.H, len(strconv.Itoa(s.Chips)))), r.H)
	name, room, style := s.fitName(c, strip, l.NameWidth)
	tag := strip.Middle(geom.Clamp(c.Measure(name, room, style).W+26, min(strip.W, well.W+14), strip.W), strip.H)
	if edge, marked := s.mark(); marked {
		c.Fill(tag.Inset(-4), tag.H, edge)
	}
	c.Fill(geom.R(well.X, well.Y-well.H/2, well.W, 1.5*well.H), 0.42*well.H, art.Ink)
	c.Fill(tag, tag.H, art.Ink)
	c.Shade(tag.Inset(2.5), tag.H, color.Mix(art.White, 0.3), color)
	c.Text(name, room, style)
	well.H -= 2
	switch {
	case s.Out > 0:
		c.Pop(well.Center(), 1.5*(1-tween.Out(tween.Span(s.Out, 0, 0.5))))
		c.Text(c.Say("Out"), r.Pad(-1, 0), canvas.Heavy(0.7*well.H/c.TextScale()).In(art.Lilac).Outlined().Centered())
		c.Pop(well.Center(), 0)
	case s.Chips == 0 && s.Lives > 0:
		s.drawLives(c, well)
	default:
		s.drawChips(c, well)
	}
}

// wellWidth is the width that a tray's capsule needs for a number of some digits.
func wellWidth(height float64, digits int) float64 { return 2.5*height + 16*float64(digits-1) }

// NameWidth is the width of the longest name in the smallest letters.
func (t *Table) NameWidth(c *canvas.Canvas) (width float64) {
	for i := range t.Seats {
		width = max(width, math.Ceil(c.Width(t.Seats[i].Name, canvas.Heavy(canvas.Small/c.TextScale()))))
	}
	return width
}

// fitName sets the name in a strip, on two lines where that has them. Only what fits neither is shortened.
// All names are of one size, which the table's longest allows, or the row would look ragged.
func (s *Seat) fitName(c *canvas.Canvas, strip geom.Rect, longest float64) (name string, room geom.Rect, style canvas.Type) {
	const roundedIsWider, largest = 1.14, 27
	room = strip.Pad(3, -1)
	size := min(math.Floor(canvas.Small*(strip.W-14)/(roundedIsWider*longest)), 0.8*strip.H, largest*c.TextScale())
	style = canvas.Heavy(max(size, canvas.Small) / c.TextScale()).In(art.Ink).Centered()
	if c.Fits(s.Name, room, style) {
		return s.Name, room, style
	}
	return render.Shortened(c, s.Name, room, style), room, style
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

func (s *Seat) drawChips(c *canvas.Canvas, well geom.Rect) {
	const tallest = 3
	chip, stacked := math.Round(min(well.H*0.9, well.W*0.38)), min(tallest, s.Chips)
	room := well.Pad(7, 0)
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
