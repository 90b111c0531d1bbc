package openlobby

import (
	"lcr/game/stage"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// tableForm is what the creator of a table picks.
type tableForm struct {
	game            rules.GameID
	private, screen bool
}

// frame draws the form. The game's own options are those of its start screen.
func (f *tableForm) frame(s *stage.Stage, r geom.Rect) {
	games := r.CutTop(68, 12)
	for i, kit := range s.Kits {
		tab := ui.Spot{ID: ui.ID("game-" + kit.ID), Label: s.Say(kit.Tab), Selected: kit.ID == f.game}
		card, picked := s.Card(games.Cell(i, len(s.Kits), 1, 16), tab)
		pictures, _ := kit.Help(s)
		s.Sprite(pictures[0], card.CutLeft(card.H, 6), art.White)
		s.Text(tab.Label, card, canvas.Heavy(canvas.Lead-2).In(art.Ink).Centered())
		if picked {
			f.game = kit.ID
		}
	}
	f.checkboxes(s, r.CutBottom(94, 6))
	kit := s.Kit(f.game)
	players := s.Say("%d to %d people or bots", kit.MinPlayers, kit.MaxPlayers)
	s.Text(players, s.Labelled(r.Cell(0, 2, 1, 28), s.Say("Players")), canvas.Quiet(canvas.Body))
	if len(kit.Game.Options) > 0 {
		kit.Options.Frame(s, r)
		return
	}
	r.CutTop(stage.LabelledHeight, 2) // With nothing to choose, there is room to say what the game is.
	for i, tip := range kit.HowTo()[:2] {
		s.Tip(s.Paper(r.Cell(i, 2, 1, 14), art.Ivory).Pad(6, 0), tip)
	}
}

func (f *tableForm) checkboxes(s *stage.Stage, r geom.Rect) {
	screen := ui.Spot{ID: "big-screen", Label: s.Say("Screen"), Selected: f.screen}
	private := ui.Spot{ID: "private", Label: s.Say("Private"), Selected: f.private}
	column := s.LabelColumn(r.Cell(0, 1, 2, 2), screen.Label, private.Label)
	if s.Checkbox(r.Cell(0, 1, 2, 2), screen, column, s.Say("This window only shows the table, and takes no seat.")) {
		f.screen = !f.screen
	}
	if s.Checkbox(r.Cell(1, 1, 2, 2), private, column, s.Say("Unlisted: entered only by its code or link.")) {
		f.private = !f.private
	}
}

// request creates the table. It fails while an option is wrong, which the form explains.
func (f *tableForm) request(s *stage.Stage, name string) (protocol.Request, bool) {
	create := protocol.Request{Type: protocol.Create, Name: name, Game: f.game, Private: f.private, Screen: f.screen}
	kit := s.Kit(f.game)
	if len(kit.Game.Options) == 0 {
		return create, true
	}
	options, wrong := kit.Options.Read()
	create.Options = &options
	return create, wrong == ""
}
