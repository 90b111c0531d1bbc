package scene

import (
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

// Starter is the buttons that every start screen has, with the dialogs that they open.
type Starter struct {
	// Roster is the chairs, in a game that is played round this screen.
	Roster *Roster
	// Rules, where a game has house rules, sums up those that are chosen. Its button sets RulesOpen.
	Rules     string
	RulesOpen bool

	help, more bool
	question   Question
	tonight    TonightPage
	// playing is set if the evening had games, and had not ended, at the last frame.
	playing bool
}

// Form is what a Starter needs of a game's set-up.
type Form interface {
	// Refused is the first field that is wrong, if one is.
	Refused() ui.ID
	Start(s *Stage)
	// Help has a picture for each tip of the game's How to play, and lists its keys.
	Help(s *Stage) (pictures []art.Sprite, keys lang.Text)
}

// Frame draws the buttons. It comes after the rest of its screen.
func (st *Starter) Frame(s *Stage, front Front, form Form) {
	if s.Hosted != nil {
		s.Hosted.Invitation(front.Logo)
		s.Hosted.sendOptions(s.Kit(front.game))
	}
	if st.Roster == nil || !st.Roster.Covered() {
		st.mainButtons(s, front, form)
		st.footButtons(s, front, form)
	}
	st.corners(s, front.game)
	escaped := s.Take(ui.Back)
	if escaped {
		s.Focus("")
	}
	if st.Roster != nil {
		if escaped {
			st.Roster.closeName(s)
		}
		st.Roster.dialogs(s, front)
	}
	if st.help {
		st.help = s.howToPlay(s.Kit(front.game), form)
	}
	if st.more {
		st.more = s.moreDialog(front.game)
	}
	st.question.Frame(s)
	st.showTonight(s)
}

// showTonight draws the Tonight page. It opens by itself when the host ends the evening, for the crowning.
func (st *Starter) showTonight(s *Stage) {
	tonight, end := s.score()
	if s.Guest() && st.playing && tonight.Ended {
		st.tonight.Show()
	}
	st.playing = tonight.Games > 0 && !tonight.Ended
	st.tonight.Frame(s, tonight, end)
}

func (st *Starter) mainButtons(s *Stage, front Front, form Form) {
	if s.Hosted != nil {
		st.partyButton(s, front, form)
		return
	}
	if s.Inviting() {
		resumeButtons(s, front)
		return
	}
	r := front.main
	start := ui.Button{ID: "start", Label: s.Say("Start"), Main: true}
	saved, resumable := s.saves[front.game]
	if resumable {
		s.Text(describeSave(saved, s.Language), front.saved, canvas.Heavy(canvas.Small).In(art.Gold).Outlined().Centered())
		resume := ui.Button{ID: "continue", Label: s.Say("Continue"), Main: true}
		if s.Button(r.CutLeft(270, 12), resume) && st.nameAllowed(s) {
			s.Continue(front.game)
		}
		start, r = ui.Button{ID: "start", Label: s.Say("New game")}, r.Pad(0, 8)
	} else {
		r = r.Middle(320, r.H+8).Shift(0, -6)
	}
	if s.Button(r, start) && st.nameAllowed(s) {
		st.start(s, front.game, form)
	}
}

// resumeButtons offer the party that was being hosted when the window was cut off.
func resumeButtons(s *Stage, front Front) {
	r := front.main
	resume := ui.Button{ID: "resume-party", Label: s.Say("Resume party"), Hint: s.Say("The phones come back"), Main: true}
	if s.Button(r.CutLeft(290, 12), resume) {
		s.Invite(s, front.game)
	}
	if s.Button(r.Pad(0, 8), ui.Button{ID: "not-now", Label: s.Say("Not now")}) {
		s.SetInviting(false)
	}
}

// partyButton is a hosted party's Start, with what the game is played for.
func (st *Starter) partyButton(s *Stage, front Front, form Form) {
	t := s.Hosted.Table
	if s.Guest() {
		s.Text(t.PlayedFor, front.saved, canvas.Heavy(canvas.Body).In(art.Gold).Outlined().Centered())
		s.Text(s.Say("Waiting for the host to start"), front.main, canvas.Title(canvas.Heading))
		return
	}
	start := ui.Button{ID: "start", Label: s.Say("Start"), Hint: t.PlayedFor, Main: true}
	if lacking := s.Kit(t.Game).MinPlayers - t.Count; lacking > 0 {
		start.Hint, start.Disabled = s.Say("Needs %d more.", lacking), true
	}
	if s.Button(front.main.Middle(320, front.main.H+8).Shift(0, -2), start) && st.nameAllowed(s) {
		st.start(s, front.game, form)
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

func (st *Starter) nameAllowed(s *Stage) bool { return st.Roster == nil || st.Roster.insistOnName(s) }

func (st *Starter) start(s *Stage, game rules.GameID, form Form) {
	saved, overSave := s.saves[game]
	switch field := form.Refused(); {
	case field != "":
		s.Focus(field)
		s.Play(cue.Refuse)
	case overSave && s.Hosted == nil:
		st.question = Question{
			Title: s.Say("Start a new game?"), Detail: s.Say("The saved game will be lost."), Yes: s.Say("New game"),
			Then: func() { form.Start(s) },
		}
		if party.Counts(saved.Stake, s.Kit(game).Game, table.SetupOf(saved)) {
			st.question.Detail = s.Say("The saved game will be lost. It is then for nothing: nobody pays.")
		}
	default:
		form.Start(s)
	}
}

func (st *Starter) footButtons(s *Stage, front Front, form Form) {
	const gap, side, wide = 10, 130, 240
	r := front.foot
	if st.Roster != nil && st.Rules == "" {
		r = r.Middle(r.W-wide-gap, r.H)
	}
	shuffle := ui.Button{ID: "shuffle", Label: s.Say("Shuffle"), Mashable: true, Disabled: s.Guest()}
	if st.Roster != nil && s.Button(r.CutLeft(side, gap), shuffle) {
		st.Roster.shuffle(s)
	}
	houseRules := ui.Button{ID: "house-rules", Label: s.Say("House rules"), Hint: st.Rules, Disabled: s.Guest()}
	if st.Rules != "" && s.Button(r.CutLeft(wide, gap), houseRules) {
		st.RulesOpen = true
	}
	if s.Hosted != nil {
		s.Hosted.leaveButton(s, r)
		return
	}
	if s.Button(r, ui.Button{ID: "open-host", Label: s.Say("Invite phones"), Tint: art.Sky}) && st.nameAllowed(s) {
		st.invite(s, front.game, form)
	}
}

// invite takes the chairs that are on show to a hosted party.
func (st *Starter) invite(s *Stage, game rules.GameID, form Form) {
	if st.Roster != nil {
		if field := form.Refused(); field != "" {
			s.Focus(field)
			s.Play(cue.Refuse)
			return
		}
		s.Settings.Party, st.Roster.gone = st.Roster.party(s), nil
	}
	s.Invite(s, game)
}
