package stage

import (
	"slices"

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
	const rowHeight, rowGap, frameHeight = 57, 6, 164
	rows := slices.DeleteFunc(s.Settings.List(), func(setting settings.Setting) bool { return setting.Row.Label == "" })
	body := s.Dialog("settings", s.Say("Settings"), 760, frameHeight+float64(len(rows))*(rowHeight+rowGap))
	if s.CloseButton(&body, s.Say("Done")) {
		s.SettingsOpen = false
	}
	for _, setting := range rows {
		r := body.CutTop(rowHeight, rowGap)
		s.Fill(r, 18, art.Well.Alpha(0.45))
		r = r.Pad(16, 7)
		s.Text(s.Say(setting.Row.Label), r.CutLeft(220, 10), canvas.Heavy(canvas.Lead).Outlined())
		s.settingControl(r, setting)
	}
}

func (s *Stage) settingControl(r geom.Rect, setting settings.Setting) {
	id := ui.ID(setting.Row.ID)
	switch field := setting.Field.(type) {
	case *bool:
		s.toggle(r, id, field, setting.Row.About)
	case *int:
		s.volumeSlider(r, id, field)
	case *settings.Speed:
		s.speedButtons(r)
	case *lang.Language:
		s.LanguageButton(r)
	case *settings.Theme:
		s.ThemeButton(r)
	}
}

func (s *Stage) speedButtons(r geom.Rect) {
	speeds := settings.Speeds()
	for i, speed := range speeds {
		b := ui.Button{ID: ui.ID(speed), Label: s.Say(speed.Title()), Selected: speed == s.Settings.Speed}
		if s.Button(r.Cell(i, len(speeds), 1, 8), b) {
			s.setSpeed(speed)
		}
	}
}

// volumeSlider also ends a mute when it is moved.
func (s *Stage) volumeSlider(r geom.Rect, id ui.ID, volume *int) {
	const notch = 5
	s.Text(s.Say("%.0f%%", float64(*volume)), r.CutRight(70, 8), canvas.Heavy(canvas.Lead).Right())
	slid := s.Slider(r, id, *volume, settings.MaxVolume, notch) / notch * notch
	if slid == *volume/notch*notch {
		return
	}
	*volume = slid
	s.setMuted(false)
	if volume == &s.Settings.Volume { // The music is its own sample.
		s.Play(cue.Chip)
	}
}

func (s *Stage) toggle(r geom.Rect, id ui.ID, on *bool, about lang.Text) {
	if s.Switch(r.CutLeft(96, 14), id, *on) {
		*on = !*on
		s.Remember()
	}
	s.Text(platform.WithSystemKeys(s.Say(about)), r, canvas.Quiet(canvas.Body))
}
