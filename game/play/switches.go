package play

import (
	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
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

// rows are the switches' lines in the pause menu.
func (w *Switches) rows(s *stage.Stage) (rows []func(geom.Rect)) {
	add := func(name lang.Text, sign art.Sign, button func(geom.Rect)) {
		rows = append(rows, func(r geom.Rect) {
			s.Well(r)
			r = r.Middle(r.W-24, 50)
			s.Sprite(sign.Sprite(), r.CutLeft(46, 8).Middle(34, 34), art.Lilac)
			s.Text(s.Say(name), r.CutLeft(r.W*0.5, 4), canvas.Plain(canvas.Body-2))
			button(r)
		})
	}
	if w.Auto != nil {
		add("Auto-roll (A)", art.SignRepeat, func(r geom.Rect) {
			if s.Switch(r.CutRight(120, 0), "auto", *w.Auto) || s.Take(ui.AutoRoll) {
				*w.Auto = !*w.Auto
			}
		})
	}
	if w.Speed {
		add("Speed (S)", art.SignSpeed, s.SpeedButton)
	}
	if w.Odds {
		add("Odds (O)", art.SignChart, func(r geom.Rect) {
			if s.Switch(r.CutRight(120, 0), "odds", s.Settings.Odds) || s.Take(ui.Odds) {
				s.ToggleOdds()
			}
		})
	}
	add("Sound (M)", art.SignSound, s.MuteButton)
	return rows
}
