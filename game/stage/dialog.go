package stage

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// ButtonHeight is the height of a form's or a dialog's buttons.
const ButtonHeight = 52

// Dialog dims the screen, opens a layer on a titled panel, and returns the room under the title.
func (s *Stage) Dialog(name, title string, w, h float64) geom.Rect {
	s.Layer(name)
	s.Fill(s.Bounds.Inset(-2), 0, art.Night.Alpha(0.62))
	panel := s.Bounds.Middle(w, h)
	s.Pop(panel.Center(), s.popShare())
	s.Panel(panel)
	s.banner(panel, title)
	body := panel.Pad(28, 22)
	body.CutTop(44, 12)
	return body
}

// popShare is how much larger than its size a dialog is, as it springs open.
func (s *Stage) popShare() float64 {
	const seconds, smallest = 0.22, -0.16
	left := 1 - s.LayerSeconds()/seconds
	if left <= 0 || s.Settings.ReducedMotion || s.Instant() {
		return 0
	}
	return smallest * left * left * (3*left - 2)
}

// banner draws a title on a sign that hangs over a panel's top edge.
func (s *Stage) banner(panel geom.Rect, title string) {
	const margin = 36
	sign := geom.R(panel.X+24, panel.Y-18, panel.W-48, 70)
	style, room := canvas.Heavy(36).Outlined().Centered(), sign.Pad(margin, 8).Shift(0, -4)
	s.Pill(sign.Middle(max(220, s.Measure(title, room, style).W+2*margin), sign.H), art.Berry, 6)
	s.Text(title, room, style)
}

// CloseButton draws the one button at the foot of a dialog, which it shortens, and reports whether to close it.
func (s *Stage) CloseButton(body *geom.Rect, label string) bool {
	r := body.CutBottom(ButtonHeight, 10).Middle(220, ButtonHeight)
	return s.Button(r, ui.Button{ID: "close", Label: label, Main: true}) || s.Take(ui.Back)
}
