package play

import (
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Pause is the menu of a game in progress. Its owner fills it in at every frame.
type Pause struct {
	Switches
	// Game, if one is on the table, has its How to play in the menu. Note stands under the title.
	Game rules.GameID
	Note string
	// Live is set where the game goes on behind the menu, as others are playing it. OnBreak is set while it does not.
	Live, OnBreak bool
	// Ways are the ways on and out. Corner, if it is set, has a button beside the menu's own.
	Ways   []stage.Action
	Corner *stage.Action

	open, help bool
}

// Open reports whether the menu is on show.
func (p *Pause) Open() bool { return p.open }

// Close goes back to the table.
func (p *Pause) Close() { p.open, p.help = false, false }

// Buttons draws the small buttons in the top corners of a table, and returns the strip left between them.
func (p *Pause) Buttons(s *stage.Stage) geom.Rect {
	const width, gap = (stage.CornerWidth - 8) / 2, 8
	r := s.Bars().Top
	menu := ui.Button{ID: "pause", Label: s.Say("Pause"), Sign: art.SignPause, Key: ui.Back, Silent: true}
	if p.Live {
		menu.Label, menu.Sign = s.Say("Menu"), art.NoSign
	}
	if s.Button(r.CutRight(width, gap), menu) {
		p.open = true
	}
	if p.Corner != nil {
		p.Corner.Frame(s, r.CutRight(width, gap))
	}
	p.takeKeys(s)
	p.signs(s, &r)
	return r
}

// Frame shows the menu while it is open.
func (p *Pause) Frame(s *stage.Stage) {
	switch {
	case !p.open || s.SettingsOpen:
	case p.help:
		p.help = s.HowToPlay(s.Kit(p.Game))
	default:
		p.menu(s)
	}
}

// menu has the ways on and out at its left, and the switches at its right.
func (p *Pause) menu(s *stage.Stage) {
	const gap = 12
	title := s.Say("Paused")
	if p.Live && !p.OnBreak {
		title = s.Say("Play goes on")
	}
	ways, switches := p.ways(s), p.rows(s)
	rows := max(len(ways), len(switches)+1)
	body := s.Dialog("paused", title, 780, float64(rows)*(stage.ButtonHeight+gap)+140)
	s.Text(p.Note, body.CutTop(30, gap), canvas.Quiet(canvas.Body).Centered())

	left, right := body.Cell(0, 2, 1, 44), body.Cell(1, 2, 1, 44)
	for _, way := range ways {
		way.Frame(s, left.CutTop(stage.ButtonHeight, gap))
	}
	for _, row := range switches {
		row(right.CutTop(stage.ButtonHeight, gap))
	}
	if s.Button(right.CutTop(stage.ButtonHeight, gap), ui.Button{ID: "settings", Label: s.Say("Settings"), Tint: art.Sky}) {
		s.SettingsOpen = true
	}
	if s.Take(ui.Back) {
		p.Close()
	}
}

func (p *Pause) ways(s *stage.Stage) []stage.Action {
	resume := ui.Button{ID: "resume", Label: s.Say("Resume"), Main: true}
	if p.Live {
		resume.Label = s.Say("Back to the table")
	}
	ways := []stage.Action{{Button: resume, Do: p.Close}}
	if p.Game != "" {
		how := ui.Button{ID: "how", Label: s.Say("How to play"), Tint: art.Sky}
		ways = append(ways, stage.Action{Button: how, Do: func() { p.help = true }})
	}
	quit := ui.Button{ID: "quit", Label: s.Say("Quit"), Tint: art.Rose}
	return append(append(ways, p.Ways...), stage.Action{Button: quit, Do: func() { s.Closing = true }})
}
