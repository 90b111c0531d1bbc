package start

import (
	"cmp"
	"slices"

	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// Buttons are the buttons that every start screen has, with the dialogs that they open.
type Buttons struct {
	Roster *Roster
	// Form is the screen's own fields, if it has any.
	Form Form
	// Instead, if it is set, is what Start does in the place of starting the party's game. Its hint says so.
	Instead *stage.Action
	// Own is the game's own button, such as House rules, if it has one.
	Own *stage.Action
	// Lobby leads to the open lobby, in a game that has one.
	Lobby *stage.Action
	// Topics are the instructions.
	Topics []Topic

	help, more bool
	question   stage.Question
	tonight    results.TonightPage
	// playing is set if the evening had games, and had not ended, at the last frame.
	playing bool
}

// Form is the fields of a start screen.
type Form interface {
	// Refused is the first field that is wrong, if one is.
	Refused() ui.ID
}

// Frame draws the buttons. It comes after the rest of its screen.
func (b *Buttons) Frame(s *stage.Stage, p *Party, layout Layout) {
	kit := s.Kit(p.Table.Game)
	p.sendOptions(kit)
	if !b.Roster.Covered() {
		b.mainButtons(s, p, layout)
		b.help = drawRuleCards(s, layout.card, b.Topics) || b.help
		b.keys(s, p).frame(s, layout)
	}
	if p.May(protocol.Next) && hangGames(s) {
		b.Roster.closeName(s)
		p.Shelf.Show(p.Table.Game)
	}
	if hangInvitation(s, p, b.Roster.row.layout.staggered || p.HasCrews()) && b.Roster.insistOnName(s) {
		p.Invite(s)
	}
	if s.Closing {
		b.Roster.closeName(s)
	}
	if s.Take(ui.Back) {
		s.Focus("")
		b.Roster.closeName(s)
	}
	b.Roster.dialogs(s, layout)
	if b.help {
		b.help = s.HowToPlay(kit)
	}
	if b.more {
		b.more = moreDialog(s, b.links(s, p))
	}
	b.question.Frame(s)
	b.showTonight(s, p)
}

// showTonight draws the Tonight page. It opens by itself when the host ends the evening, for the finale.
func (b *Buttons) showTonight(s *stage.Stage, p *Party) {
	tonight := p.Table.Evening
	if !p.Hosts() && b.playing && tonight.Ended {
		b.tonight.Show()
	}
	b.playing = tonight.Games > 0 && !tonight.Ended
	b.tonight.Frame(s, p.Session, &p.Cup)
}

func (b *Buttons) mainButtons(s *stage.Stage, p *Party, layout Layout) {
	middle := layout.main.Middle(min(layout.main.W-16, 400), layout.main.H)
	saved, resumable := p.saved()
	playedFor := withRound(p.Table, p.Table.PlayedFor)
	switch {
	case b.Instead != nil:
		if s.Button(middle, ui.Button{ID: "start", Label: s.Say("Start"), Hint: b.Instead.Hint, Main: true}) && b.allowed(s) {
			b.Instead.Do()
		}
	case !p.Hosts():
		layout.drawNote(s, playedFor)
		s.Text(s.Say("Waiting for the host to start"), layout.main, canvas.Title(canvas.Heading))
	case p.Phones() == OnBreak:
		layout.drawNote(s, playedFor)
		resumeButtons(s, p, layout.main)
	case resumable:
		layout.drawNote(s, describeSave(s, saved, layout.note.W))
		b.continueButtons(s, p, layout.main, saved)
	default:
		layout.drawNote(s, cmp.Or(p.Table.UpNext.Lacking, playedFor))
		start := ui.Button{ID: "start", Label: s.Say("Start"), Main: true, Disabled: !p.May(protocol.StartNow)}
		if s.Button(middle, start) && b.allowed(s) {
			b.start(s, p)
		}
	}
}

// hasNote reports whether there is something to say over Start, apart from a saved game.
func (p *Party) hasNote() bool {
	return cmp.Or(p.Table.Round.Title, p.Table.PlayedFor, p.Table.UpNext.Lacking) != "" || p.Phones() == OnBreak
}

// withRound puts the table's round, if it has one, before some words.
func withRound(t *protocol.Table, words string) string {
	if t.Round.Title == "" || words == "" {
		return t.Round.Title + words
	}
	return t.Round.Title + "  ·  " + words
}

// resumeButtons end a break, with the phones or without them.
func resumeButtons(s *stage.Stage, p *Party, r geom.Rect) {
	resume := ui.Button{ID: "resume-party", Label: s.Say("Continue"), Hint: s.Say("With phones"), Main: true}
	if s.Button(r.CutLeft(0.57*r.W, 8), resume) {
		p.Resume(s)
	}
	if s.Button(r.Pad(0, 16), ui.Button{ID: "not-now", Label: s.Say("Not now")}) {
		p.StopInviting(s)
	}
}

// continueButtons go on with a saved game, or start another in its place.
func (b *Buttons) continueButtons(s *stage.Stage, p *Party, r geom.Rect, saved protocol.SavedGame) {
	resume := ui.Button{ID: "continue", Label: s.Say("Continue"), Main: true, Disabled: !p.May(protocol.Continue)}
	resume.Hint = results.RoundMark(p.Table.Round.Round, s.Language)
	start := ui.Button{
		ID: "start", Label: s.Say("New game"), Hint: results.ChipWorth(*p.Table.Evening, s.Language),
		Disabled: !p.May(protocol.StartNow),
	}
	if saved.Game != p.Table.Game {
		resume.Hint, start.Hint = s.Say(s.Kit(saved.Game).Title), cmp.Or(start.Hint, s.Say(s.Kit(p.Table.Game).Tab))
	}
	width := 0.62 * r.W
	if start.Hint != "" {
		width = 0.8*r.W - 110
	}
	if s.Button(r.CutLeft(width, 8), resume) && b.Roster.insistOnName(s) {
		p.Deal(s, protocol.Request{Type: protocol.Continue, Game: saved.Game})
	}
	if !s.Button(r.Pad(0, 14), start) || !b.allowed(s) {
		return
	}
	lost, replaces := p.Table.SaveOf(p.Table.Game)
	if !replaces {
		b.start(s, p)
		return
	}
	detail := s.Say("The saved game will be lost.")
	if lost.PlayedFor != "" {
		detail = s.Say("The saved game will be lost. It is then for nothing: nobody pays.")
	}
	if lost.Game != saved.Game { // It is not the one on show.
		detail = s.Say(s.Kit(lost.Game).Title) + "  ·  " + detail
	}
	b.question = stage.Question{
		Title: s.Say("Start a new game?"), Detail: detail, Yes: s.Say("New game"), Then: func() { b.start(s, p) },
	}
}

// describeSave says who is in a saved game, since the chairs may have changed. It names as many as fit a width.
func describeSave(s *stage.Stage, saved protocol.SavedGame, width float64) (words string) {
	const mostNamed = 4
	for named := min(mostNamed, len(saved.Players)); named >= 1; named-- {
		players := slices.Clone(saved.Players[:named])
		if named < len(saved.Players) {
			players = append(players[:max(1, named-1)], s.Say("%d others", len(saved.Players)-max(1, named-1)))
		}
		words = s.Language.Sentences(s.Say("Saved after %d moves: %s.", saved.Moves, lang.And(players)), saved.PlayedFor)
		if s.Width(words, canvas.Heavy(canvas.Small)) < width {
			break
		}
	}
	return words
}

func (b *Buttons) start(s *stage.Stage, p *Party) {
	b.Roster.counter.gone = nil
	p.Deal(s, protocol.Request{Type: protocol.StartNow})
}

// allowed reports whether every field is right, and otherwise goes to the first that is wrong.
func (b *Buttons) allowed(s *stage.Stage) bool {
	if !b.Roster.insistOnName(s) {
		return false
	}
	wrong := b.Roster.Refused()
	if wrong == "" && b.Form != nil {
		wrong = b.Form.Refused()
	}
	if wrong != "" {
		s.Focus(wrong)
		s.Play(cue.Refuse)
	}
	return wrong == ""
}
