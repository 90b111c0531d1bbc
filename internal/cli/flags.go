package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"lcr/internal/rules"
	"lcr/internal/settings"
	"lcr/internal/store"
)

func addLaunchFlags(root *cobra.Command, launch *settings.Launch) {
	flags := root.Flags()
	flags.Func("seed", "throw the dice from seed `N`, so that games repeat", func(text string) (err error) {
		launch.Seed, err = parseSeed(text)
		return err
	})
	flags.Func("speed", "`SPEED` of the animations: "+speedNames(), func(text string) (err error) {
		launch.Speed, err = parseSpeed(text)
		return err
	})
	flags.BoolVar(&launch.Mute, "mute", false, "start without sound")

	launch.DataDir = store.DefaultDir()
	usage := "keep finished games under `DIR` (default: lcr in your config folder)"
	root.PersistentFlags().Func("data-dir", usage, func(dir string) error {
		if dir == "" {
			return errors.New("expected the path of a folder")
		}
		launch.DataDir = dir
		return nil
	})
}

// parseSeed reads decimal only: the flag library would take 010 for eight.
func parseSeed(text string) (*uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return nil, fmt.Errorf("expected a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	return &seed, nil
}

func parseSpeed(text string) (settings.Speed, error) {
	for _, speed := range settings.Speeds() {
		if strings.EqualFold(strings.TrimSpace(text), string(speed)) {
			return speed, nil
		}
	}
	return "", errors.New("expected " + speedNames())
}

func speedNames() string {
	var names []string
	for _, speed := range settings.Speeds() {
		names = append(names, string(speed))
	}
	return rules.List(names, "or")
}
