package scene

import (
	"fmt"

	"lcr/internal/art"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/table"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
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
}

// Form is what a Starter needs of a game's set-up.
type Form interface {
	// Refused is the first field that is wrong, if one is.
	Refused() ui.ID
	Start(s *Stage)
	// Help has a picture for each tip of the game's How to play, and lists its keys.
	Help(s *Stage) (pictures []art.Sprite, keys string)
}

// Frame draws the buttons. It comes after the rest of its screen.
func (st *Starter) Frame(s *Stage, front Front, form Form) {
	if st.Roster == nil || !st.Roster.Covered() {
		st.mainButtons(s, front, form)
		st.footButtons(s, front)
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
}

func (st *Starter) mainButtons(s *Stage, front Front, form Form) {
	r := front.main
	start := ui.Button{ID: "start", Label: "Start", Main: true}
	saved, resumable := s.saves[front.game]
	if resumable {
		s.Text(describeSave(saved), front.saved, canvas.Heavy(canvas.Small).In(art.Gold).Outlined().Centered())
		resume := ui.Button{ID: "continue", Label: "Continue", Main: true}
		if s.Button(r.CutLeft(270, 12), resume) && st.nameAllowed(s) {
			s.Continue(front.game)
		}
		start, r = ui.Button{ID: "start", Label: "New game"}, r.Pad(0, 8)
	} else {
		r = r.Middle(320, r.H+8).Shift(0, -6)
	}
	if s.Button(r, start) && st.nameAllowed(s) {
		st.start(s, form, resumable)
	}
}

// describeSave says who is in a saved game, since the chairs may have changed.
func describeSave(saved record.Record) string {
	const mostNamed = 4
	all := table.SetupOf(saved).Names()
	var players []string
	for i := range all {
		players = append(players, all.Of(rules.SeatAt(i)))
	}
	if len(players) > mostNamed {
		players = append(players[:mostNamed-1], rules.Count(len(all)-mostNamed+1, "other"))
	}
	return fmt.Sprintf("Saved after %s: %s.", rules.Count(len(saved.Moves), "move"), rules.List(players, "and"))
}

func (st *Starter) nameAllowed(s *Stage) bool { return st.Roster == nil || st.Roster.insistOnName(s) }

func (st *Starter) start(s *Stage, form Form, overSave bool) {
	switch field := form.Refused(); {
	case field != "":
		s.Focus(field)
		s.Play(cue.Refuse)
	case overSave:
		st.question = Question{
			Title: "Start a new game?", Detail: "The saved game will be lost.", Yes: "New game",
			Then: func() { form.Start(s) },
		}
	default:
		form.Start(s)
	}
}

func (st *Starter) footButtons(s *Stage, front Front) {
	const gap, side, wide = 10, 130, 200
	r, host := front.foot, ui.Button{ID: s.Host.ID, Label: s.Host.Label}
	switch {
	case st.Roster == nil: // Its form has a way of hosting too, so this one says what differs.
		host.Label = "Host one table"
	case st.Rules == "":
		r = r.Middle(2*side+gap, r.H)
	}
	if st.Roster != nil && s.Button(r.CutLeft(side, gap), ui.Button{ID: "shuffle", Label: "Shuffle", Mashable: true}) {
		st.Roster.shuffle(s)
	}
	houseRules := ui.Button{ID: "house-rules", Label: "House rules", Hint: st.Rules}
	if st.Rules != "" && s.Button(r.CutLeft(wide, gap), houseRules) {
		st.RulesOpen = true
	}
	if s.Button(r, host) {
		s.Host.Open(s, front.game)
	}
}

// corners draws the other games at the top left, and the rest at the top right.
func (st *Starter) corners(s *Stage, game rules.GameID) {
	const width, height, gap = 160, 44, 9
	top := geom.R(22, 62, s.Bounds.W-44, 3*(height+gap))
	left, right := top.CutLeft(width, 0), top.CutRight(width, 0)
	tints := []art.Color{art.Mint, art.Sky, art.Rose}
	for i, kit := range s.Kits {
		tab := ui.Button{ID: ui.ID("tab-" + kit.ID), Label: kit.Tab, Tint: tints[i%len(tints)]}
		if kit.ID != game && s.Button(left.CutTop(height, gap), tab) {
			s.Scene = kit.Front
		}
	}
	if s.Button(right.CutTop(height, gap), ui.Button{ID: "how", Label: "How to play"}) {
		st.help = true
	}
	if s.Button(right.CutTop(height, gap), ui.Button{ID: "more", Label: "More"}) {
		st.more = true
	}
	if s.Button(right.CutTop(height, gap), ui.Button{ID: "quit", Label: "Quit"}) {
		s.Done = true
	}
	if s.Muted && !st.more { // Silence that nothing explains would look like a fault.
		s.MuteButton(left.CutTop(height, 0).Middle(height, height))
	}
}

// moreDialog leads to the screens that are seldom needed, and reports whether it is still open.
func (s *Stage) moreDialog(game rules.GameID) bool {
	const gap = 12
	body := s.Dialog("more", "More", 420, float64(len(s.Links)+1)*(ButtonHeight+gap)+176)
	open := true
	for _, link := range s.Links {
		if s.Button(body.CutTop(ButtonHeight, gap), ui.Button{ID: link.ID, Label: link.Label}) {
			link.Open(s, game)
			open = false
		}
	}
	row := body.CutTop(ButtonHeight, gap)
	mute := row.CutRight(ButtonHeight, gap)
	if s.Button(row, ui.Button{ID: "settings", Label: "Settings"}) {
		s.settingsOpen, open = true, false
	}
	s.MuteButton(mute)
	return !s.closeButton(&body, "Back") && open
}
