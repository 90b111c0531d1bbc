package stage

import (
	"slices"

	"lcr/internal/files/settings"
	"lcr/internal/night/cast"
	"lcr/internal/platform"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// SettingsDialog shows the settings while they are open. Each takes effect, and is stored, at once.
func (s *Stage) SettingsDialog() {
	if !s.SettingsOpen {
		return
	}
	const gap, rowHeight = 12, 72
	body := s.Dialog("settings", s.Say("Settings"), 1100, 690)
	if s.CloseButton(&body, s.Say("Done")) {
		s.SettingsOpen = false
	}
	body.H -= 4
	rows := body.CutTop(3*rowHeight+2*gap, gap+2)
	// A row has two halves, and the speeds take both.
	half := func(i int) geom.Rect { return rows.Cell(i, 2, 3, gap) }
	for _, setting := range s.Settings.List() {
		id, label := ui.ID(setting.Row.ID), setting.Row.Label
		switch field := setting.Field.(type) {
		case *lang.Language:
			s.LanguageButton(s.settingRow(half(0), art.SignGlobe, art.Azure, label))
		case *settings.Theme:
			s.ThemeButton(s.settingRow(half(1), art.SignRepeat, art.Mauve, label))
		case *settings.Speed:
			s.speedButtons(s.settingRow(half(4).Union(half(5)), art.SignSpeed, art.Honey, label))
		case *int:
			if field == &s.Settings.Volume {
				s.volumeSlider(s.settingRow(half(2), art.SignSound, art.Meadow, label), id, field)
			} else if field == &s.Settings.MusicVolume {
				s.volumeSlider(s.settingRow(half(3), art.SignMusic, art.Peach, label), id, field)
			}
		}
	}
	s.toggles(body)
}

// settingRow draws a setting's sign and name, and returns the place of its control.
func (s *Stage) settingRow(r geom.Rect, sign art.Sign, color art.Color, label lang.Text) geom.Rect {
	s.Well(r)
	r = r.Pad(12, 11)
	s.Badge(r.CutLeft(r.H, 10), sign, color)
	s.Text(s.Say(label), r.CutLeft(min(160, s.Bounds.W/8), 6), canvas.Heavy(canvas.Body))
	return r
}

func (s *Stage) speedButtons(r geom.Rect) {
	speeds := settings.Speeds()
	for i, speed := range speeds {
		spot := ui.Spot{ID: ui.ID(speed), Label: s.Say(speed.Title()), Selected: speed == s.Settings.Speed}
		if s.Choice(r.Cell(i, len(speeds), 1, 8), spot) {
			s.setSpeed(speed)
		}
	}
}

// volumeSlider also ends a mute when it is moved.
func (s *Stage) volumeSlider(r geom.Rect, id ui.ID, volume *int) {
	const notch = 5
	s.Text(s.Say("%.0f%%", float64(*volume)), r.CutRight(64, 2), canvas.Quiet(canvas.Small).Right())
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

// toggles draws a card for each setting that is on or off. Its character acts the setting out.
func (s *Stage) toggles(r geom.Rect) {
	looks := []struct {
		color  art.Color
		who    cast.Character
		moodOn art.Mood
		sign   art.Sign
	}{
		{art.Azure, cast.Frog, art.Delighted, art.SignFullScreen},
		{art.Meadow, cast.Koala, art.Asleep, art.SignPause},
		{art.Peach, cast.Owl, art.Delighted, art.SignLetters},
	}
	all := slices.DeleteFunc(s.Settings.List(), func(setting settings.Setting) bool {
		_, isSwitch := setting.Field.(*bool)
		return !isSwitch || setting.Row.Label == ""
	})
	for i, setting := range all {
		on, _ := setting.Field.(*bool)
		look, card := looks[i%len(looks)], s.Paper(r.Cell(i, len(all), 1, 12), art.Ivory)
		figure := render.Figure{Who: look.who}
		if *on {
			figure.Mood = look.moodOn
		}
		about := platform.WithSystemKeys(s.Say(setting.Row.About))
		s.Text(about, card.CutBottom(46, 0), canvas.Plain(canvas.Small).In(art.Well).Centered().AtTop())
		s.Text(s.Say(setting.Row.Label), card.CutBottom(36, 2), canvas.Heavy(canvas.Body+2).In(art.Ink).Centered())
		side := card.CutRight(116, 6)
		s.Vignette(card, look.color, figure)
		if s.Switch(side.CutBottom(46, 8), ui.ID(setting.Row.ID), *on) {
			*on = !*on
			s.Remember()
		}
		s.Badge(side.Inset(4), look.sign, look.color)
	}
}
