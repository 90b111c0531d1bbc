package cli

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"lcr/internal/files/settings"
	"lcr/internal/play/odds"
	"lcr/internal/play/table"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

// mostGames keeps the count of rolls within 63 bits.
const mostGames = 1e12

// oddsQuery is what lcr odds was asked.
type oddsQuery struct {
	players     int
	options     *optionFlags
	games       int64
	seed        *uint64
	exact, json bool
}

func oddsCommand(launch *settings.Launch) *cobra.Command {
	var q oddsQuery
	command := &cobra.Command{
		Use:   "odds [FILE]",
		Short: "Work out each seat's chance of winning",
		Long: "Work out each seat's chance of winning, for a new game of LCR " +
			"or for the position in an LCR or Flying Chess record.\n" +
			"The answer is exact where that is quick, and otherwise simulated.",
		Example: "  lcr odds --players 5 --rules classic\n" +
			"  lcr odds --players 8 --games 10000000 --seed 1 --json\n  lcr odds game.json",
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			t, err := q.table(command, args)
			if err != nil {
				return err
			}
			return failed(q.answer(command, t, launch.Language))
		},
	}
	q.options = addOptionFlags(command, lcr.Game())
	flags := command.Flags()
	flags.Func("players", "`N` players at a new table", func(text string) (err error) {
		q.players, err = parseOddsNumber(text)
		return err
	})
	flags.Func("games", "simulate `G` games", func(text string) error {
		games, err := parseOddsNumber(text)
		q.games = int64(games)
		return err
	})
	flags.BoolVar(&q.exact, "exact", false, "solve exactly, if that takes at most 4 GB")
	flags.BoolVar(&q.json, "json", false, "print JSON")
	flags.Func("seed", "simulate from seed `N`, so that the result repeats", func(text string) (err error) {
		q.seed, err = parseSeed(text)
		return err
	})
	addSettingFlags(command, launch, settings.Speaking)
	command.MarkFlagsMutuallyExclusive("games", "exact")
	return command
}

// table is the position asked about: a record's, or a new game's.
func (q *oddsQuery) table(command *cobra.Command, args []string) (*table.Table, error) {
	given := command.Flags().Changed
	switch {
	case given("games") && (q.games < 1 || q.games > mostGames):
		return nil, lang.Errorf("--games must be from 1 to %d", int64(mostGames))
	case len(args) == 1 && (given("players") || len(q.options.given) > 0):
		return nil, lang.Errorf("a record has its own players, chips and rules; give either FILE or --players")
	case len(args) == 1:
		t, err := load(args[0], command.InOrStdin())
		return t, failed(err)
	case !given("players"):
		return nil, lang.Errorf("odds takes --players N, or a FILE")
	}
	options, err := q.options.read(lcr.Game())
	if err != nil {
		return nil, err
	}
	if _, err := lcr.New(q.players, options); err != nil {
		return nil, err
	}
	return table.New(table.Setup{Game: lcr.ID, Players: make([]table.Player, q.players), Options: options}, nil)
}

func (q *oddsQuery) answer(command *cobra.Command, t *table.Table, l lang.Language) error {
	position, err := odds.At(t.View())
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	defer stop()
	progress, clearBar := progressBar(command.ErrOrStderr())
	result, err := q.work(ctx, position, progress)
	clearBar()
	if err != nil && ctx.Err() != nil {
		err = lang.Errorf("stopped before the end")
	}
	if err != nil && result.Games == 0 { // A simulation that was stopped still has an answer.
		return err
	}
	if q.json {
		return errors.Join(err, json.NewEncoder(command.OutOrStdout()).Encode(result))
	}
	_, printErr := io.WriteString(command.OutOrStdout(), lang.Plain(oddsTable(named(t.Setup().Titles(l), l), result, l)))
	return errors.Join(err, printErr)
}

func (q *oddsQuery) work(ctx context.Context, position odds.Position, progress odds.Progress) (odds.Result, error) {
	seed := rand.Uint64()
	if q.seed != nil {
		seed = *q.seed
	}
	switch {
	case q.exact:
		return position.Solve(ctx, progress)
	case q.games > 0:
		return position.Simulate(ctx, q.games, seed, progress)
	default:
		return position.Answer(ctx, seed, progress)
	}
}
