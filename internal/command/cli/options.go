package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// optionFlags are the flags that a command has for the options of some games.
type optionFlags struct {
	options []rules.Option
	// given has the values that were typed, by flag.
	given map[string]lenient.Value
}

// addOptionFlags makes a flag for each option. Games whose options have one flag share it.
func addOptionFlags(command *cobra.Command, list ...rules.Game) *optionFlags {
	f := &optionFlags{given: map[string]lenient.Value{}}
	for _, game := range list {
		for _, option := range game.Options {
			if command.Flags().Lookup(option.Flag) == nil {
				f.add(command, game, option)
			}
		}
	}
	return f
}

func (f *optionFlags) add(command *cobra.Command, game rules.Game, option rules.Option) {
	f.options = append(f.options, option)
	keep := func(text string) error {
		if _, err := parseCount(text); option.Kind == rules.NumberOption && err != nil {
			return err
		}
		f.given[option.Flag] = lenient.Text(text)
		return nil
	}
	usage := string(game.Title) + ": " + strings.TrimSuffix(string(option.Summary), ".")
	switch option.Kind {
	case rules.WordOption:
		words := lang.Or(option.Spellings()).String()
		usual := game.Defaults().Word(option.Key)
		usage += fmt.Sprintf(" (`%s` is %s; default %s)", strings.ToUpper(option.Flag), words, usual)
		command.Flags().Func(option.Flag, usage, keep)
		complete(command, option.Flag, option.Spellings())
	case rules.NumberOption:
		usage += fmt.Sprintf(" (`N` from %d to %d; default %s)", option.Least, option.Most, option.Default)
		command.Flags().Func(option.Flag, usage, keep)
	case rules.SwitchOption:
		command.Flags().BoolFunc(option.Flag, usage, keep)
	}
}

// read gives a game's options. It refuses a flag that only another game has.
func (f *optionFlags) read(game rules.Game) (rules.Options, error) {
	for _, option := range f.options {
		own := slices.ContainsFunc(game.Options, func(o rules.Option) bool { return o.Flag == option.Flag })
		if !own && !f.given[option.Flag].Missing() {
			return rules.Options{}, lang.Errorf("%s takes no %s", game.Title, "--"+option.Flag)
		}
	}
	var typed rules.Options
	for _, option := range game.Options {
		typed = typed.With(option.Key, f.given[option.Flag])
	}
	return game.CheckOptions(typed)
}
