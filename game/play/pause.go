package play

import (
	"cmp"

	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Pause is the menu of a game in progress. While it is open, nothing advances.
// Its owner words its texts, and again when the language changes.
type Pause struct {
	Switches
	// Game, if one is on the table, has its How to play in the menu. Note names it and its options there.
	Game rules.GameID
	Note string
	// AtStake says what leaving would throw away. While it is empty, nothing is asked.
	AtStake string
	// Saved is set while the game can be continued later, so that only Restart throws it away.
	Saved bool
	// Restart may be nil, and Restarting says what it throws away where that is not AtStake.
	// Other, if it is set, throws the same away for the party's start screen.
	Restart, Other func()
	Restarting     string
	// Leave, if it is set, leaves a table for its lobby. Leaving says what comes of that, or is empty if nothing does.
	Leave   func()
	Leaving string
	// Menu goes to the start screen. Stopping is set where that ends the party that this window hosts.
	Menu     func()
	Stopping bool
	// People, if it is set, has a button in the corner, in the place of Restart's.
	People func()
	// Live is set where the game goes on regardless, as others are playing it.
	Live bool
	// Break, where it is set, pauses a live game for everyone, or ends the break that OnBreak says it is in.
	Break   func()
	OnBreak bool

	open     bool
	help     bool
	question stage.Question
}

// Open reports whether the game is paused.
func (p *Pause) Open() bool { return p.open || p.question.Open() }

// Button draws the button that opens the menu.
func (p *Pause) Button(s *stage.Stage, r geom.Rect) {
	label, sign := s.Say("Pause"), art.SignPause
	if p.Live {
		label, sign = s.Say("Menu"), art.NoSign
	}
	if s.Button(r, ui.Button{ID: "pause", Label: label, Sign: sign, Key: ui.Back, Silent: true}) {
		p.open = true
	}
}

// Frame shows the menu or its question, and asks before the window closes.
func (p *Pause) Frame(s *stage.Stage) {
	if s.Closing && !p.question.Open() { // Closing a second time is answer enough.
		s.Closing = false
		p.AskQuit(s)
	}
	s.Sound.SetPaused(p.Open() && !p.Live)
	if p.question.Open() {
		p.question.Frame(s)
		return
	}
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
	settings := ui.Button{ID: "settings", Label: s.Say("Settings"), Tint: art.Sky}
	left, right := p.ways(s), append(p.rows(s), menuRow(s, settings, func() { s.SettingsOpen = true }))
	rows := max(len(left), len(right))
	body := s.Dialog("paused", title, 780, float64(rows)*(stage.ButtonHeight+gap)+140)
	s.Text(p.Note, body.CutTop(30, gap), canvas.Quiet(canvas.Body).Centered())
	for i, entries := range [][]func(geom.Rect){left, right} {
		column := body.Cell(i, 2, 1, 44)
		for _, entry := range entries {
			entry(column.CutTop(stage.ButtonHeight, gap))
		}
	}
	if s.Take(ui.Back) {
		p.open = false
	}
}

// menuRow is a line of the menu that is one button.
func menuRow(s *stage.Stage, b ui.Button, pressed func()) func(geom.Rect) {
	return func(r geom.Rect) {
		if s.Button(r, b) {
			pressed()
		}
	}
}

func (p *Pause) ways(s *stage.Stage) (rows []func(geom.Rect)) {
	add := func(b ui.Button, pressed func()) { rows = append(rows, menuRow(s, b, pressed)) }
	resume, menu := s.Say("Resume"), s.Say("Menu")
	if p.Live {
		resume, menu = s.Say("Back to the table"), s.Say("Start screen")
	}
	if p.Stopping {
		menu = s.Say("Stop inviting")
	}
	add(ui.Button{ID: "resume", Label: resume, Main: true}, func() { p.open = false })
	if p.Break != nil {
		rest := ui.Button{ID: "break", Label: s.Say("Pause for everyone"), Sign: art.SignPause}
		if p.OnBreak {
			rest.Label, rest.Sign = s.Say("Resume for everyone"), art.SignPlay
		}
		add(rest, func() {
			p.open = false
			p.Break()
		})
	}
	if p.Game != "" {
		add(ui.Button{ID: "how", Label: s.Say("How to play"), Tint: art.Sky}, func() { p.help = true })
	}
	if p.Restart != nil {
		add(ui.Button{ID: "restart", Label: s.Say("Restart")}, func() { p.askRestart(s) })
	}
	if p.Other != nil {
		other := stage.Question{Title: s.Say("Stop this game?"), Detail: p.Restarting, Yes: s.Say("Other game"), Then: p.Other}
		add(ui.Button{ID: "other-game", Label: s.Say("Other game")}, func() { p.ask(s, other) })
	}
	if p.Leave != nil {
		add(ui.Button{ID: "leave", Label: s.Say("Leave the table")}, func() { p.AskLeave(s) })
	}
	add(ui.Button{ID: "menu", Label: menu}, func() { p.AskMenu(s) })
	add(ui.Button{ID: "quit", Label: s.Say("Quit"), Tint: art.Rose}, func() { p.AskQuit(s) })
	return rows
}

func (p *Pause) askRestart(s *stage.Stage) {
	detail := cmp.Or(p.Restarting, p.AtStake)
	p.ask(s, stage.Question{Title: s.Say("Restart?"), Detail: detail, Yes: s.Say("Restart"), Then: p.Restart})
}

// AskLeave leaves the table, after asking if anything comes of that.
func (p *Pause) AskLeave(s *stage.Stage) {
	p.ask(s, stage.Question{Title: s.Say("Leave the table?"), Detail: p.Leaving, Yes: s.Say("Leave"), Then: p.Leave})
}

// AskMenu goes to the start screen, after asking if that loses anything.
func (p *Pause) AskMenu(s *stage.Stage) {
	q := stage.Question{Title: s.Say("Back to the menu?"), Detail: p.lost(), Yes: s.Say("Menu"), Then: p.Menu}
	if p.Stopping {
		q.Title, q.Yes = s.Say("Stop inviting?"), s.Say("Stop")
	}
	p.ask(s, q)
}

// AskQuit quits, after asking if that loses anything.
func (p *Pause) AskQuit(s *stage.Stage) {
	p.ask(s, stage.Question{Title: s.Say("Quit?"), Detail: p.lost(), Yes: s.Say("Quit"), Then: func() { s.Done = true }})
}

// lost says what goes with this screen.
func (p *Pause) lost() string {
	if p.Saved {
		return ""
	}
	return p.AtStake
}

// ask goes ahead at once with a question that has no detail to warn of.
func (p *Pause) ask(s *stage.Stage, q stage.Question) {
	then := q.Then
	q.Then = func() {
		p.open = false
		s.Sound.Stop()
		s.Sound.SetPaused(false)
		then()
	}
	if q.Detail == "" {
		q.Then()
		return
	}
	p.question = q
}
