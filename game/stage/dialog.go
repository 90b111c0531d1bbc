package stage

import (
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/render"
)

// ButtonHeight is the height of a form's or a dialog's buttons.
const ButtonHeight = 58

// DialogRim is how much of a dialog's height its frame and title take.
const DialogRim = 116

// Dialog dims the screen, opens a layer on a titled panel, and returns the room under the title.
// The panel is no larger than the window allows.
func (s *Stage) Dialog(name, title string, w, h float64) geom.Rect {
	s.Layer(name)
	s.Fill(s.Bounds.Inset(-2), 0, art.Night.Alpha(0.88))
	panel := s.Bounds.Middle(min(w, s.Bounds.W-24), min(h, s.Bounds.H-24))
	s.Pop(panel.Center(), s.popShare())
	return s.Titled(panel, title)
}

// Titled draws a panel with a title, and returns the room under the title.
func (s *Stage) Titled(panel geom.Rect, title string) geom.Rect {
	s.Panel(panel)
	if title != "" {
		s.Ribbon(geom.R(panel.X, panel.Y-8, panel.W, 72).Pad(24, 0), title)
	}
	body := panel.Pad(30, 28)
	body.CutTop(DialogRim-2*28, 0)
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

// CloseButton draws a gold button at the foot of a dialog, which it shortens, and reports whether to close the dialog.
func (s *Stage) CloseButton(body *geom.Rect, label string) bool {
	return s.footButton(body, ui.Button{ID: "close", Label: label, Main: true})
}

// BackButton is CloseButton for Back and Cancel, which are never gold.
func (s *Stage) BackButton(body *geom.Rect, label string) bool {
	return s.footButton(body, ui.Button{ID: "close", Label: label}) || s.Take(ui.Confirm)
}

func (s *Stage) footButton(body *geom.Rect, b ui.Button) bool {
	return s.Button(body.CutBottom(ButtonHeight, 10).Middle(240, ButtonHeight), b) || s.Take(ui.Back)
}

// Message is a dialog in which a character says something.
type Message struct {
	Name, Title, Text string
	Teller            render.Figure
	// Below is the height of what the caller draws between the words and the buttons.
	Below float64
}

// Tell opens a message's dialog, and returns the room under its words.
func (s *Stage) Tell(m Message) geom.Rect {
	const picture, gap = 256, 16
	body := s.Dialog(m.Name, m.Title, 860, DialogRim+picture+gap+m.Below+ButtonHeight+10)
	top := body.CutTop(min(picture, body.H-m.Below-ButtonHeight-gap), gap)
	if m.Text == "" {
		s.Star(top, m.Teller)
		return body
	}
	m.Teller.Look = geom.Pt(0.7, 0)
	s.Star(top.CutLeft(top.H*0.8, 34), m.Teller)
	s.Bubble(top, m.Text)
	return body
}

// Owl is the character who speaks for the program.
func Owl(mood art.Mood) render.Figure { return render.Figure{Who: cast.Owl, Mood: mood} }
