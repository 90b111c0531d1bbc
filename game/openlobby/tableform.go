package openlobby

import (
	"cmp"
	"math"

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

// frame draws the form. The game's own options are those of its start screen, unless it keeps them apart.
func (f *tableForm) frame(s *stage.Stage, r geom.Rect) {
	games := r.CutLeft(r.W*0.21, 26).Pad(0, 4).Shift(4, -2)
	for i, kit := range s.Kits {
		tab := ui.Spot{ID: ui.ID("game-" + kit.ID), Label: s.Say(kit.Tab), Selected: kit.ID == f.game}
		draw := func(picture geom.Rect) { drawToys(s, picture, kit) }
		if s.PictureCard(games.Cell(i, 1, len(s.Kits), 16), tab, sceneOf(kit), draw) {
			f.game = kit.ID
		}
	}
	switches := r.CutBottom(124, 12)
	if kit := s.Kit(f.game); len(kit.Game.Options) > 0 {
		cmp.Or(kit.OpenOptions, kit.Options).Frame(s, r)
	} else { // With nothing to choose, there is room to show what the game is.
		drawLessons(s, r, kit.Lessons(s))
	}
	f.switches(s, switches)
}

// sceneOf is the place behind a game's toys.
func sceneOf(kit stage.Kit) art.Scene {
	return map[art.Lining]art.Scene{art.FeltLining: art.Playroom, art.SkyLining: art.Daylight, art.VelvetLining: art.Stage}[kit.Chest.Lining]
}

// drawToys draws the toys of a game's chest, as large as a picture allows.
func drawToys(s *stage.Stage, picture geom.Rect, kit stage.Kit) {
	width := math.Floor(min(picture.W*0.94, picture.H*1.55))
	height := width * art.ChestLidHeight
	kit.Chest.DrawToys(s, picture.Middle(width, height).Shift(0, -0.08*height), 0)
}

func drawLessons(s *stage.Stage, r geom.Rect, lessons []stage.Lesson) {
	for i, lesson := range lessons {
		card := s.Paper(r.Cell(i, len(lessons), 1, 14), art.Ivory)
		picture := card.CutTop(math.Round(min(card.H-110, card.W)), 4)
		s.Scenery(picture, lesson.Scene)
		lesson.Draw(picture)
		s.Text(lesson.Text, card.Pad(4, 2), canvas.Plain(canvas.Body).In(art.Ink).Centered())
	}
}

func (f *tableForm) switches(s *stage.Stage, r geom.Rect) {
	screen := ui.Spot{ID: "big-screen", Label: s.Say("Screen"), Selected: f.screen}
	about := s.Say("This window only shows the table, and takes no seat.")
	if s.Toggle(r.Cell(0, 2, 1, 12), screen, art.SignFullScreen.Emblem(), about) {
		f.screen = !f.screen
	}
	private := ui.Spot{ID: "private", Label: s.Say("Private"), Selected: f.private}
	if s.Toggle(r.Cell(1, 2, 1, 12), private, art.Padlock(), s.Say("Unlisted: entered only by its code or link.")) {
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
	options, wrong := cmp.Or(kit.OpenOptions, kit.Options).Read()
	create.Options = &options
	return create, wrong == ""
}
