package scene

import (
	"fmt"

	"lcr/internal/art"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/settings"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// SettingsDialog shows the settings while they are open. Each takes effect, and is stored, at once.
func (s *Stage) SettingsDialog() {
	if !s.settingsOpen {
		return
	}
	body := s.Dialog("settings", "Settings", 660, 520)
	if s.closeButton(&body, "Done") {
		s.settingsOpen = false
	}
	row := func(label string) geom.Rect {
		r := body.CutTop(44, 14)
		s.Text(label, r.CutLeft(190, 10), canvas.Heavy(canvas.Body))
		return r
	}
	s.volumeSlider(row("Volume"))
	speeds := row("Speed")
	for i, speed := range settings.Speeds() {
		b := ui.Button{ID: ui.ID(speed), Label: Capital(string(speed)), Selected: speed == s.Speed}
		if s.Button(speeds.Cell(i, 4, 1, 8), b) {
			s.setSpeed(speed)
		}
	}
	s.toggle(row("Full screen"), "full-screen", &s.Settings.FullScreen, "F11 at any time")
	s.toggle(row("Reduced motion"), "reduced-motion", &s.Settings.ReducedMotion, "Nothing tumbles, flies or falls")
	s.toggle(row("Large text"), "large-text", &s.Settings.LargeText, "As large as its place allows")
	s.ThemeButton(row("Lotto theme"))
}

func (s *Stage) volumeSlider(r geom.Rect) {
	const most, notch = 100, 5
	s.Text(fmt.Sprint(s.Settings.Volume, "%"), r.CutRight(56, 8), canvas.Plain(canvas.Body).Right())
	volume := s.Slider(r, "volume", s.Settings.Volume, most, notch) / notch * notch
	if volume != s.Settings.Volume/notch*notch {
		s.Settings.Volume = volume
		s.setMuted(false)
		s.Play(cue.Chip)
	}
}

func (s *Stage) toggle(r geom.Rect, id ui.ID, on *bool, about string) {
	b := ui.Button{ID: id, Label: "Off"}
	if *on {
		b = ui.Button{ID: id, Label: "On", Sign: art.SignCheck, Selected: true}
	}
	if s.Button(r.CutLeft(96, 14), b) {
		*on = !*on
		s.Remember()
	}
	s.Text(about, r, canvas.Quiet(canvas.Small))
}
