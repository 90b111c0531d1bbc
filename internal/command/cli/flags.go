package cli

import (
	"errors"
	"fmt"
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
	addShowFlags(root, launch)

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

// addShowFlags adds the flags of every command that opens the window.
func addShowFlags(command *cobra.Command, launch *settings.Launch) {
	command.Flags().Func("speed", "`SPEED` of the animations: "+speedNames(), func(text string) (err error) {
		launch.Speed, err = parseSpeed(text)
		return err
	})
	command.Flags().BoolVar(&launch.Mute, "mute", false, "start without sound")
	addLanguageFlag(command, launch)
}

func addLanguageFlag(command *cobra.Command, launch *settings.Launch) {
	var tags []string
	for _, l := range lang.All() {
		tags = append(tags, string(l))
	}
	command.Flags().Func("lang", "speak `LANGUAGE`: "+lang.Or(tags).String(), func(text string) error {
		for _, l := range append(lang.All(), lang.Stretched) {
			if strings.EqualFold(strings.TrimSpace(text), string(l)) {
				launch.Language = l
				return nil
			}
		}
		return fmt.Errorf("expected %s", lang.Or(tags))
	})
	complete(command, "lang", tags)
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

func parseSpeed(text string) (settings.Speed, error) {
	if speed, ok := settings.ParseSpeed(text); ok {
		return speed, nil
	}
	return "", errors.New("expected " + speedNames())
}

func speedNames() string {
	var names []string
	for _, speed := range settings.Speeds() {
		names = append(names, string(speed))
	}
	return lang.Or(names).String()
}
