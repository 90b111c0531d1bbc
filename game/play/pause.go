package play

import (
	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Pause is the menu of a game in progress. Its owner fills it in at every frame.
type Pause struct {
	Switches
	// Game, if one is on the table, has its How to play in the menu. Note stands under the title.
	Game rules.GameID
	Note string
	// Lineup has the characters at the table.
	Lineup []cast.Character
	// Live is set where the game goes on behind the menu, as others are playing it. OnBreak is set while it does not.
	Live, OnBreak bool
	// Ways are the ways on and out. Corner, if it is set, has a button beside the menu's own.
	Ways   []stage.Action
	Corner *stage.Action
	// Break, if it is set, pauses a live game for everyone. It has the place of Pause, and the menu moves to the left.
	Break *stage.Action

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
	place := r.CutRight(width, gap)
	if p.Break != nil {
		p.Break.Frame(s, place)
		menu.Sign, menu.SignOnly, place = art.SignMenu, true, r.CutLeft(r.H, gap)
	}
	if s.Button(place, menu) {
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

// menu has a picture beside the switches, and a card for each way on or out.
func (p *Pause) menu(s *stage.Stage) {
	const gap = 14
	title, resume := s.Say("Paused"), ui.Button{ID: "resume", Label: s.Say("Resume"), Sign: art.SignPlay, Main: true}
	mood := art.Asleep
	if p.Live {
		resume.Label = s.Say("Back to the table")
	}
	if p.Live && !p.OnBreak {
		title, mood = s.Say("Play goes on"), art.Hopeful
	}
	body := s.Dialog("paused", title, 1160, 660)
	s.Text(p.Note, body.CutTop(30, 10), canvas.Quiet(canvas.Body-2).Centered())
	foot := body.CutBottom(stage.ButtonHeight+6, gap+4)
	if s.Button(foot.CutRight(380, gap), resume) || s.Take(ui.Back) {
		p.Close()
	}
	p.tiles(s, body.CutBottom(156, gap))
	switches := body.CutRight(430, gap)
	s.Well(switches)
	rows := p.rows(s)
	switches = switches.Middle(switches.W-28, min(switches.H-20, 60*float64(len(rows))))
	for i, row := range rows {
		row(switches.Cell(i, 1, len(rows), 8))
	}
	var figures []render.Figure
	for _, who := range p.sitters() {
		figures = append(figures, render.Figure{Who: who, Mood: mood})
	}
	s.Vignette(body, art.Mauve, figures...)
	if s.Button(foot.CutLeft(200, gap).Pad(0, 3), ui.Button{ID: "quit", Label: s.Say("Quit"), Sign: art.SignCross}) {
		s.Closing = true
	}
}

// sitters are the characters in the menu's picture.
func (p *Pause) sitters() []cast.Character {
	if len(p.Lineup) == 0 {
		return []cast.Character{cast.Owl}
	}
	return p.Lineup[:min(3, len(p.Lineup))]
}

func (p *Pause) tiles(s *stage.Stage, r geom.Rect) {
	const narrowest = 160
	var ways []stage.Action
	if p.Game != "" {
		how := ui.Button{ID: "how", Label: s.Say("How to play"), Sign: art.SignHelp}
		ways = append(ways, stage.Action{Button: how, Do: func() { p.help = true }})
	}
	settings := ui.Button{ID: "settings", Label: s.Say("Settings"), Sign: art.SignGear}
	ways = append(append(ways, stage.Action{Button: settings, Do: func() { s.SettingsOpen = true }}), p.Ways...)
	columns, rows := len(ways), 1
	if r.W/float64(columns) < narrowest {
		columns, rows = (len(ways)+1)/2, 2
	}
	colors := []art.Color{art.Azure, art.Meadow, art.Honey, art.Peach, art.Mauve}
	for i, way := range ways {
		way.Tint = colors[i%len(colors)]
		way.Tile(s, r.Cell(i, columns, rows, 12))
	}
}
