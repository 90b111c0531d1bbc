package scene

import (
	"slices"

	"lcr/internal/art"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// Front divides the start screen of a game.
type Front struct {
	// Lesson is for the title, a demonstration and the instructions; Form for the set-up.
	Lesson, Form geom.Rect

	game    rules.GameID
	buttons geom.Rect
}

// Front starts a game's start screen.
func (s *Stage) Front(game rules.GameID) Front {
	s.Layer(string(game) + "-setup")
	s.Felt(s.Bounds)
	r := s.Bounds.Middle(min(s.Bounds.W-56, 1180), min(s.Bounds.H-48, 780))
	top := r.CutTop(40, 12)
	for _, kit := range s.Kits {
		width := min(136, 26+8.5*float64(len(kit.Tab))+top.W/60)
		tab := ui.Button{ID: ui.ID("tab-" + kit.ID), Label: kit.Tab, Selected: kit.ID == game}
		if s.Button(top.CutLeft(width, 6), tab) {
			s.Scene = kit.Front
		}
	}
	s.MuteButton(top.CutRight(48, 6))
	if s.Button(top.CutRight(96, 6), ui.Button{ID: "settings", Label: "Settings"}) {
		s.settingsOpen = true
	}
	for _, link := range slices.Backward(s.Links) {
		if s.Button(top.CutRight(28+8*float64(len(link.Label)), 6), ui.Button{ID: link.ID, Label: link.Label}) {
			link.Open(s, game)
		}
	}
	f := Front{game: game}
	f.Lesson = r.CutLeft(r.W*0.37, 20)
	f.buttons = r.CutBottom(ButtonHeight+4, 12)
	s.Panel(r)
	f.Form = r.Pad(18, 14)
	return f
}

// Topic is one line of a start screen's legend.
type Topic struct {
	Picture art.Sprite
	Text    string
}

// Lesson draws a game's title, its gist and a legend of which one line may be
// lit, and returns the room that is left for a demonstration.
func (s *Stage) Lesson(r geom.Rect, title, gist string, legend []Topic, lit int) geom.Rect {
	s.Text(title, r.CutTop(56, 0), canvas.Heavy(canvas.Display).In(art.Gold).Centered())
	s.Text(gist, r.CutTop(52, 8), canvas.Plain(canvas.Body).Centered())
	lines := r.CutBottom(48*float64(len(legend)), 8)
	for i, line := range legend {
		row, style := lines.Cell(i, 1, len(legend), 4), canvas.Plain(canvas.Lead)
		if i == lit {
			s.Fill(row, 10, art.Well.Alpha(0.55))
			style = style.In(art.Gold)
		}
		row = row.Pad(8, 4)
		s.Sprite(line.Picture, row.CutLeft(row.H, 12), art.White)
		s.Text(line.Text, row, style)
	}
	return r.Middle(r.W, min(r.H, 320))
}

// Starter is the foot of a start screen, with the dialogs that it opens.
type Starter struct {
	help     bool
	question Question
}

// Form is what a Starter needs of a game's set-up.
type Form interface {
	// Refused is the first field that is wrong, if one is.
	Refused() ui.ID
	Start(s *Stage)
	// Help has a picture for each tip of the game's How to play, and lists its keys.
	Help(s *Stage) (pictures []art.Sprite, keys string)
}

// Frame draws Continue, Start, How to play and Quit. It comes last on its screen.
func (st *Starter) Frame(s *Stage, front Front, form Form) {
	r := front.buttons
	quit, how := r.CutRight(r.W*0.14, 10), r.CutRight(r.W*0.3, 10)
	start := ui.Button{ID: "start", Label: "Start", Main: true}
	saved, resumable := s.saves[front.game]
	if resumable {
		start = ui.Button{ID: "start", Label: "New game"}
		resume := ui.Button{
			ID: "continue", Label: "Continue", Hint: "after " + rules.Count(len(saved.Moves), "move"), Main: true,
		}
		if s.Button(r.CutLeft(r.W*0.58, 10), resume) {
			s.Continue(front.game)
		}
	}
	if s.Button(r, start) {
		st.start(s, form, resumable)
	}
	if s.Button(how, ui.Button{ID: "how", Label: "How to play"}) {
		st.help = true
	}
	if s.Button(quit, ui.Button{ID: "quit", Label: "Quit"}) {
		s.Done = true
	}
	if s.Take(ui.Back) {
		s.Focus("")
	}
	if st.help {
		st.help = s.howToPlay(s.Kit(front.game), form)
	}
	st.question.Frame(s)
}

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

// LabelledHeight is the height of a labelled field with the room for its problem.
const LabelledHeight = 24 + 40 + ui.ProblemHeight

// Labelled draws a label at the top of a cell, and returns the place of its field.
func (s *Stage) Labelled(cell geom.Rect, label string) geom.Rect {
	s.Text(label, cell.CutTop(22, 2), canvas.Heavy(canvas.Body))
	return cell.CutTop(40, 0)
}
