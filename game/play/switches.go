package play

import (
	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Switches are what a player can change in mid-game. Their buttons are in the
// pause menu, and their keys work at the table too.
type Switches struct {
	// Auto is nil where there is no Auto-roll.
	Auto *bool
	// Speed and Odds say whether the game has them.
	Speed, Odds bool

	// speedFor is how much longer a speed that was changed by its key is named.
	speedFor float64
}

func (w *Switches) takeKeys(s *stage.Stage) {
	const naming = 1.5
	if w.Auto != nil && s.Take(ui.AutoRoll) {
		*w.Auto = !*w.Auto
	}
	if w.Odds && s.Take(ui.Odds) {
		s.ToggleOdds()
	}
	w.speedFor -= s.Seconds
	if w.Speed && s.Take(ui.Faster) {
		s.NextSpeed()
		w.speedFor = naming
	}
}

// signs show, at the left of a strip, what is on that a player might not expect. A press turns each off.
func (w *Switches) signs(s *stage.Stage, r *geom.Rect) {
	if s.Settings.Muted {
		s.MuteButton(r.CutLeft(r.H, 8))
	}
	stop := ui.Button{ID: "auto", Label: s.Say("Stop Auto-roll"), Sign: art.SignRepeat, Selected: true}
	stop.SignOnly = r.X-s.Bars().Top.X > 1.5*r.H // Two round buttons leave no room for its words.
	if w.Auto != nil && *w.Auto && s.Button(r.CutLeft(s.Bars().Top.X+stage.CornerWidth-r.X, 8), stop) {
		*w.Auto = false
	}
	if w.speedFor > 0 {
		below := geom.R(s.Bars().Top.Right()-stage.CornerWidth, r.Bottom()+8, stage.CornerWidth, 34)
		s.Text(s.Say("Speed: %s", s.Settings.Speed.Title()), below, canvas.Heavy(canvas.Lead).Outlined().Right())
	}
}

// keys are the switches in the pause menu.
func (w *Switches) keys(s *stage.Stage) (keys []stage.RoundKey) {
	add := func(b ui.Button, state string, do func()) {
		b.Tint = art.Mauve
		keys = append(keys, stage.RoundKey{Action: stage.Action{Button: b, Do: do}, State: state})
	}
	toggle := func(b ui.Button, do func()) {
		if b.Selected {
			add(b, s.Say("On"), do)
		} else {
			add(b, s.Say("Off"), do)
		}
	}
	if w.Auto != nil {
		auto := ui.Button{ID: "auto", Label: s.Say("Auto-roll"), Sign: art.SignBot, Key: ui.AutoRoll, Selected: *w.Auto}
		toggle(auto, func() { *w.Auto = !*w.Auto })
	}
	if w.Speed {
		speed := ui.Button{ID: "speed", Label: s.Say("Speed"), Sign: art.SignSpeed, Key: ui.Faster}
		add(speed, s.Say(s.Settings.Speed.Title()), s.NextSpeed)
	}
	if w.Odds {
		toggle(ui.Button{ID: "odds", Label: s.Say("Odds"), Sign: art.SignChart, Key: ui.Odds, Selected: s.Settings.Odds}, s.ToggleOdds)
	}
	sound := ui.Button{ID: "mute", Label: s.Say("Sound"), Sign: art.SignSound, Selected: true}
	if s.Settings.Muted || s.Sound.Silent() {
		sound.Sign, sound.Selected = art.SignMuted, false
	}
	toggle(sound, s.ToggleMute)
	return keys
}
