package results

import (
	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// tonightView is what the Tonight page shows.
type tonightView int

const (
	scoreView tonightView = iota
	crownView
	settleView
)

// TonightPage is the evening's score, its settling up and its crowning. Its zero value is closed.
type TonightPage struct {
	open bool
	view tonightView
	// ended is whether the evening had ended at the last frame, and age the time since that was first seen.
	ended    bool
	age      float64
	question stage.Question
}

// Show opens the page.
func (p *TonightPage) Show() { *p = TonightPage{open: true} }

// Open reports whether the page is on show. It covers the window, so nothing else need be drawn.
func (p *TonightPage) Open() bool { return p.open }

// Frame draws the page while it is open. End ends the evening, and is nil for those who may not.
func (p *TonightPage) Frame(s *stage.Stage, tonight party.Tonight, end func()) {
	if !p.open {
		return
	}
	p.follow(s, tonight)
	var shown picture
	switch p.view {
	case crownView:
		s.Layer("crowning")
		shown = drawCrowning(s, tonight, p.age)
	case settleView:
		s.Layer("settling")
		shown = drawSettling(s, tonight)
	case scoreView:
		s.Layer("tonight")
		shown = drawScore(s, tonight)
	}
	p.buttons(s, shown.foot(), tonight, end)
	p.question.Frame(s)
}

// follow starts the crowning when the evening has ended, and sounds it.
func (p *TonightPage) follow(s *stage.Stage, tonight party.Tonight) {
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

func (p *TonightPage) buttons(s *stage.Stage, r geom.Rect, tonight party.Tonight, end func()) {
	back, before, after := footRow(r)
	if s.Button(back, ui.Button{ID: "close", Label: s.Say("Back"), Main: true}) || s.Take(ui.Back) {
		p.open = false
	}
	offer := func(r geom.Rect, view tonightView, id ui.ID, label lang.Text) {
		if s.Button(r, ui.Button{ID: id, Label: s.Say(label)}) {
			p.view = view
		}
	}
	switch {
	case p.view == settleView:
		offer(before, scoreView, "score", "Score")
	case len(tonight.Payments) > 0 && !roomy(tonight):
		offer(before, settleView, "settle", "Settle up")
	}
	switch {
	case p.view == crownView:
		offer(after, scoreView, "score", "Score")
	case p.ended:
		offer(after, crownView, "crown", "The crown")
	case end != nil && tonight.Games > 0:
		if s.Button(after, ui.Button{ID: "end-evening", Label: s.Say("End the evening")}) {
			detail := s.Say("Whoever won most is crowned. The next game begins a new evening, with a new score.")
			p.question = stage.Question{Title: s.Say("End the evening?"), Detail: detail, Yes: s.Say("End it"), Then: end}
		}
	}
}
