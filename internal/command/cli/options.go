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
	foreign := slices.DeleteFunc(slices.Clone(f.options), func(option rules.Option) bool {
		return slices.ContainsFunc(game.Options, func(own rules.Option) bool { return own.Flag == option.Flag })
	})
	for _, option := range foreign {
		if !f.given[option.Flag].Missing() {
			return rules.Options{}, noneOf(game, foreign, option.Format)
		}
	}
	var typed rules.Options
	for _, option := range game.Options {
		typed = typed.With(option.Key, f.given[option.Flag])
	}
	return game.CheckOptions(typed)
}

// noneOf denies the flags that came in with one record format, so that a later option changes no released message.
func noneOf(game rules.Game, options []rules.Option, format int) error {
	var flags []string
	for _, option := range options {
		if option.Format == format {
			flags = append(flags, "--"+option.Flag)
		}
	}
	if len(flags) == 1 {
		return lang.Errorf("%s takes no %s", game.Title, flags[0])
	}
	slices.Sort(flags)
	last := len(flags) - 1
	return lang.Errorf("%s takes neither %s nor %s", game.Title, lang.Commas(flags[:last]), flags[last])
}
