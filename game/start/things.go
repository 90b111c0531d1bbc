package start

import (
	"lcr/game/stage"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Thing names what stands beside Start, and returns the square that it stands in.
func Thing(s *stage.Stage, r geom.Rect, label string) geom.Rect {
	const size = 124
	square := r.CutTop(size, 0).Middle(size, size)
	s.Glow(geom.Around(square.At(0.54, 0.93), 1.7*size, 0.45*size), art.Black.Alpha(0.65))
	s.Text(label, r, labelType())
	return square
}

func labelType() canvas.Type {
	return canvas.Heavy(canvas.Body - 2).In(art.Cream).Outlined().Centered()
}

// numberOn is where a thing in a square bears its number.
func numberOn(square geom.Rect) geom.Rect { return geom.Around(square.At(0.5, 0.58), 66, 56) }

// drawCounter draws a thing that bears a number, between a minus and a plus. A refusal takes the place of its name.
func drawCounter(s *stage.Stage, r geom.Rect, label string, id ui.ID, number *ui.Number, draw func(square geom.Rect)) {
	const key = 36
	problem, level := number.Check(), 0.86
	if problem != "" {
		label, level = "", 0.6
	}
	square := Thing(s, r, label)
	draw(square)
	keys := geom.Around(square.At(0.5, level), min(r.W-2, 150), key)
	s.Steps(keys.CutLeft(key, 0), numberOn(square), keys.CutRight(key, 0), id, number)
	if problem != "" {
		below := geom.R(r.X, numberOn(square).Bottom()+2, r.W, 80)
		s.Fill(below.Pad(-2, 0), 12, art.Ink)
		s.Text(s.Say(problem, number.Min, number.Max), below, canvas.Heavy(canvas.Small).In(art.Loss).Centered())
	}
}

// drawPawns draws a large pawn, before those of the first chairs.
func drawPawns(s *stage.Stage, square geom.Rect, chairs []protocol.Chair) {
	for i, chair := range chairs[:min(2, len(chairs))] {
		side := float64(2*i - 1)
		pose := canvas.Posed(0.62, 0.16*side).Tinted(art.CharacterColor(chair.Character))
		s.Moving(art.Pawn(), square.Shift(42*side, -8), pose)
	}
	s.Sprite(art.Pawn(), square, art.Blue.Mix(art.Azure, 0.55))
}

// drawStacks draws a stack of some chips in a square, beside a taller one.
func drawStacks(s *stage.Stage, square geom.Rect, count int) {
	const width, tallest = 60, 8
	for stack, left := range []float64{square.X - 6, square.Right() + 6 - width} {
		for i := range min(count+3*stack, tallest) {
			at := geom.Pt(left+width/2, square.At(0, 0.62).Y-9*float64(i))
			s.Sprite(art.Chip(0), geom.Around(at, width, width*art.ChipHeight), art.White)
		}
	}
}

// ChipsCounter draws an option that is a number of chips. Only the host can change it.
func ChipsCounter(s *stage.Stage, r geom.Rect, p *Party, key rules.OptionKey) {
	label, field := s.Kit(p.Table.Game).Options.Number(key)
	draw := func(square geom.Rect) {
		drawStacks(s, square, field.Value)
		s.Sprite(art.StandingChip(), numberOn(square).Middle(104, 104), art.White)
	}
	if p.May(protocol.Next) {
		drawCounter(s, r, s.Say(label), ui.ID(key), field, draw)
		return
	}
	square := Thing(s, r, s.Say(label))
	draw(square)
	s.Text(field.Text, numberOn(square), canvas.Heavy(canvas.Heading).Centered())
}
