package game

import (
	"cmp"

	"lcr/audio"
	"lcr/game/flyinggame"
	"lcr/game/lcrgame"
	"lcr/game/lottogame"
	"lcr/game/online"
	"lcr/game/scene"
	"lcr/game/shelf"
	"lcr/internal/files/settings"
	"lcr/internal/platform"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

// newStage reads the user's files, and puts the parts of the window together.
func newStage(launch settings.Launch, wake func()) (*scene.Stage, error) {
	chores, notices := scene.NewChores(wake), new(scene.Notices)
	files := scene.OpenFiles(launch.DataDir, chores, notices)
	preferences := scene.LoadPreferences(files, launch)
	stored := preferences.Settings
	themes, err := scene.LoadThemes(launch, stored.Theme, notices)
	if err != nil {
		return nil, err
	}
	s := &scene.Stage{
		Navigation: screens(launch, stored),
		Identity: scene.Identity{
			Name:    cmp.Or(launch.Name, stored.Online.Name),
			Address: stored.Online.Address,
		},
		Preferences: preferences,
		Themes:      themes,
		Files:       files,
		Notices:     notices,
		Chores:      chores,
		Sound:       audio.New(),
		Dice:        table.NewDice(launch.Seed),
	}
	for _, kit := range s.Kits {
		files.LoadSave(kit.ID)
	}
	openFirstScene(s, launch)
	return s, nil
}

// screens lists the games and the links of their start screens.
func screens(launch settings.Launch, stored settings.Settings) scene.Navigation {
	hosting := online.Hosting{Listen: launch.Listen, DataDir: launch.DataDir, Seed: launch.Seed}
	kits := []scene.Kit{
		lcrgame.Kit(stored.Setups[lcr.ID]),
		flyinggame.Kit(),
		lottogame.Kit(stored.Lotto, hosting),
	}
	for i, kit := range kits {
		if kit.Options == nil { // Its start screen has no form, but hosting needs one.
			kits[i].Options = scene.NewOptionsForm(kit.Game, stored.Setups[kit.ID].Options)
		}
	}
	return scene.Navigation{
		Kits:   kits,
		Invite: hosting.Invite,
		Links: []scene.Link{
			{ID: "open-join", Label: "Join", Open: online.OpenJoin},
			{ID: "history", Label: "History", Open: shelf.OpenHistory},
			{ID: "statistics", Label: "Statistics", Open: shelf.OpenStatistics},
		},
	}
}

// openFirstScene shows what the command line asked for.
func openFirstScene(s *scene.Stage, launch settings.Launch) {
	s.Scene = s.Kit(launch.Game).Front
	if launch.Watch != nil {
		shelf.Watch(s, "The record", func() (record.Record, error) { return *launch.Watch, nil })
	}
	if launch.Join != "" {
		// By the first frame the language is known, in which a player with no name is given one.
		s.Chores.Post(func() { online.Join(s, launch.Join, s.Scene) })
	}
	if game, restarted := platform.Restarted(); restarted {
		s.Muted = true
		s.Notify("The sound stopped working, so it is now off.")
		s.Continue(rules.GameID(game))
	}
}
