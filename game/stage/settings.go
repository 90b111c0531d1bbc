package stage

import (
	"lcr/internal/files/settings"
	"lcr/internal/platform"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// SettingsDialog shows the settings while they are open. Each takes effect, and is stored, at once.
func (s *Stage) SettingsDialog() {
	if !s.SettingsOpen {
		return
	}
	body := s.Dialog("settings", s.Say("Settings"), 760, 668)
	if s.CloseButton(&body, s.Say("Done")) {
		s.SettingsOpen = false
	}
	row := func(label lang.Text) geom.Rect {
		r := body.CutTop(57, 6)
		s.Fill(r, 18, art.Well.Alpha(0.45))
		r = r.Pad(16, 7)
		s.Text(s.Say(label), r.CutLeft(220, 10), canvas.Heavy(canvas.Lead).Outlined())
		return r
	}
	s.LanguageButton(row("Language"))
	if s.volumeSlider(row("Sounds"), "volume", &s.Settings.Volume) {
		s.Play(cue.Chip)
	}
	s.volumeSlider(row("Music"), "music-volume", &s.Settings.MusicVolume)
	speeds := row("Speed")
	for i, speed := range settings.Speeds() {
		b := ui.Button{ID: ui.ID(speed), Label: s.Say(speed.Title()), Selected: speed == s.Speed}
		if s.Button(speeds.Cell(i, 4, 1, 8), b) {
			s.setSpeed(speed)
		}
	}
	s.toggle(row("Full screen"), "full-screen", &s.Settings.FullScreen, platform.WithSystemKeys(s.Say("F11 at any time")))
	s.toggle(row("Reduced motion"), "reduced-motion", &s.Settings.ReducedMotion, s.Say("Nothing tumbles, flies or falls"))
	s.toggle(row("Large text"), "large-text", &s.Settings.LargeText, s.Say("As large as its place allows"))
	s.ThemeButton(row("Lotto theme"))
}

// volumeSlider reports whether it was moved, which also ends a mute.
func (s *Stage) volumeSlider(r geom.Rect, id ui.ID, volume *int) bool {
	const most, notch = 100, 5
	s.Text(s.Say("%.0f%%", float64(*volume)), r.CutRight(70, 8), canvas.Heavy(canvas.Lead).Right())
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
