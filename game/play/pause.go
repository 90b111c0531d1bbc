package play

import (
	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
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
	// Ways are the ways on and out. Extras are seldom needed, and share a second page with the switches.
	Ways, Extras []stage.Action
	// Corner, if it is set, has a button beside the menu's own.
	Corner *stage.Action
	// Break, if it is set, pauses a live game for everyone. It has the place of Pause, and the menu moves to the left.
	Break *stage.Action

	open, help, more bool
}

// Open reports whether the menu is on show.
func (p *Pause) Open() bool { return p.open }

// Close goes back to the table.
func (p *Pause) Close() { p.open, p.help, p.more = false, false, false }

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
		corner(s, r.CutRight(width, gap), *p.Corner)
	}
	p.takeKeys(s)
	p.signs(s, &r)
	return r
}

// corner draws a small button with its word, or with its sign where the word would be cut.
func corner(s *stage.Stage, r geom.Rect, action stage.Action) {
	action.SignOnly = !s.Fits(action.Label, r.Pad(2+canvas.InkLine, 6), canvas.Heavy(canvas.Small))
	if !action.SignOnly {
		action.Sign = art.NoSign
	}
	action.Frame(s, r)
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

// menu has a picture over a row of ways on and out. More turns that row into the extras and the switches.
func (p *Pause) menu(s *stage.Stage) {
	title, resume := s.Say("Paused"), ui.Button{ID: "resume", Label: s.Say("Resume"), Sign: art.SignPlay, Main: true}
	mood := art.Asleep
	if p.Live {
		resume.Label = s.Say("Back to the table")
	}
	if p.Live && !p.OnBreak {
		title, mood = s.Say("Play goes on"), art.Hopeful
	}
	body := s.Dialog("paused", title, 1210, 696).Pad(8, 4)
	foot := body.CutBottom(76, 16)
	keys := p.ways(s)
	turn := ui.Button{ID: "pause-more", Label: s.Say("More"), Sign: art.SignDots}
	if p.more {
		keys = append(roundKeys(p.Extras), p.keys(s)...)
		turn = ui.Button{ID: "pause-back", Label: s.Say("Back"), Sign: art.SignPrevious}
	}
	row := body.CutBottom(160, 0)
	p.picture(s, body, mood)
	s.Cloth(body, row.H)
	s.Text(p.Note, body.CutBottom(38, 0).Pad(10, 2), canvas.Plain(canvas.Body-2).In(art.Mint).Centered())
	if s.Button(foot.Middle(440, foot.H), resume) || s.Take(ui.Back) {
		p.Close()
	}
	row = row.Middle(min(row.W-8, 200*float64(len(keys))), row.H).Shift(0, 2)
	for i, key := range keys {
		key.Frame(s, row.Cell(i, len(keys), 1, 2))
	}
	if s.Button(foot.CutRight(170, 0).Middle(170, 54), turn) {
		p.more = !p.more
	}
}

// picture shows the players in their chairs, by night if they are asleep.
func (p *Pause) picture(s *stage.Stage, r geom.Rect, mood art.Mood) {
	scene := art.Lounge
	if mood == art.Asleep {
		scene = art.Bedtime
	}
	s.Scenery(r, scene)
	sitters := p.sitters()
	figures := make([]render.Figure, len(sitters))
	for i, who := range sitters {
		figures[i] = render.Figure{Who: who, Mood: mood, Tilt: 0.14 * float64(1-i%2*2)}
	}
	s.GroupScene(r, figures)
}

// sitters are the characters in the menu's picture.
func (p *Pause) sitters() []cast.Character {
	if len(p.Lineup) == 0 {
		return []cast.Character{cast.Owl}
	}
	return p.Lineup
}

// ways are the keys that lead on and out.
func (p *Pause) ways(s *stage.Stage) (keys []stage.RoundKey) {
	way := func(id ui.ID, label lang.Text, sign art.Sign, do func()) stage.Action {
		return stage.Action{Button: ui.Button{ID: id, Label: s.Say(label), Sign: sign}, Do: do}
	}
	var ways []stage.Action
	if p.Game != "" {
		ways = append(ways, way("how", "How to play", art.SignHelp, func() { p.help = true }))
	}
	ways = append(ways, way("settings", "Settings", art.SignGear, func() { s.SettingsOpen = true }))
	keys = roundKeys(append(ways, p.Ways...))
	quit := way("quit", "Quit", art.SignCross, func() { s.Closing = true })
	quit.Tint = art.Berry
	return append(keys, stage.RoundKey{Action: quit})
}

// roundKeys gives actions the toy box's colours in turn.
func roundKeys(actions []stage.Action) (keys []stage.RoundKey) {
	colors := []art.Color{art.Azure, art.Peach, art.Meadow, art.Honey}
	for i, action := range actions {
		action.Tint = colors[i%len(colors)]
		keys = append(keys, stage.RoundKey{Action: action})
	}
	return keys
}
