package scene

import (
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// Front divides the start screen of a game.
type Front struct {
	// Lesson is for the title, a demonstration and the instructions; Form for the set-up.
	Lesson, Form, Buttons geom.Rect
}

// Front starts a game's start screen.
func (s *Stage) Front(name string) Front {
	s.Layer(name)
	s.Felt(s.Bounds)
	r := s.Bounds.Middle(min(s.Bounds.W-56, 1180), min(s.Bounds.H-48, 780))
	top := r.CutTop(40, 12)
	s.MuteButton(top.CutRight(48, 8))
	f := Front{Lesson: r.CutLeft(r.W*0.37, 20), Buttons: r.CutBottom(ButtonHeight+4, 12)}
	s.Panel(r)
	f.Form = r.Pad(18, 14)
	return f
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
