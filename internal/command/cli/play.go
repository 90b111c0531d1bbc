package cli

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lcr/internal/command/terminal"
	"lcr/internal/files/identity"
	"lcr/internal/files/settings"
	"lcr/internal/files/store"
	"lcr/internal/night/ledger"
	"lcr/internal/night/money"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// play is what the command line asks of a game in a terminal.
type play struct {
	launch  *settings.Launch
	players string
	bots    int
	options *optionFlags
	plain   bool
}

func playCommand(launch *settings.Launch) *cobra.Command {
	p := &play{launch: launch}
	ids := gameIDs(terminal.Games())
	command := &cobra.Command{
		Use:       "play GAME",
		Short:     "Play a game in the terminal",
		Long:      "Play " + lang.Or(ids).String() + " with no display or sound. Enter rolls, q quits.",
		Example:   "  lcr play lcr --players Ada,Ben,Cleo\n  lcr play flying-chess --players Ada --bots 1",
		ValidArgs: ids,
		RunE: func(command *cobra.Command, args []string) error {
			game, err := findGame(terminal.Games(), strings.Join(args, " "))
			if err != nil {
				return lang.Errorf("play takes one GAME: %v", err)
			}
			return p.run(command, game)
		},
	}
	p.addFlags(command)
	return command
}

func (p *play) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&p.players, "players", "", "the people's `NAMES`, with commas between (default: ask)")
	flags.Func("bots", "add `N` seats that the computer plays", func(text string) (err error) {
		p.bots, err = parseCount(text)
		return err
	})
	p.options = addOptionFlags(command, terminal.Games()...)
	flags.BoolVar(&p.plain, "plain", false, "print sentences only, as for a screen reader")
	addSeedFlag(command, p.launch)
	addSettingFlags(command, p.launch, settings.Speaking)
}

// setup checks the flags, so that nobody types names for a game that cannot start.
func (p *play) setup(game rules.Game, given func(flag string) bool) (table.Setup, error) {
	options, err := p.options.read(game)
	if err != nil {
		return table.Setup{}, err
	}
	if p.bots > game.MaxPlayers {
		return table.Setup{}, lang.Errorf("%s takes at most %d bots, not %d", game.Title, game.MaxPlayers, p.bots)
	}
	setup := table.Setup{Game: game.ID, Options: options}
	if given("players") {
		setup.Players, err = terminal.Seat(game, p.players, p.bots)
	}
	return setup, err
}

func (p *play) run(command *cobra.Command, game rules.Game) error {
	setup, err := p.setup(game, command.Flags().Changed)
	if err != nil {
		return err
	}
	console := terminal.Open(command.InOrStdin(), command.OutOrStdout(), p.plain, p.launch.Language)
	defer console.Close()
	err = p.playAndSave(console, game, setup)
	switch {
	case errors.Is(err, terminal.ErrQuit):
		console.Say(p.launch.Language.Say("The game is not finished, as you quit. Nothing was saved."))
	case errors.Is(err, terminal.ErrInputEnded):
		console.Say(p.launch.Language.Say("The game is not finished, as the input ended. Nothing was saved."))
	default:
		return failed(err)
	}
	return nil
}

func (p *play) playAndSave(console *terminal.Console, game rules.Game, setup table.Setup) (err error) {
	if setup.Players == nil {
		setup.Players, err = console.AskPlayers(game, p.bots)
		if err != nil {
			return err
		}
	}
	t, err := table.New(setup, table.NewDice(p.launch.Seed))
	if err != nil {
		return err
	}
	files := store.New(p.launch.DataDir)
	books, _, notice := files.Ledger(time.Now())
	l := p.launch.Language
	say(console, notice.In(l))
	say(console, ledger.PlayedFor(books.Stake, game, setup, l))
	err = console.Play(game, t)
	if !t.Status().Over {
		return err
	}
	// It is kept even if the last lines could not be printed.
	finished := t.Record()
	if ledger.Counts(books.Stake, game, setup) {
		finished.Stake = books.Stake
	}
	kept, unsaved := keep(files, finished, time.Now())
	if kept.Stake != finished.Stake {
		say(console, l.Say("This game began for another unit than tonight's, so it is for nothing."))
	}
	if each := ledger.Each(kept, t); each > 0 {
		takings := money.Amount(each*record.Hundredths(len(kept.Players)), kept.Stake.Unit, l)
		say(console, l.Say("%s takes %s.", setup.Names().Of(t.Status().Winner), takings))
	}
	return errors.Join(err, unsaved)
}

// keep adds a won game to the history and to tonight. It reads the files again, as a window may have changed them.
func keep(files *store.Store, r record.Record, now time.Time) (record.Record, error) {
	before, people, _ := files.Ledger(now)
	books := before.Begin(now, rand.Text())
	renewed := people
	if before.Tonight.Games() > 0 && books.Tonight.Games() == 0 {
		renewed = people.Renewed()
	}
	r.Evening, r.Finished, r.Scored = books.Tonight.ID, books.Tonight.Stamp(now), true
	r.People = identity.Typed(r.Players, renewed)
	if r.Stake.Worth > 0 && !books.Allows(r.Stake) {
		r.Stake = record.Stake{}
	}
	if _, err := files.AddHistory(r); err != nil {
		return r, err
	}
	if !slices.Equal(renewed.Chairs, people.Chairs) {
		if err := files.SaveParty(renewed); err != nil {
			return r, err
		}
	}
	return r, files.SaveLedger(books)
}

// say prints a sentence, if there is one.
func say(console *terminal.Console, sentence string) {
	if sentence != "" {
		console.Say(sentence)
	}
}
