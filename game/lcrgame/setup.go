package lcrgame

import (
	"cmp"
	"context"
	"fmt"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/odds"
	"lcr/internal/rules/lcr"
	"lcr/internal/table"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// Kit is LCR in the window. Its start screen is as it was for the last game.
func Kit(last table.Setup) scene.Kit {
	const defaultPlayers = 4
	game := lcr.Game()
	// Only a take in Wild is a choice, so one level of bot is enough: the best.
	levels := game.Levels[len(game.Levels)-1:]
	front := &setup{
		roster:  scene.NewRoster(game, defaultPlayers, levels).Restored(last.Players),
		options: scene.NewOptionsForm(game, last.Options),
		lesson:  lesson{sides: sides(game.Defaults())},
	}
	return scene.Kit{Game: game, Tab: "LCR", Front: front, Options: front.options, NewBoard: newBoard, Counted: "Chips"}
}

// setup is LCR's start screen.
type setup struct {
	roster  scene.Roster
	options *scene.OptionsForm
	lesson  lesson
	starter scene.Starter
	length  scene.Forecast[scene.Length]
	chances scene.Forecast[odds.Result]
}

func (f *setup) Frame(s *scene.Stage) {
	front := s.Front(lcr.ID)
	f.lesson.frame(s, front.Lesson)
	f.form(s, front.Form)
	f.starter.Frame(s, front, f)
}

func (f *setup) Start(s *scene.Stage) {
	chosen, _ := f.options.Read(nil)
	s.Start(table.Setup{Game: lcr.ID, Players: f.roster.Players(), Options: chosen})
}

func (f *setup) form(s *scene.Stage, r geom.Rect) {
	top := r.CutTop(f.options.Height(nil), 8)
	s.Stepper(s.Labelled(top.Cell(0, 2, 1, 28), "Players"), "players", &f.roster.Count)
	f.options.Frame(s, top, nil)
	f.forecast(s, r.CutBottom(26, 2).Shift(0, 4))
	f.roster.Frame(s, r)
}

// forecast says how long the game will take, and gives the roster each seat's chance.
func (f *setup) forecast(s *scene.Stage, r geom.Rect) {
	f.roster.Odds = new(odds.Result)
	if s.Frames < 2 { // The work would hold up the first frame.
		return
	}
	kit := s.Kit(lcr.ID)
	chosen, wrong := f.options.Read(nil)
	game := table.Setup{Game: lcr.ID, Players: make([]table.Player, f.roster.Count.Value), Options: chosen}
	t, err := table.New(game, nil)
	if err != nil || wrong != "" {
		return
	}
	question := fmt.Sprint(len(game.Players), chosen)
	f.length.Ask(s.Chores, question, func(ctx context.Context, report func(scene.Length)) {
		scene.MeasureLength(ctx, kit, game, report)
	})
	f.chances.Ask(s.Chores, question, func(ctx context.Context, report func(odds.Result)) {
		odds.Estimate(ctx, t.View(), report)
	})
	if f.chances.Ready {
		f.roster.Odds = &f.chances.Value
	}
	style := canvas.Plain(canvas.Body).In(art.Gold).Centered()
	switch {
	case s.Instant():
		s.Text("At instant speed a game is as quick as you roll.", r, style)
	case f.length.Ready:
		s.Text(f.length.Value.At(s.Speed.Rate()), r, style)
	}
}

func (f *setup) Refused() ui.ID {
	_, wrong := f.options.Read(nil)
	return cmp.Or(wrong, f.roster.Refused())
}

func (f *setup) Help(*scene.Stage) (pictures []art.Sprite, keys string) {
	return []art.Sprite{
		art.Chip(0), art.FlatDie('L'), art.FlatDie('C'), art.FlatDie('.'),
		art.Stamp(), art.Dish(), art.Emblem(0), art.FlatDie('W'),
	}, scene.TurnKeys
}
