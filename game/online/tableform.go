package online

import (
	"fmt"

	"lcr/game/scene"
	"lcr/internal/geom"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// tableForm is what the creator of a table picks.
type tableForm struct {
	game            rules.GameID
	private, screen bool
}

// frame draws the form. The game's own options are those of its start screen.
func (f *tableForm) frame(s *scene.Stage, r geom.Rect) {
	games := r.CutTop(44, 10)
	for i, kit := range s.Kits {
		if s.Button(games.Cell(i, len(s.Kits), 1, 8), ui.Button{ID: ui.ID("game-" + kit.ID), Label: kit.Tab, Selected: kit.ID == f.game}) {
			f.game = kit.ID
		}
	}
	toggles := r.CutBottom(70, 6)
	if s.Checkbox(toggles.Cell(0, 1, 2, 2), ui.Spot{ID: "big-screen", Label: "Screen", Selected: f.screen}, "This window only shows the table, and takes no seat.") {
		f.screen = !f.screen
	}
	if s.Checkbox(toggles.Cell(1, 1, 2, 2), ui.Spot{ID: "private", Label: "Private", Selected: f.private}, "Unlisted: entered only by its code or link.") {
		f.private = !f.private
	}
	kit := s.Kit(f.game)
	s.Text(fmt.Sprintf("%d to %d people or bots", kit.MinPlayers, kit.MaxPlayers), s.Labelled(r.Cell(0, 2, 1, 28), "Players"), canvas.Quiet(canvas.Body))
	if len(kit.Game.Options) > 0 {
		kit.Options.Frame(s, r, nil)
		return
	}
	r.CutTop(scene.LabelledHeight, 2) // With nothing to choose, there is room to say what the game is.
	for i, tip := range kit.HowTo()[:2] {
		s.Tip(r.Cell(i, 2, 1, 28), tip)
	}
}

// request creates the table. It fails while an option is wrong, which the form explains.
func (f *tableForm) request(s *scene.Stage, name string) (protocol.Request, bool) {
	create := protocol.Request{Type: protocol.Create, Name: name, Game: f.game, Private: f.private, Screen: f.screen}
	if kit := s.Kit(f.game); len(kit.Game.Options) > 0 {
		options, wrong := kit.Options.Read(nil)
		create.Options = &options
		return create, wrong == ""
	}
	return create, true
}
