package scene

import (
	"lcr/internal/art"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// Front divides the start screen of a game.
type Front struct {
	// Lesson is for the title, a demonstration and the instructions; Form for the set-up.
	Lesson, Form, Buttons geom.Rect
}

// Front starts a game's start screen.
func (s *Stage) Front(game rules.GameID) Front {
	s.Layer(string(game) + "-setup")
	s.Felt(s.Bounds)
	r := s.Bounds.Middle(min(s.Bounds.W-56, 1180), min(s.Bounds.H-48, 780))
	top := r.CutTop(40, 12)
	for _, kit := range s.Kits {
		if s.Button(top.CutLeft(136, 8), ui.Button{ID: ui.ID("tab-" + kit.ID), Label: kit.Tab, Selected: kit.ID == game}) {
			s.Scene = kit.Front
		}
	}
	s.MuteButton(top.CutRight(48, 8))
	f := Front{Lesson: r.CutLeft(r.W*0.37, 20), Buttons: r.CutBottom(ButtonHeight+4, 12)}
	s.Panel(r)
	f.Form = r.Pad(18, 14)
	return f
}

// Lesson draws a game's title, its gist and a legend of which one line may be
// lit, and returns the room that is left for a demonstration.
func (s *Stage) Lesson(r geom.Rect, title, gist string, legend []Topic, lit int) geom.Rect {
	s.Text(title, r.CutTop(56, 0), canvas.Heavy(canvas.Display).In(art.Gold).Centered())
	s.Text(gist, r.CutTop(52, 8), canvas.Plain(canvas.Body).Centered())
	lines := r.CutBottom(48*float64(len(legend)), 8)
	for i, line := range legend {
		row, style := lines.Cell(i, 1, len(legend), 4), canvas.Plain(canvas.Lead)
		if i == lit {
			s.Fill(row, 10, art.Well.Alpha(0.55))
			style = style.In(art.Gold)
		}
		row = row.Pad(8, 4)
		s.Sprite(line.Picture, row.CutLeft(row.H, 12), art.White)
		s.Text(line.Text, row, style)
	}
	return r.Middle(r.W, min(r.H, 320))
}

// FrontButtons draws Start, How to play and Quit, and reports which of the
// first two was pressed. Start goes to the field that refused returns, if any.
func (s *Stage) FrontButtons(r geom.Rect, refused func() ui.ID) (start, help bool) {
	quit, how := r.CutRight(r.W*0.2, 12), r.CutRight(r.W*0.36, 12)
	if start = s.Button(r, ui.Button{ID: "start", Label: "Start", Main: true}); start {
		if field := refused(); field != "" {
			start = false
			s.Focus(field)
			s.Play(cue.Refuse)
		}
	}
	help = s.Button(how, ui.Button{ID: "how", Label: "How to play"})
	if s.Button(quit, ui.Button{ID: "quit", Label: "Quit"}) {
		s.Done = true
	}
	if s.Take(ui.Back) {
		s.Focus("")
	}
	return start, help
}

// LabelledHeight is the height of a labelled field with the room for its problem.
const LabelledHeight = 24 + 40 + ui.ProblemHeight

// Labelled draws a label at the top of a cell, and returns the place of its field.
func (s *Stage) Labelled(cell geom.Rect, label string) geom.Rect {
	s.Text(label, cell.CutTop(22, 2), canvas.Heavy(canvas.Body))
	return cell.CutTop(40, 0)
}
