package scene

import (
	"cmp"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui"
)

// Pause is the menu of a game in progress. While it is open, nothing advances.
type Pause struct {
	// AtStake says what leaving would throw away. While it is empty, nothing is asked.
	AtStake string
	// Saved is set while the game can be continued later, so that only Restart throws it away.
	Saved bool
	// Restart may be nil. So may Leave, which leaves a table for its lobby.
	Restart, Leave, Menu func()
	// Live is set where the game goes on regardless, as others are playing it.
	Live bool
	// Break, where it is set, pauses a live game for everyone, or ends the break that OnBreak says it is in.
	Break   func()
	OnBreak bool

	open     bool
	question Question
}

// Open reports whether the game is paused.
func (p *Pause) Open() bool { return p.open || p.question.Open() }

// Button draws the button that opens the menu.
func (p *Pause) Button(s *Stage, r geom.Rect) {
	label, sign := "Pause", art.SignPause
	if p.Live {
		label, sign = "Menu", art.NoSign
	}
	if s.Button(r, ui.Button{ID: "pause", Label: label, Sign: sign, Key: ui.Back, Silent: true}) {
		p.open = true
	}
}

// Frame shows the menu or its question, and asks before the window closes.
func (p *Pause) Frame(s *Stage) {
	quit := Question{Title: "Quit?", Yes: "Quit", Then: func() { s.Done = true }}
	if s.Closing && !p.question.Open() { // Closing a second time is answer enough.
		s.Closing = false
		p.ask(s, quit, p.Saved)
	}
	s.Sound.SetPaused(p.Open() && !p.Live)
	if p.question.Open() {
		p.question.Frame(s)
		return
	}
	if !p.open || s.settingsOpen {
		return
	}
	p.menu(s, quit)
}

func (p *Pause) menu(s *Stage, quit Question) {
	title, resume, menu, rows := "Paused", "Resume", "Menu", 4.0
	if p.Live {
		title, resume, menu = "Play goes on", "Back to the table", "Start screen"
	}
	rest := ui.Button{ID: "break", Label: "Pause for everyone", Sign: art.SignPause}
	if p.OnBreak {
		title, rest.Label, rest.Sign = "Paused", "Resume for everyone", art.SignPlay
	}
	for _, entry := range []func(){p.Restart, p.Leave, p.Break} {
		if entry != nil {
			rows++
		}
	}
	body := s.Dialog("paused", title, 360, rows*(ButtonHeight+12)+90)
	row := func() geom.Rect { return body.CutTop(ButtonHeight, 12) }
	if s.Button(row(), ui.Button{ID: "resume", Label: resume, Main: true}) || s.Take(ui.Back) {
		p.open = false
	}
	if p.Break != nil && s.Button(row(), rest) {
		p.open = false
		p.Break()
	}
	if p.Restart != nil && s.Button(row(), ui.Button{ID: "restart", Label: "Restart"}) {
		p.ask(s, Question{Title: "Restart?", Yes: "Restart", Then: p.Restart}, false)
	}
	if p.Leave != nil && s.Button(row(), ui.Button{ID: "leave", Label: "Leave the table"}) {
		const detail = "You cannot come back to a game that has started."
		p.ask(s, Question{Title: "Leave the table?", Detail: detail, Yes: "Leave", Then: p.Leave}, false)
	}
	if s.Button(row(), ui.Button{ID: "settings", Label: "Settings"}) {
		s.settingsOpen = true
	}
	if s.Button(row(), ui.Button{ID: "menu", Label: menu}) {
		p.ask(s, Question{Title: "Back to the menu?", Yes: "Menu", Then: p.Menu}, p.Saved)
	}
	if s.Button(row(), ui.Button{ID: "quit", Label: "Quit"}) {
		p.ask(s, quit, p.Saved)
	}
}

func (p *Pause) ask(s *Stage, q Question, harmless bool) {
	then := q.Then
	q.Detail = cmp.Or(q.Detail, p.AtStake)
	q.Then = func() {
		p.open = false
		s.Sound.Stop()
		s.Sound.SetPaused(false)
		then()
	}
	if p.AtStake == "" || harmless {
		q.Then()
		return
	}
	p.question = q
}
