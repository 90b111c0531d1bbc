package stage

import (
	"math"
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
	const gap, rowHeight = 6, 58
	body := s.Dialog("settings", s.Say("Settings"), 1160, 696)
	foot := body.CutBottom(ButtonHeight, 12)
	if s.Button(foot.CutRight(200, 16), ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) || s.Take(ui.Back) {
		s.SettingsOpen = false
	}
	s.voiceAdvice(foot.Pad(8, 0))
	rows := body.CutBottom(4*rowHeight+3*gap, gap+8)
	s.toggles(body)
	// A row has two halves, and the speeds and the voices take both.
	half := func(i int) geom.Rect { return rows.Cell(i, 2, 4, gap) }
	for _, setting := range s.Settings.List() {
		id, label := ui.ID(setting.Row.ID), setting.Row.Label
		switch field := setting.Field.(type) {
		case *lang.Language:
			s.LanguageButton(s.settingRow(half(0), art.SignGlobe, art.Azure, label))
		case *settings.Theme:
			s.ThemeButton(s.settingRow(half(1), art.SignRepeat, art.Mauve, label))
		case *settings.Voice:
			s.voiceButtons(s.settingRow(half(4).Union(half(5)), art.SignVoice, art.Rose, label))
		case *settings.Speed:
			s.speedButtons(s.settingRow(half(6).Union(half(7)), art.SignSpeed, art.Honey, label))
		case *int:
			if field == &s.Settings.Volume {
				s.volumeSlider(s.settingRow(half(2), art.SignSound, art.Meadow, label), id, field)
			} else if field == &s.Settings.MusicVolume {
				s.volumeSlider(s.settingRow(half(3), art.SignMusic, art.Peach, label), id, field)
			}
		}
	}
}

// settingRow draws a setting's sign and name, and returns the place of its control.
func (s *Stage) settingRow(r geom.Rect, sign art.Sign, color art.Color, label lang.Text) geom.Rect {
	s.Well(r)
	r = r.Pad(10, 5)
	s.Badge(r.CutLeft(r.H, 10), sign, color)
	s.Text(s.Say(label), r.CutLeft(min(170, s.Bounds.W/7.5), 6), canvas.Heavy(canvas.Body))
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
	nearest := func(volume int) int { return (volume + notch/2) / notch * notch }
	slid := nearest(s.Slider(r, id, *volume, settings.MaxVolume, notch))
	if slid == nearest(*volume) {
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
	pictures := []func(r geom.Rect, on bool){s.actFullScreen, s.actReducedMotion, s.actLargeText}
	all := slices.DeleteFunc(s.Settings.List(), func(setting settings.Setting) bool {
		_, isSwitch := setting.Field.(*bool)
		return !isSwitch || setting.Row.Label == ""
	})
	for i, setting := range all {
		on, _ := setting.Field.(*bool)
		card := s.Paper(r.Cell(i, len(all), 1, 14), art.Ivory)
		about := platform.WithSystemKeys(s.Say(setting.Row.About))
		style := canvas.Plain(canvas.Small).In(art.Well).Centered()
		s.Text(about, card.CutBottom(math.Round(geom.Clamp(400-card.W, 30, 48)), -2).Pad(-3, 0), style)
		row := card.CutBottom(48, 6).Pad(4, 0)
		if s.Switch(row.CutRight(112, 4).Pad(0, 2), ui.ID(setting.Row.ID), *on) {
			*on = !*on
			s.Remember()
		}
		s.Text(s.Say(setting.Row.Label), row, canvas.Heavy(canvas.Body+2).In(art.Ink))
		pictures[i%len(pictures)](card, *on)
	}
}

// actFullScreen shows a frog in a window on a monitor, or filling it.
func (s *Stage) actFullScreen(r geom.Rect, on bool) {
	s.Backdrop(r, art.Azure)
	monitor := r.Middle(min(r.W*0.8, r.H*1.3), r.H*0.76).Shift(0, -0.05*r.H)
	s.Fill(geom.Around(monitor.At(0.5, 1.04), 0.14*monitor.W, 0.14*r.H), 0, art.Ink)
	s.Fill(geom.Around(r.At(0.5, 0.92), 0.44*monitor.W, 0.06*r.H), 6, art.Ink)
	s.Fill(monitor, 18, art.Ink)
	window, frog := monitor.Inset(5), render.Figure{Who: cast.Frog, Mood: art.Delighted}
	if !on {
		s.Shade(window, 13, art.Raised, art.Well)
		window, frog.Mood = window.Pad(0.14*window.W, 0.05*window.H), art.Hopeful
	}
	s.Vignette(window, art.Honey, frog)
}

// actReducedMotion shows a koala that juggles dice, or sleeps beside them.
func (s *Stage) actReducedMotion(r geom.Rect, on bool) {
	koala := render.Figure{Who: cast.Koala, Mood: art.Delighted}
	if on {
		koala.Mood = art.Asleep
	}
	s.Vignette(r, art.Meadow, koala)
	for i, face := range []byte("LR") {
		side := float64(2*i - 1)
		if on {
			s.Toy(r, art.FlatDie(face), 0.5+0.35*side, 0.72, 0.26, 0)
		} else {
			s.Toy(r, art.FlatDie(face), 0.5+0.35*side, 0.34+0.1*side, 0.26, 0.5*side)
		}
	}
}

// actLargeText shows an owl that peers at a small letter, or is glad of a large one.
func (s *Stage) actLargeText(r geom.Rect, on bool) {
	owl, size := render.Figure{Who: cast.Owl, Mood: art.Hopeful, Look: geom.Pt(1, 0)}, 0.34
	if on {
		owl.Mood, size = art.Delighted, 0.56
	}
	s.Vignette(r, art.Peach, owl)
	s.Toy(r, art.SignLetters.Emblem(), 0.83, 0.84-size*0.45, size, 0.08)
}
