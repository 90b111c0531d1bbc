package stage

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Bars divides the window of a game in progress. The room fills all of it.
type Bars struct {
	// Board is all that is above the foot. Only its top corners are covered, each by CornerWidth of Top.
	Board geom.Rect
	// Top has the small buttons; Bottom, the foot, has the sentence and the main one.
	Top, Bottom geom.Rect
}

// CornerWidth is how far the small buttons reach in from either end of Bars.Top.
const CornerWidth = 240

// Bars lays the window out.
func (s *Stage) Bars() Bars {
	r := s.Bounds.Pad(14, 12)
	bottom := r.CutBottom(62, 2)
	return Bars{Board: r, Top: geom.R(r.X, r.Y, r.W, 42), Bottom: bottom}
}

// Below is all that is under the small buttons.
func (b Bars) Below() geom.Rect {
	r := b.Board.Union(b.Bottom)
	r.CutTop(b.Top.H, 8)
	return r
}

// MuteButton draws the button that turns the sound off and on.
func (s *Stage) MuteButton(r geom.Rect) {
	b := ui.Button{ID: "mute", Label: s.Say("Sound on"), Sign: art.SignSound, SignOnly: r.W < 2*r.H}
	if s.Settings.Muted || s.Sound.Silent() {
		b.Label, b.Sign = s.Say("Muted"), art.SignMuted
	}
	if s.Button(r, b) {
		s.ToggleMute()
	}
}

// ToggleMute turns the sound off or on, or says why there is none.
func (s *Stage) ToggleMute() {
	s.setMuted(!s.Settings.Muted)
	if s.Sound.Silent() {
		s.Notify("No sound device was found, so the game plays silently.")
	}
}

// SpeedButton draws the button that steps through the speeds.
func (s *Stage) SpeedButton(r geom.Rect) {
	if s.Button(r, ui.Button{ID: "speed", Label: s.Say(s.Settings.Speed.Title()), Sign: art.SignSpeed, Key: ui.Faster}) {
		s.NextSpeed()
	}
}

// Sentence draws what just happened, over what is awaited. Either may be empty.
func (s *Stage) Sentence(r geom.Rect, said, awaited string) {
	size := float64(canvas.Heading - 2)
	if said != "" && awaited != "" {
		size = canvas.Lead + 1
		s.Text(said, r.CutTop(r.H/2, 0), canvas.Heavy(size).Outlined().Centered())
	} else {
		s.Text(said, r, canvas.Heavy(size).Outlined().Centered())
	}
	s.Text(awaited, r, canvas.Heavy(size).In(art.Gold).Outlined().Centered())
}
