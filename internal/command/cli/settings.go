package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lcr/internal/files/settings"
	"lcr/internal/text/lang"
)

// addSettingFlags adds the flags that a command has by being in a set of commands.
func addSettingFlags(command *cobra.Command, launch *settings.Launch, among settings.Commands) {
	for _, setting := range launch.List() {
		if setting.Flag.Commands < among {
			continue
		}
		if on, isSwitch := setting.Field.(*bool); isSwitch {
			command.Flags().BoolVar(on, setting.Flag.Name, false, setting.Flag.Usage)
		} else {
			addWordFlag(command, setting)
		}
	}
}

func addWordFlag(command *cobra.Command, setting settings.Setting) {
	flag := setting.Flag
	allowed := flag.Words
	if flag.OrElse != "" {
		allowed = slices.Concat(allowed, []string{flag.OrElse})
	}
	expected := lang.Or(allowed).String()
	command.Flags().Func(flag.Name, flag.Usage+": "+expected, func(text string) error {
		if strings.TrimSpace(text) == "" || !setting.Set(text) {
			return errors.New("expected " + expected)
		}
		return nil
	})
	if flag.OrElse == "" {
		complete(command, flag.Name, flag.Words)
	}
}
