package results

import (
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// tonightView is what the Tonight page shows.
type tonightView int

const (
	scoreView tonightView = iota
	crownView
	settleView
	purseView
)

// TonightPage is the evening's score, its settling up and its crowning. Its zero value is closed.
type TonightPage struct {
	open bool
	view tonightView
	// ended is whether the evening had ended at the last frame, and age the time since that was first seen.
	ended            bool
	age              float64
	question         stage.Question
	people, payments ui.Pages
	purses           purses
}

// Show opens the page.
func (p *TonightPage) Show() { *p = TonightPage{open: true} }

// Open reports whether the page is on show. It covers the window, so nothing else need be drawn.
func (p *TonightPage) Open() bool { return p.open }

// Frame draws the page of a session's party while it is open.
func (p *TonightPage) Frame(s *stage.Stage, c *client.Session) {
	if !p.open {
		return
	}
	tonight := *c.Table.Evening
	p.follow(s, tonight)
	var shown picture
	switch p.view {
	case crownView:
		s.Layer("crowning")
		shown = drawCrowning(s, tonight, p.age)
	case settleView:
		s.Layer("settling")
		shown = settling(s, c, &p.payments)
	case purseView:
		s.Layer("purses")
		shown = p.purses.frame(s, c)
	case scoreView:
		s.Layer("tonight")
		shown = drawScore(s, tonight, &p.people)
	}
	p.buttons(s, c, shown.foot())
	p.purses.dialog(s, c)
	p.question.Frame(s)
}

// follow starts the crowning when the evening has ended, and sounds it.
func (p *TonightPage) follow(s *stage.Stage, tonight ledger.Tonight) {
	ended := tonight.Ended && len(tonight.Leaders) > 0
	if ended != p.ended {
		*p = TonightPage{open: true, ended: ended}
		if ended {
			p.view = crownView
			s.Play(cue.Victory)
		}
	}
	if !ended || p.age >= calmAt && !s.Awake() {
		return
	}
	if p.age < crownAt && crownAt <= p.age+s.Seconds {
		s.Play(cue.Crown)
	}
	p.age += s.Seconds
}

func (p *TonightPage) buttons(s *stage.Stage, c *client.Session, r geom.Rect) {
	tonight := c.Table.Evening
	middle, before, after := footRow(r)
	view := p.view
	settle := ui.Button{ID: "settle", Label: s.Say("Settle up")}
	done := ui.Button{ID: "close", Label: s.Say("Done"), Main: true}
	if view != settleView && len(tonight.Open()) > 0 { // Paying comes before going on.
		settle.Main, done.Main, middle, before = true, false, before, middle
	}
	if s.Button(middle, done) || s.Take(ui.Back) {
		p.open = false
	}
	offer := func(r geom.Rect, view tonightView, b ui.Button) {
		if s.Button(r, b) {
			p.view = view
		}
	}
	score := ui.Button{ID: "score", Label: s.Say("Score")}
	switch {
	case view == settleView:
		offer(before, scoreView, score)
	case tonight.Counted || len(tonight.Earlier) > 0:
		offer(before, settleView, settle)
	}
	switch {
	case view == settleView && tonight.Counted && c.May(protocol.SetPurse):
		offer(after, purseView, ui.Button{ID: "purses", Label: s.Say("Pay for others")})
	case view == crownView || view == purseView:
		offer(after, scoreView, score)
	case p.ended:
		offer(after, crownView, ui.Button{ID: "crown", Label: s.Say("The crown")})
	case tonight.Games > 0 && c.May(protocol.EndEvening):
		p.endButton(s, c, after)
	}
}

func (p *TonightPage) endButton(s *stage.Stage, c *client.Session, r geom.Rect) {
	if !s.Button(r, ui.Button{ID: "end-evening", Label: s.Say("End the evening")}) {
		return
	}
	detail := s.Say("Whoever won most is crowned. The next game begins a new evening, with a new score.")
	if len(c.Table.Evening.Payments) > 0 {
		detail = s.Language.Sentences(detail, s.Say("Open payments stay until they are ticked."))
	}
	p.question = stage.Question{
		Title: s.Say("End the evening?"), Detail: detail, Yes: s.Say("End it"), Then: func() { c.Ask(protocol.EndEvening) },
	}
}
