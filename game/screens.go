package game

import (
	"cmp"

	"lcr/audio"
	"lcr/game/connect"
	"lcr/game/flyinggame"
	"lcr/game/lcrgame"
	"lcr/game/lottogame"
	"lcr/game/play"
	"lcr/game/results"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/files/settings"
	"lcr/internal/platform"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

// newStage reads the user's files, and puts the parts of the window together.
func newStage(launch settings.Launch, wake func()) (*stage.Stage, screens, error) {
	jobs, notices := stage.NewJobs(wake), new(stage.Notices)
	files := stage.OpenFiles(launch.DataDir, jobs, notices)
	if _, restarted := platform.Restarted(); restarted {
		launch.Muted = true
	}
	preferences := stage.LoadPreferences(files, launch)
	stored := preferences.Settings
	themes, err := stage.LoadThemes(launch, stored.Theme, notices)
	if err != nil {
		return nil, screens{}, err
	}
	all := newScreens(launch, stored)
	s := &stage.Stage{
		Navigation: all.navigation(),
		Identity: stage.Identity{
			Name:    cmp.Or(launch.Name, stored.Online.Name),
			Address: stored.Online.Address,
		},
		Preferences: preferences,
		Themes:      themes,
		Files:       files,
		Notices:     notices,
		Jobs:        jobs,
		Sound:       audio.New(),
		Dice:        table.NewDice(launch.Seed),
	}
	for _, kit := range s.Kits {
		files.LoadSave(kit.ID)
	}
	all.openFirstScene(s, launch)
	return s, all, nil
}

// screens has the games, and the ways to the screens that are not a game's own.
type screens struct {
	connector connect.Connector
	boards    play.Boards
	kits      []stage.Kit
}

func newScreens(launch settings.Launch, stored settings.Settings) screens {
	games := room.Games{}
	all := screens{
		connector: connect.Connector{Games: games, Listen: launch.Listen, DataDir: launch.DataDir, Seed: launch.Seed},
		boards:    play.Boards{},
	}
	for _, game := range []room.Game{
		lcrgame.New(stored.Setups[lcr.ID]),
		flyinggame.New(),
		lottogame.New(stored.Lotto, all.connector),
	} {
		if game.Options == nil { // Its start screen has no form, but a new table needs one.
			game.Options = stage.NewOptionsForm(game.Game, stored.Setups[game.ID].Options)
		}
		games[game.ID], all.boards[game.ID] = game, game.NewBoard
		all.kits = append(all.kits, game.Kit)
	}
	return all
}

func (all screens) navigation() stage.Navigation {
	return stage.Navigation{
		Kits:   all.kits,
		Invite: all.connector.Invite, StartGame: all.connector.Games.Start, Continue: all.connector.Games.Continue,
		Links: []stage.Link{
			{ID: "open-join", Label: "Join", Open: all.connector.OpenJoin},
			{ID: "history", Label: "History", Open: func(s *stage.Stage) { results.OpenHistory(s, all.boards) }},
			{ID: "statistics", Label: "Statistics", Open: results.OpenStatistics},
		},
	}
}

// openFirstScene shows what the command line asked for.
func (all screens) openFirstScene(s *stage.Stage, launch settings.Launch) {
	s.Scene = s.Kit(launch.Game).Start
	if launch.Watch != nil {
		results.Watch(s, all.boards, "The record", func() (record.Record, error) { return *launch.Watch, nil })
	}
	if launch.Join != "" {
		// By the first frame the language is known, in which a player with no name is given one.
		s.Jobs.Post(func() { all.connector.Join(s, launch.Join, s.Scene) })
	}
	if game, restarted := platform.Restarted(); restarted {
		s.Notify("The sound stopped working, so it is now off.")
		s.Continue(s, rules.GameID(game))
	}
}
