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
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// settingsTab is a page of Settings.
type settingsTab struct {
	id     ui.ID
	title  lang.Text
	sign   art.Sign
	who    cast.Character
	ground art.Color
	rows   []settingRow
}

// settingRow is a field of the settings, with its sign and the picture that acts it out.
type settingRow struct {
	field any
	sign  art.Sign
	act   func(picture geom.Rect)
}

// settingsPlace is the tab that is open, and the row of it that is acted out.
type settingsPlace struct{ tab, row int }

func (s *Stage) settingsTabs() []settingsTab {
	g := &s.Settings.General
	return []settingsTab{
		{"settings-screen", "Screen (a tab of Settings)", art.SignFullScreen, cast.Frog, art.Azure, []settingRow{
			{&g.FullScreen, art.SignFullScreen, s.actFullScreen},
			{&g.ReducedMotion, art.SignPause, s.actReducedMotion},
			{&g.LargeText, art.SignLetters, s.actLargeText},
		}},
		{"settings-sound", "Sound", art.SignMusic, cast.Fox, art.Meadow, []settingRow{
			{&g.Volume, art.SignSound, s.actSounds},
			{&g.MusicVolume, art.SignMusic, s.actMusic},
			{&g.Voice, art.SignVoice, s.actVoice},
		}},
		{"settings-game", "Game", art.SignGlobe, cast.Panda, art.Peach, []settingRow{
			{&g.Language, art.SignGlobe, s.actLanguage},
			{&g.Speed, art.SignSpeed, s.actSpeed},
			{&g.Theme, art.SignRepeat, s.actTheme},
		}},
	}
}

// SettingsDialog shows the settings while they are open. Each takes effect, and is stored, at once.
func (s *Stage) SettingsDialog() {
	if !s.SettingsOpen {
		s.settingsAt = settingsPlace{}
		return
	}
	body := s.Dialog("settings", s.Say("Settings"), 1210, 696)
	picture := body.CutLeft(math.Round(0.62*body.W-250), 24)
	foot := body.CutBottom(ButtonHeight, 16)
	tabs, strip := s.settingsTabs(), body.CutTop(136, 16)
	for i, tab := range tabs {
		if s.tabCard(strip.Cell(i, len(tabs), 1, 18), tab, i == s.settingsAt.tab) {
			s.settingsAt = settingsPlace{tab: i}
		}
	}
	tab := tabs[s.settingsAt.tab]
	for i, row := range tab.rows {
		place, before := body.Cell(i, 1, len(tab.rows), 10), len(s.Controls)
		s.settingRow(place, row, tab.ground, i == s.settingsAt.row)
		focused := slices.ContainsFunc(s.Controls[before:], func(c inspect.Control) bool { return c.Focused })
		if focused || s.Over(place) && s.Focused() == "" {
			s.settingsAt.row = i
		}
	}
	tab.rows[s.settingsAt.row].act(picture)
	if s.Button(foot.CutRight(220, 12), ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) || s.Take(ui.Back) {
		s.SettingsOpen = false
	}
	if tab.id == "settings-sound" {
		s.voiceAdvice(foot.Pad(0, -10))
	}
}

func (s *Stage) tabCard(r geom.Rect, tab settingsTab, open bool) (picked bool) {
	spot := ui.Spot{ID: tab.id, Label: s.Say(tab.title), Selected: open}
	room, picked := s.Card(r, spot)
	s.Text(spot.Label, room.CutBottom(38, 0), canvas.Heavy(canvas.Lead-2).In(art.Ink).Centered())
	s.Backdrop(room, tab.ground)
	s.Sprite(art.Head(tab.who), geom.Around(room.At(0.32, 0.48), 88, 88), art.White)
	s.Toy(room, tab.sign.Emblem(), 0.76, 0.5, 0.62, 0.12)
	return picked
}

// settingRow draws a setting's sign, its name and its control.
func (s *Stage) settingRow(r geom.Rect, row settingRow, color art.Color, acted bool) {
	all := s.Settings.List()
	words := all[slices.IndexFunc(all, func(listed settings.Setting) bool { return listed.Field == row.field })].Row
	id, name := ui.ID(words.ID), canvas.Heavy(canvas.Lead)
	s.Well(r)
	if acted {
		s.Outline(r, 18, 3, color)
	}
	r = r.Pad(16, 8)
	s.ToyDisc(r.CutLeft(68, 16).Middle(68, 68), row.sign, color, 2)
	beside := func(share float64) geom.Rect {
		place := r.CutRight(share*r.W, 10)
		return place.Middle(place.W, ButtonHeight)
	}
	switch field := row.field.(type) {
	case *bool:
		if s.Switch(r.CutRight(136, 10).Middle(136, ButtonHeight), id, *field) {
			*field = !*field
			s.Remember()
		}
		s.Text(platform.WithSystemKeys(s.Say(words.About)), r.CutBottom(49, 0).Shift(0, 5), canvas.Quiet(canvas.Body-2).AtTop())
		r = r.Shift(0, 6)
	case *int:
		s.volumeSlider(beside(0.66), id, field)
	case *lang.Language:
		s.LanguageButton(beside(0.52))
	case *settings.Theme:
		s.ThemeButton(beside(0.52))
	case *settings.Voice:
		s.voiceButtons(r.CutBottom(48, 2))
	case *settings.Speed:
		s.speedButtons(r.CutBottom(48, 2))
	}
	s.Text(s.Say(words.Label), r, name)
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
	s.Text(s.Say("%.0f%%", float64(*volume)), r.CutRight(84, 2), canvas.Heavy(canvas.Body).Right())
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
