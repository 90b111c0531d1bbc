package results

import (
	"lcr/game/export"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// tonightView is what the Tonight page shows.
type tonightView int

const (
	scoreView tonightView = iota
	finaleView
	settleView
	purseView
)

// TonightPage is the evening's score, its settling up and its finale. Its zero value is closed.
type TonightPage struct {
	open bool
	view tonightView
	// ended is whether the evening had ended at the last frame.
	ended  bool
	finale finale
	saving export.Dialog
	// copied is the payments as they were last copied.
	copied           string
	question         stage.Question
	people, payments ui.Pages
	purses           purses
}

// Show opens the page.
func (p *TonightPage) Show() { *p = TonightPage{open: true} }

// Open reports whether the page is on show. It covers the window, so nothing else need be drawn.
func (p *TonightPage) Open() bool { return p.open }

// Frame draws the page of a session's party while it is open.
func (p *TonightPage) Frame(s *stage.Stage, c *client.Session, cup *CupPage) {
	if !p.open {
		return
	}
	tonight := *c.Table.Evening
	p.follow(tonight)
	var shown picture
	switch p.view {
	case finaleView:
		var over bool
		if shown, over = p.finale.frame(s, *tonight.Finale); !over {
			return
		}
	case settleView:
		s.Layer("settling")
		shown = settling(s, c, &p.payments)
		p.copyButton(s, tonight)
	case purseView:
		s.Layer("purses")
		shown = p.purses.frame(s, c)
	case scoreView:
		s.Layer("tonight")
		shown = drawScore(s, tonight, &p.people)
		p.cupButton(s, c, cup)
	}
	p.buttons(s, c, shown.Foot())
	p.purses.dialog(s, c)
	p.question.Frame(s)
	p.saving.Frame(s)
}

// follow starts the finale when the evening has ended.
func (p *TonightPage) follow(tonight ledger.Tonight) {
	if ended := tonight.Finale != nil; ended != p.ended {
		*p = TonightPage{open: true, ended: ended}
		if ended {
			p.view = finaleView
		}
	}
}

// copyButton copies the open payments, to be pasted into a message.
func (p *TonightPage) copyButton(s *stage.Stage, tonight ledger.Tonight) {
	text := lang.Plain(ledger.AsText(tonight.Open()))
	if text == "" {
		return
	}
	b := ui.Button{ID: "copy-payments", Label: s.Say("Copy")}
	if p.copied == text {
		b.Label, b.Sign = s.Say("Copied"), art.SignCheck
	}
	if s.Button(geom.R(margin, margin, 180, 50), b) {
		s.Clipboard.Copy(text, func(copied bool) {
			if copied {
				p.copied = text
			}
		})
	}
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
		if view == finaleView {
			score.Sign, score.SignOnly = art.SignPodium, true
			offer(geom.R(margin, margin, 50, 50), scoreView, score)
		}
	case view == finaleView:
		offer(before, scoreView, score)
	}
	switch {
	case view == settleView && tonight.Counted && c.May(protocol.SetPurse):
		offer(after, purseView, ui.Button{ID: "purses", Label: s.Say("Pay for others")})
	case view == finaleView:
		if s.Button(after, ui.Button{ID: "save-picture", Label: s.Say("Save picture")}) {
			savePicture(s, &p.saving, *tonight.Finale)
		}
	case view == purseView:
		offer(after, scoreView, score)
	case p.ended:
		offer(after, finaleView, ui.Button{ID: "crown", Label: s.Say("The finale")})
	case tonight.Games > 0 && c.May(protocol.EndEvening):
		p.endButton(s, c, after)
	}
}

func (p *TonightPage) cupButton(s *stage.Stage, c *client.Session, cup *CupPage) {
	b := ui.Button{ID: "cup", Label: CupLabel(c.Table.Evening, s.Language)}
	if offersCup(c) && s.Button(geom.R(margin, margin, ui.PagerWidth, 50), b) {
		p.open = false
		cup.Show()
	}
}

func (p *TonightPage) endButton(s *stage.Stage, c *client.Session, r geom.Rect) {
	if !s.Button(r, ui.Button{ID: "end-evening", Label: s.Say("End the evening")}) {
		return
	}
	detail := s.Say("Whoever has the most points is crowned. The next game begins a new evening, with a new score.")
	if len(c.Table.Evening.Payments) > 0 {
		detail = s.Language.Sentences(detail, s.Say("Open payments stay until they are ticked."))
	}
	p.question = stage.Question{
		Title: s.Say("End the evening?"), Detail: detail, Yes: s.Say("End it"), Then: func() { c.Ask(protocol.EndEvening) },
	}
}
