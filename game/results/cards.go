package results

import (
	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// cardsInARow is how many upright cards stand side by side.
const cardsInARow = 5

// cardCells lays people's cards out: upright in two rows at most, or else flat in four columns.
func cardCells(area geom.Rect, count int) []geom.Rect {
	const gap = 8
	rows := (count + cardsInARow - 1) / cardsInARow
	width, height := 240.0, 400.0
	if rows > 2 {
		rows, width, height = (count+3)/4, 320, 112
	}
	columns := (count + rows - 1) / max(1, rows)
	bottom := area.Bottom()
	area = area.Middle(min(area.W, width*float64(columns)), min(area.H, height*float64(rows)))
	if rows == 1 { // One row stands on the floor.
		area.Y = bottom - area.H
	}
	cells := make([]geom.Rect, count)
	for i := range cells {
		cells[i] = area.Cell(i, columns, rows, gap)
		if i/columns == rows-1 { // A short last row stands in the middle.
			cells[i].X += float64(rows*columns-count) * (cells[i].W + gap) / 2
		}
	}
	return cells
}

// card shows a person, with a line about them in a colour.
type card struct {
	render.Figure
	name, line string
	ink        art.Color
	wins       int
	crowned    bool
	// payer is who pays for the person, if somebody else does.
	payer *ledger.Standing
}

func cardOf(tonight ledger.Tonight, person ledger.Standing) card {
	c := card{Figure: render.Figure{Who: person.Character, Bot: person.Bot}, name: person.Name, ink: art.Lilac}
	if person.Place == 1 {
		c.Mood, c.crowned = art.Delighted, true
	}
	if payer := standingOf(tonight.People, person.PaidBy); payer >= 0 {
		c.payer = &tonight.People[payer]
	}
	return c
}

// drawPlate draws a rounded, outlined board of a colour.
func drawPlate(c *canvas.Canvas, r geom.Rect, color art.Color) {
	const corner = 18
	c.Fill(r.Shift(0, 4), corner, art.Night.Alpha(0.35))
	c.Fill(r, corner, art.Ink)
	c.Shade(r.Inset(canvas.InkLine), corner-canvas.InkLine, color.Mix(art.White, 0.4), color)
}

func (c card) draw(s *stage.Stage, r geom.Rect) {
	const plateHeight, lineHeight = 92, 32
	plate, color := r, art.CharacterColor(c.Who)
	var face geom.Rect
	purse := r.At(1, 0).Shift(-10, 22)
	if r.H > 2*plateHeight {
		plate = r.CutBottom(plateHeight, 0)
		face = theatre.DrawOnFeet(s.Canvas, c.Figure, r.At(0.5, 1).Shift(0, 3), min(r.W, (r.H-14)/theatre.StandingHeight))
		purse = face.At(0.9, 1)
		if c.crowned {
			theatre.DrawCrown(s.Canvas, c.Figure, face, 0)
		}
		drawPlate(s.Canvas, plate, color)
	} else {
		drawPlate(s.Canvas, plate, color)
		side := min(plate.H-12, 0.27*plate.W)
		face = plate.CutLeft(side+4, -4).Middle(side, side).Shift(3, 0)
		s.Sprite(art.Head(c.Who), face, art.White)
	}
	plate = plate.Pad(6, 3)
	if c.line != "" {
		well := plate.CutBottom(lineHeight, -2).Shift(0, -2)
		s.Fill(well, 12, art.Night)
		room, style := well.Pad(3, 0), canvas.Heavy(canvas.Body-2).In(c.ink).Centered()
		s.Text(render.Shortened(s.Canvas, c.line, room, style), room, style)
	}
	name, style := c.name, canvas.Heavy(canvas.Body+2).In(art.Ink).Centered()
	if !s.Fits(name, plate, style) {
		name = render.Shortened(s.Canvas, name, plate, style)
	}
	s.Text(name, plate, style)
	c.drawPayer(s.Canvas, purse, geom.Clamp(0.4*face.W, 40, 64))
}

// drawPayer marks a person who is paid for with the payer's head in a purse.
func (c card) drawPayer(on *canvas.Canvas, at geom.Point, size float64) {
	if c.payer != nil {
		on.Sprite(art.Head(c.payer.Character), geom.Around(at.Shift(0, -0.5*size), 0.9*size, 0.9*size), art.White)
		on.Sprite(art.Purse(), geom.Around(at.Shift(0, 0.05*size), 0.8*size, 0.8*size), art.White)
	}
}

// pick draws the card as a button, and reports whether it was pressed.
func (c card) pick(s *stage.Stage, r geom.Rect, spot ui.Spot) bool {
	spot.Label = c.name
	touch := s.Touch(r, spot)
	s.FocusRing(r, 18, touch)
	if touch.Hover || spot.Selected {
		c.Mood = art.Delighted
		s.Shade(r.Inset(-4), 22, art.Gold.Alpha(0.2), art.Gold.Alpha(0.8))
		s.Outline(r.Inset(-4), 22, 4, art.Gold)
	}
	c.draw(s, r)
	if spot.Selected {
		mark := geom.Around(r.At(0, 0).Shift(14, 14), 32, 32)
		s.Pill(mark, art.Gold, 0)
		s.Sprite(art.SignCheck.Sprite(), mark.Inset(7), art.Ink)
	}
	if touch.Clicked {
		s.Play(cue.Button)
	}
	return touch.Clicked
}
