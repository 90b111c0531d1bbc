package scene

import (
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// ButtonHeight is the height of a form's or a dialog's buttons.
const ButtonHeight = 52

// Dialog dims the screen, opens a layer on a titled panel, and returns the room under the title.
func (s *Stage) Dialog(name, title string, w, h float64) geom.Rect {
	s.Layer(name)
	s.Fill(s.Bounds.Inset(-2), 0, art.Black.Alpha(0.55))
	panel := s.Bounds.Middle(w, h)
	s.Panel(panel)
	body := panel.Pad(28, 22)
	s.Text(title, body.CutTop(44, 12), canvas.Heavy(canvas.Heading).In(art.Gold).Centered())
	return body
}

// closeButton draws the one button at the foot of a dialog, which it shortens, and reports whether to close it.
func (s *Stage) closeButton(body *geom.Rect, label string) bool {
	r := body.CutBottom(ButtonHeight, 8).Middle(220, ButtonHeight)
	return s.Button(r, ui.Button{ID: "close", Label: label, Main: true}) || s.Take(ui.Back)
}

// Question asks before something is thrown away. Its zero value asks nothing.
type Question struct {
	Title, Detail string
	// Yes is the caption of the button that goes ahead, and calls Then.
	Yes  string
	Then func()
}

// Open reports whether the question awaits its answer.
func (q *Question) Open() bool { return q.Then != nil }

// Frame shows the question while it is open.
func (q *Question) Frame(s *Stage) {
	if !q.Open() {
		return
	}
	body := s.Dialog("question", q.Title, 520, 240)
	buttons := body.CutBottom(ButtonHeight, 12)
	s.Text(q.Detail, body, canvas.Plain(canvas.Body).Centered())
	then := q.Then
	if s.Button(buttons.Cell(0, 2, 1, 14), ui.Button{ID: "no", Label: "Cancel", Key: ui.Back}) {
		*q = Question{}
	}
	if s.Button(buttons.Cell(1, 2, 1, 14), ui.Button{ID: "yes", Label: q.Yes, Main: true}) {
		*q = Question{}
		then()
	}
}
