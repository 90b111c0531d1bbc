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

// drawTray draws the wooden tray in the foreground.
func drawTray(s *stage.Stage, r geom.Rect) {
	const radius = 24
	s.Fill(r.Pad(-4, 0).Shift(0, 10), radius, art.Night.Alpha(0.5))
	s.Fill(r, radius, art.Ink)
	s.Shade(r.Inset(3), radius-3, art.WoodLight.Mix(art.Lamp, 0.45), art.WoodDark)
	s.Shade(r.Pad(6, 7), radius-6, art.WoodLight.Mix(art.WoodDark, 0.18), art.WoodLight.Mix(art.WoodDark, 0.62))
}

// drawLabel writes on a strip that it cuts from the bottom of a part of the tray.
func drawLabel(s *stage.Stage, r *geom.Rect, label string) {
	style, height := canvas.Heavy(keyType).In(art.Ivory).Outlined().Centered(), 38.0
	if !s.Fits(label, r.Middle(r.W, height), style) {
		height = 54
	}
	s.Text(label, r.CutBottom(height, 0).Shift(0, -2), style)
}

// drawHollow sinks a lined hollow into the tray, over its name if it has one, and returns the room in it.
func drawHollow(s *stage.Stage, r geom.Rect, label string, lit bool) geom.Rect {
	const radius = 18
	lining := art.WoodDark.Mix(art.Ink, 0.1)
	if lit {
		lining = lining.Mix(art.WoodLight, 0.3)
	}
	if label != "" {
		drawLabel(s, &r, label)
	}
	r = r.Pad(3, 1).Shift(0, 1)
	s.Fill(r.Shift(0, 2), radius, art.Lamp.Alpha(0.35))
	s.Shade(r, radius, lining.Mix(art.Ink, 0.45), lining)
	return r
}

// Thing names a hollow beside Start. It returns the room for a few toys, and under them for a control.
func Thing(s *stage.Stage, r geom.Rect, label string) (toys, control geom.Rect) {
	toys = drawHollow(s, r, label, false).Pad(4, 8)
	control = toys.CutBottom(48, 2)
	return toys, control.Middle(min(control.W, 152), control.H)
}

// drawCounter draws toys over their number, which is between a minus and a plus.
// A number that is refused takes the toys' place, and has the reason under it.
func drawCounter(s *stage.Stage, r geom.Rect, label string, id ui.ID, number *ui.Number, draw func(toys geom.Rect)) {
	const key = 36
	problem := number.Check()
	if problem != "" {
		label = ""
	}
	toys, row := Thing(s, r, label)
	if problem == "" {
		draw(toys)
	} else {
		row.Y = toys.Y + 6
		below := geom.R(r.X, row.Bottom()+8, r.W, 100).Pad(5, 0)
		s.Text(s.Say(problem, number.Min, number.Max), below, canvas.Heavy(canvas.Small).In(art.Loss).Centered().AtTop())
	}
	less, more := row.CutLeft(key, 0), row.CutRight(key, 0)
	s.Steps(less.Middle(key, key), row, more.Middle(key, key), id, number)
}

// mostToys is how many pawns or chips a hollow has room for.
const mostToys = 4

// inRow is the middle of one of some toys that stand side by side.
func inRow(r geom.Rect, i, count int) geom.Point {
	return r.Center().Shift(min(30, (r.W-60)/(mostToys-1))*(float64(i)-float64(count-1)/2), 0)
}

// drawPawns draws a pawn for each of the first chairs.
func drawPawns(s *stage.Stage, r geom.Rect, chairs []protocol.Chair) {
	chairs = chairs[:min(mostToys, len(chairs))]
	for i, chair := range chairs {
		s.Sprite(art.Pawn(), geom.Around(inRow(r, i, len(chairs)), 56, 56), art.CharacterColor(chair.Character))
	}
}

// ChipsCounter draws an option that is a number of chips. Only the host can change it.
func ChipsCounter(s *stage.Stage, r geom.Rect, p *Party, key rules.OptionKey) {
	const width = 60
	label, field := s.Kit(p.Table.Game).Options.Number(key)
	draw := func(toys geom.Rect) {
		count := min(mostToys, field.Value)
		for i := range count {
			s.Moving(art.Chip(0), geom.Around(inRow(toys, i, count), width, width*art.ChipHeight), canvas.Posed(1, -0.5))
		}
	}
	if p.May(protocol.Next) {
		drawCounter(s, r, s.Say(label), ui.ID(key), field, draw)
		return
	}
	toys, number := Thing(s, r, s.Say(label))
	draw(toys)
	s.Text(field.Text, number, canvas.Heavy(canvas.Heading).Centered())
}
