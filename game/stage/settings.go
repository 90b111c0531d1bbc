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

// settingsTab is a page of Settings.
type settingsTab struct {
	id    ui.ID
	title lang.Text
	sign  art.Sign
	cards []settingCard
}

// settingCard is a field of the settings, with the picture that acts it out.
type settingCard struct {
	field any
	act   func(picture geom.Rect)
}

func (s *Stage) settingsTabs() []settingsTab {
	g := &s.Settings.General
	return []settingsTab{
		{"settings-screen", "Screen (a tab of Settings)", art.SignFullScreen, []settingCard{
			{&g.FullScreen, s.actFullScreen},
			{&g.ReducedMotion, s.actReducedMotion},
			{&g.LargeText, s.actLargeText},
		}},
		{"settings-sound", "Sound", art.SignMusic, []settingCard{
			{&g.Volume, s.actSounds},
			{&g.MusicVolume, s.actMusic},
			{&g.Voice, s.actVoice},
		}},
		{"settings-game", "Game", art.SignGlobe, []settingCard{
			{&g.Language, s.actLanguage},
			{&g.Speed, s.actSpeed},
			{&g.Theme, s.actTheme},
		}},
	}
}

// SettingsDialog shows the settings while they are open. Each takes effect, and is stored, at once.
func (s *Stage) SettingsDialog() {
	if !s.SettingsOpen {
		s.settingsTab = 0
		return
	}
	body := s.Dialog("settings", s.Say("Settings"), 1210, 696).Pad(8, 4)
	foot, tabs := body.CutBottom(ButtonHeight, 20), s.settingsTabs()
	done, strip := foot.CutRight(220, 40), foot.CutLeft(min(foot.W, 640), 0)
	s.Groove(strip)
	for i, tab := range tabs {
		if s.tabButton(strip.Cell(i, len(tabs), 1, 0), tab, i == s.settingsTab) {
			s.settingsTab = i
		}
	}
	cards := tabs[s.settingsTab].cards
	for i, card := range cards {
		s.settingCard(body.Cell(i, len(cards), 1, 20), card)
	}
	if s.Button(done, ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) || s.Take(ui.Back) {
		s.SettingsOpen = false
	}
}

func (s *Stage) tabButton(r geom.Rect, tab settingsTab, open bool) (picked bool) {
	spot, style := ui.Spot{ID: tab.id, Label: s.Say(tab.title), Selected: open}, canvas.Heavy(canvas.Body).In(art.Lilac).Centered()
	t := s.Touch(r, spot)
	s.FocusRing(r, r.H/2, t)
	if open {
		s.Gloss(s.Pill(r, art.Mint, 0), 0.5)
		style.Color = art.Ink
	} else if t.Hover {
		style.Color = art.Gold
	}
	words := r.Pad(14, 2)
	words.CutLeft(38, 0)
	s.Sprite(tab.sign.Sprite(), geom.R(s.Text(spot.Label, words, style).X-38, r.Center().Y-15, 30, 30), style.Color)
	if t.Clicked {
		s.Play(cue.Button)
	}
	return t.Clicked
}

// settingCard draws a setting's picture, over its name and its control.
func (s *Stage) settingCard(r geom.Rect, card settingCard) {
	all := s.Settings.List()
	words := all[slices.IndexFunc(all, func(listed settings.Setting) bool { return listed.Field == card.field })].Row
	id := ui.ID(words.ID)
	r = s.Paper(r, art.Cream)
	r.CutBottom(3, 0)
	cloth := r.CutBottom(156, 0)
	card.act(r)
	s.Cloth(r, cloth.H)
	s.Text(s.Say(words.Label), cloth.CutTop(46, 0).Shift(0, -17), canvas.Heavy(canvas.Heading).Outlined().Centered())
	controls := cloth.Pad(14, 1).Shift(0, -12)
	switch field := card.field.(type) {
	case *bool:
		if s.Switch(controls.CutBottom(54, 4).Middle(140, 54), id, *field) {
			*field = !*field
			s.Remember()
		}
		s.Text(platform.WithSystemKeys(s.Say(words.About)), controls, canvas.Plain(canvas.Small+2).In(art.Mint).Centered())
	case *int:
		s.volumeSlider(controls, id, field)
	case *lang.Language:
		s.LanguageButton(controls.Middle(min(controls.W, 280), ButtonHeight))
	case *settings.Theme:
		s.ThemeButton(controls.Middle(min(controls.W, 280), ButtonHeight))
	case *settings.Voice:
		s.voiceButtons(controls)
		s.voiceAdvice(r.CutBottom(r.H/2, 0).Inset(10))
	case *settings.Speed:
		s.speedButtons(controls)
	}
}

func (s *Stage) speedButtons(r geom.Rect) {
	speeds := settings.Speeds()
	for i, speed := range speeds {
		spot := ui.Spot{ID: ui.ID(speed), Label: s.Say(speed.Title()), Selected: speed == s.Settings.Speed}
		if s.Choice(r.Cell(i, 2, 2, 10), spot) {
			s.setSpeed(speed)
		}
	}
}

// volumeSlider also ends a mute when it is moved.
func (s *Stage) volumeSlider(r geom.Rect, id ui.ID, volume *int) {
	const notch = 5
	level := s.Say("%.0f%%", float64(*volume))
	if s.Settings.Muted {
		level = s.Say("Muted")
	}
	s.Text(level, r.CutTop(r.H-ButtonHeight, 0), canvas.Heavy(canvas.Lead).In(art.Gold).Centered())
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
