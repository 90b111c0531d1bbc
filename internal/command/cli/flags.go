package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"lcr/internal/files/settings"
	"lcr/internal/files/store"
	"lcr/internal/play/games"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

func addLaunchFlags(root *cobra.Command, launch *settings.Launch) {
	flags := root.Flags()
	addSeedFlag(root, launch)
	ids := gameIDs(games.All())
	flags.Func("game", "open on the set-up of `GAME`: "+lang.Or(ids).String(), func(text string) error {
		game, err := findGame(games.All(), text)
		launch.Game = game.ID
		return err
	})
	complete(root, "game", ids)
	addSettingFlags(root, launch, settings.Playing)

	launch.DataDir = store.DefaultDir()
	usage := "keep settings, saves and finished games under `DIR` (default: lcr in your config folder)"
	root.PersistentFlags().Func("data-dir", usage, func(dir string) error {
		if dir == "" {
			return errors.New("expected the path of a folder")
		}
		launch.DataDir = dir
		return nil
	})
}

func addSeedFlag(command *cobra.Command, launch *settings.Launch) {
	command.Flags().Func("seed", "throw the dice from seed `N`, so that games repeat", func(text string) (err error) {
		launch.Seed, err = parseSeed(text)
		return err
	})
}

func complete(command *cobra.Command, flag string, values []string) {
	// This fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

func gameIDs(list []rules.Game) []string {
	ids := make([]string, len(list))
	for i, game := range list {
		ids[i] = string(game.ID)
	}
	return ids
}

func findGame(list []rules.Game, text string) (rules.Game, error) {
	for _, game := range list {
		if strings.EqualFold(strings.TrimSpace(text), string(game.ID)) {
			return game, nil
		}
	}
	return rules.Game{}, lang.Errorf("expected %s", lang.Or(gameIDs(list)))
}
