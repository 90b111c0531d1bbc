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
	body := s.Dialog("paused", title, 1210, 696)
	foot := body.CutBottom(84, 4)
	keys := p.ways(s)
	turn := ui.Button{ID: "pause-more", Label: s.Say("More"), Sign: art.SignDots}
	if p.more {
		keys = append(roundKeys(p.Extras), p.keys(s)...)
		turn = ui.Button{ID: "pause-back", Label: s.Say("Back"), Sign: art.SignPrevious}
	}
	row := body.CutBottom(166, 20)
	p.picture(s, body, mood)
	if s.Button(foot.Middle(440, foot.H), resume) || s.Take(ui.Back) {
		p.Close()
	}
	row = row.Middle(min(row.W+16, 200*float64(len(keys))), row.H)
	for i, key := range keys {
		key.Frame(s, row.Cell(i, len(keys), 1, 2))
	}
	if s.Button(foot.CutRight(170, 0).Middle(170, 54).Shift(-10, 0), turn) {
		p.more = !p.more
	}
}

// picture shows the players in their chairs, by night if they are asleep. The note lies on their table.
func (p *Pause) picture(s *stage.Stage, r geom.Rect, mood art.Mood) {
	if mood == art.Asleep {
		s.Shade(r, 14, art.Blue.Mix(art.Night, 0.55), art.Purple)
		s.Glow(r.Pad(0, r.H*0.1), art.Azure.Alpha(0.5))
		s.Outline(r, 14, canvas.InkLine, art.Ink)
		s.Toy(r, art.Moon(), 0.036, 0.16, 0.22, 0)
		for i := range 24 {
			x, y := 0.02+0.04*float64(i), 0.07+0.055*float64(i*7%11)
			s.Glow(geom.Around(r.At(x, y), 12, 12), art.White)
		}
		s.Toy(r, art.GoldStar(), 0.025, 0.42, 0.09, 1)
		s.Toy(r, art.GoldStar(), 0.972, 0.3, 0.13, 0)
	} else {
		s.Backdrop(r, art.Mauve)
	}
	sitters := p.sitters()
	figures := make([]render.Figure, len(sitters))
	for i, who := range sitters {
		figures[i] = render.Figure{Who: who, Mood: mood, Tilt: 0.14 * float64(1-i%2*2)}
	}
	s.GroupScene(r, figures)
	s.Text(p.Note, r.CutBottom(46, 0).Pad(10, 4), canvas.Heavy(canvas.Body-2).Centered())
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
