package scene

import (
	"fmt"

	"lcr/internal/art"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/platform"
	"lcr/internal/settings"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// SettingsDialog shows the settings while they are open. Each takes effect, and is stored, at once.
func (s *Stage) SettingsDialog() {
	if !s.settingsOpen {
		return
	}
	body := s.Dialog("settings", "Settings", 720, 612)
	if s.closeButton(&body, "Done") {
		s.settingsOpen = false
	}
	row := func(label string) geom.Rect {
		r := body.CutTop(58, 6)
		s.Fill(r, 18, art.Well.Alpha(0.45))
		r = r.Pad(16, 7)
		s.Text(label, r.CutLeft(200, 10), canvas.Heavy(canvas.Lead).Outlined())
		return r
	}
	if s.volumeSlider(row("Sounds"), "volume", &s.Settings.Volume) {
		s.Play(cue.Chip)
	}
	s.volumeSlider(row("Music"), "music-volume", &s.Settings.MusicVolume)
	speeds := row("Speed")
	for i, speed := range settings.Speeds() {
		b := ui.Button{ID: ui.ID(speed), Label: Capital(string(speed)), Selected: speed == s.Speed}
		if s.Button(speeds.Cell(i, 4, 1, 8), b) {
			s.setSpeed(speed)
		}
	}
	s.toggle(row("Full screen"), "full-screen", &s.Settings.FullScreen, platform.WithSystemKeys("F11 at any time"))
	s.toggle(row("Reduced motion"), "reduced-motion", &s.Settings.ReducedMotion, "Nothing tumbles, flies or falls")
	s.toggle(row("Large text"), "large-text", &s.Settings.LargeText, "As large as its place allows")
	s.ThemeButton(row("Lotto theme"))
}

// volumeSlider reports whether it was moved, which also ends a mute.
func (s *Stage) volumeSlider(r geom.Rect, id ui.ID, volume *int) bool {
	const most, notch = 100, 5
	s.Text(fmt.Sprint(*volume, "%"), r.CutRight(62, 8), canvas.Heavy(canvas.Lead).Right())
	slid := s.Slider(r, id, *volume, most, notch) / notch * notch
	if slid == *volume/notch*notch {
		return false
	}
	*volume = slid
	s.setMuted(false)
	return true
}

func (s *Stage) toggle(r geom.Rect, id ui.ID, on *bool, about string) {
	if s.Switch(r.CutLeft(96, 14), id, *on) {
		*on = !*on
		s.Remember()
	}
	s.Text(about, r, canvas.Quiet(canvas.Body))
}
