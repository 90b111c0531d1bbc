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

// menu has a picture over a row of ways on and out. Resume stands at its foot, between the switches.
func (p *Pause) menu(s *stage.Stage) {
	const narrowestWay, gap = 128, 14
	title, resume := s.Say("Paused"), ui.Button{ID: "resume", Label: s.Say("Resume"), Sign: art.SignPlay, Main: true}
	mood := art.Asleep
	if p.Live {
		resume.Label = s.Say("Back to the table")
	}
	if p.Live && !p.OnBreak {
		title, mood = s.Say("Play goes on"), art.Hopeful
	}
	body := s.Dialog("paused", title, 1210, 696)
	foot := body.CutBottom(geom.Clamp(1100-body.W, 132, 150), 0) // Narrow keys need a second line of words.
	ways, rowHeight := p.ways(s), 138.0
	if body.W/float64(len(ways)) < 160 {
		rowHeight = 152
	}
	row := body.CutBottom(rowHeight, gap)
	p.picture(s, body, mood)

	inRow := min(len(ways), int(row.W/narrowestWay))
	beside := append(p.keys(s), ways[inRow:]...)
	aSide := (len(beside) + 1) / 2
	width := min(row.W/7, min(350, 0.37*foot.W)/float64(aSide))
	left, right := foot.CutLeft(width*float64(aSide), gap), foot.CutRight(width*float64(aSide), gap)
	if s.Button(foot.Middle(min(500, foot.W), 90).Shift(0, -12), resume) || s.Take(ui.Back) {
		p.Close()
	}
	for i, way := range ways[:inRow] {
		way.Frame(s, row.Cell(i, inRow, 1, 2))
	}
	for i, key := range beside {
		if i < aSide {
			key.Frame(s, left.Cell(i, aSide, 1, 0))
		} else {
			key.Frame(s, right.Cell(i-aSide, len(beside)-aSide, 1, 0))
		}
	}
}

// picture shows the players in their chairs, by night if they are asleep. The note lies on their table.
func (p *Pause) picture(s *stage.Stage, r geom.Rect, mood art.Mood) {
	if mood == art.Asleep {
		s.Shade(r, 14, art.Blue.Mix(art.Night, 0.55), art.Purple)
		s.Glow(r.Pad(0, r.H*0.1), art.Azure.Alpha(0.5))
		s.Outline(r, 14, canvas.InkLine, art.Ink)
		s.Toy(r, art.Moon(), 0.966, 0.16, 0.24, 0)
		for i := range 24 {
			x, y := 0.02+0.04*float64(i), 0.07+0.055*float64(i*7%11)
			s.Glow(geom.Around(r.At(x, y), 12, 12), art.White)
		}
		for i, y := range []float64{0.14, 0.4} {
			s.Toy(r, art.GoldStar(), 0.04-0.01*float64(i), y, 0.14-0.05*float64(i), float64(i))
		}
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

// ways are the keys that lead on and out, in the toy box's colours.
func (p *Pause) ways(s *stage.Stage) (keys []stage.RoundKey) {
	way := func(id ui.ID, label lang.Text, sign art.Sign, do func()) stage.Action {
		return stage.Action{Button: ui.Button{ID: id, Label: s.Say(label), Sign: sign}, Do: do}
	}
	var ways []stage.Action
	if p.Game != "" {
		ways = append(ways, way("how", "How to play", art.SignHelp, func() { p.help = true }))
	}
	ways = append(ways, way("settings", "Settings", art.SignGear, func() { s.SettingsOpen = true }))
	ways = append(ways, p.Ways...)
	colors := []art.Color{art.Azure, art.Peach, art.Meadow, art.Honey}
	for i, action := range ways {
		action.Tint = colors[i%len(colors)]
		keys = append(keys, stage.RoundKey{Action: action})
	}
	quit := way("quit", "Quit", art.SignCross, func() { s.Closing = true })
	quit.Tint = art.Berry
	return append(keys, stage.RoundKey{Action: quit})
}
