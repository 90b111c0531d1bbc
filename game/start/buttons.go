package start

import (
	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// Buttons are the buttons that every start screen has, with the dialogs that they open.
type Buttons struct {
	// Roster is the chairs, in a game that is played round this screen.
	Roster *Roster
	// Rules, where a game has house rules, sums up those that are chosen. Its button sets RulesOpen.
	Rules     string
	RulesOpen bool

	help, more bool
	question   stage.Question
	tonight    results.TonightPage
	// playing is set if the evening had games, and had not ended, at the last frame.
	playing bool
}

// Form is what the buttons need of a game's set-up.
type Form interface {
	// Refused is the first field that is wrong, if one is.
	Refused() ui.ID
	Start(s *stage.Stage)
}

// Frame draws the buttons. It comes after the rest of its screen.
func (b *Buttons) Frame(s *stage.Stage, layout Layout, form Form) {
	if s.Hosted != nil {
		s.Hosted.Invitation(layout.Logo)
		s.Hosted.SendOptions(s.Kit(layout.game))
	}
	if b.Roster == nil || !b.Roster.Covered() {
		b.mainButtons(s, layout, form)
		b.footButtons(s, layout, form)
	}
	b.corners(s, layout.game)
	escaped := s.Take(ui.Back)
	if escaped {
		s.Focus("")
	}
	if b.Roster != nil {
		if escaped {
			b.Roster.closeName(s)
		}
		b.Roster.dialogs(s, layout)
	}
	if b.help {
		b.help = s.HowToPlay(s.Kit(layout.game))
	}
	if b.more {
		b.more = moreDialog(s)
	}
	b.question.Frame(s)
	b.showTonight(s)
}

// showTonight draws the Tonight page. It opens by itself when the host ends the evening, for the crowning.
func (b *Buttons) showTonight(s *stage.Stage) {
	tonight, end := s.Score()
	if s.Guest() && b.playing && tonight.Ended {
		b.tonight.Show()
	}
	b.playing = tonight.Games > 0 && !tonight.Ended
	b.tonight.Frame(s, tonight, end)
}

func (b *Buttons) mainButtons(s *stage.Stage, layout Layout, form Form) {
	if s.Hosted != nil {
		b.partyButton(s, layout, form)
		return
	}
	if s.Inviting() {
		resumeButtons(s, layout)
		return
	}
	r := layout.main
	start := ui.Button{ID: "start", Label: s.Say("Start"), Main: true}
	saved, resumable := s.Saves[layout.game]
	if resumable {
		s.Text(describeSave(saved, s.Language), layout.saved, canvas.Heavy(canvas.Small).In(art.Gold).Outlined().Centered())
		resume := ui.Button{ID: "continue", Label: s.Say("Continue"), Main: true}
		if s.Button(r.CutLeft(270, 12), resume) && b.nameAllowed(s) {
			s.Continue(s, layout.game)
		}
		start, r = ui.Button{ID: "start", Label: s.Say("New game")}, r.Pad(0, 8)
	} else {
		r = r.Middle(320, r.H+8).Shift(0, -6)
	}
	if s.Button(r, start) && b.nameAllowed(s) {
		b.start(s, layout.game, form)
	}
}

// resumeButtons offer the party that was being hosted when the window was cut off.
func resumeButtons(s *stage.Stage, layout Layout) {
	r := layout.main
	resume := ui.Button{ID: "resume-party", Label: s.Say("Resume party"), Hint: s.Say("The phones come back"), Main: true}
	if s.Button(r.CutLeft(290, 12), resume) {
		s.Invite(s, layout.game)
	}
	if s.Button(r.Pad(0, 8), ui.Button{ID: "not-now", Label: s.Say("Not now")}) {
		s.SetInviting(false)
	}
}

// partyButton is a hosted party's Start, with what the game is played for.
func (b *Buttons) partyButton(s *stage.Stage, layout Layout, form Form) {
	t := s.Hosted.Table
	if s.Guest() {
		s.Text(t.PlayedFor, layout.saved, canvas.Heavy(canvas.Body).In(art.Gold).Outlined().Centered())
		s.Text(s.Say("Waiting for the host to start"), layout.main, canvas.Title(canvas.Heading))
		return
	}
	start := ui.Button{ID: "start", Label: s.Say("Start"), Hint: t.PlayedFor, Main: true}
	if lacking := s.Kit(t.Game).MinPlayers - t.Count; lacking > 0 {
		start.Hint, start.Disabled = s.Say("Needs %d more.", lacking), true
	}
	if s.Button(layout.main.Middle(320, layout.main.H+8).Shift(0, -2), start) && b.nameAllowed(s) {
		b.start(s, layout.game, form)
	}
}

// describeSave says who is in a saved game, since the chairs may have changed.
func describeSave(saved record.Record, l lang.Language) string {
	const mostNamed = 4
	all := table.SetupOf(saved).Names()
	var players []string
	for i := range all {
		players = append(players, all.Of(rules.SeatAt(i)))
	}
	if len(players) > mostNamed {
		players = append(players[:mostNamed-1], l.Say("%d others", len(all)-mostNamed+1))
	}
	return l.Say("Saved after %d moves: %s.", len(saved.Moves), lang.And(players))
}

func (b *Buttons) nameAllowed(s *stage.Stage) bool {
	return b.Roster == nil || b.Roster.insistOnName(s)
}

func (b *Buttons) start(s *stage.Stage, game rules.GameID, form Form) {
	saved, overSave := s.Saves[game]
	switch field := form.Refused(); {
	case field != "":
		s.Focus(field)
		s.Play(cue.Refuse)
	case overSave && s.Hosted == nil:
		b.question = stage.Question{
			Title: s.Say("Start a new game?"), Detail: s.Say("The saved game will be lost."), Yes: s.Say("New game"),
			Then: func() { form.Start(s) },
		}
		if party.Counts(saved.Stake, s.Kit(game).Game, table.SetupOf(saved)) {
			b.question.Detail = s.Say("The saved game will be lost. It is then for nothing: nobody pays.")
		}
	default:
		form.Start(s)
	}
}

func (b *Buttons) footButtons(s *stage.Stage, layout Layout, form Form) {
	const gap, side, wide = 10, 130, 240
	r := layout.foot
	if b.Roster != nil && b.Rules == "" {
		r = r.Middle(r.W-wide-gap, r.H)
	}
	shuffle := ui.Button{ID: "shuffle", Label: s.Say("Shuffle"), Mashable: true, Disabled: s.Guest()}
	if b.Roster != nil && s.Button(r.CutLeft(side, gap), shuffle) {
		b.Roster.shuffle(s)
	}
	houseRules := ui.Button{ID: "house-rules", Label: s.Say("House rules"), Hint: b.Rules, Disabled: s.Guest()}
	if b.Rules != "" && s.Button(r.CutLeft(wide, gap), houseRules) {
		b.RulesOpen = true
	}
	if s.Hosted != nil {
		s.Hosted.LeaveButton(s, r)
		return
	}
	if s.Button(r, ui.Button{ID: "open-host", Label: s.Say("Invite phones"), Tint: art.Sky}) && b.nameAllowed(s) {
		b.invite(s, layout.game, form)
	}
}

// invite takes the chairs that are on show to a hosted party.
func (b *Buttons) invite(s *stage.Stage, game rules.GameID, form Form) {
	if b.Roster != nil {
		if field := form.Refused(); field != "" {
			s.Focus(field)
			s.Play(cue.Refuse)
			return
		}
		s.Settings.Party, b.Roster.gone = b.Roster.party(s), nil
	}
	s.Invite(s, game)
}
