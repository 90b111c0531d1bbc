package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lcr/internal/command/terminal"
	"lcr/internal/files/settings"
	"lcr/internal/files/store"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/text/lang"
)

func replayCommand(launch *settings.Launch) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Tell a recorded game move by move",
		Long:    "Tell a recorded game move by move. A FILE of - is standard input.",
		Example: "  lcr replay game.json\n  lcr replay --json - < game.json",
		Args:    oneFile,
		RunE: func(command *cobra.Command, args []string) error {
			// The whole record is checked first, so that a bad one prints nothing.
			t, err := load(args[0], command.InOrStdin())
			switch {
			case err != nil:
				return failed(err)
			case asJSON:
				return failed(printJSON(command.OutOrStdout(), t.ViewIn(launch.Language)))
			default:
				return failed(tell(command.OutOrStdout(), t.Record(), launch.Language))
			}
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print only the final state, as JSON")
	addSettingFlags(command, launch, settings.Speaking)
	return command
}

func oneFile(command *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return lang.Errorf("%s takes one FILE, or - for standard input", command.Name())
	}
	return nil
}

// load plays a record through. Its errors name the file.
func load(path string, stdin io.Reader) (*table.Table, error) {
	name, source := lang.Later("standard input"), stdin
	if path != "-" {
		file, err := store.Open(path)
		if err != nil {
			return nil, lang.Errorf("%s: %v", path, store.Reason(err))
		}
		defer func() { _ = file.Close() }() // It was only read.
		name, source = lang.Later("%s", path), file
	}
	r, err := record.Read(source)
	if err != nil {
		return nil, lang.Errorf("%s: %v", name, store.Reason(err))
	}
	t, err := table.Replay(r, nil)
	if err != nil {
		return nil, lang.Errorf("%s: %v", name, err)
	}
	return t, nil
}

func printJSON[T any](out io.Writer, value T) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(out, lang.Plain(text.String()))
	return err
}

// tell prints the set-up, a line for each move, and how the game stands.
func tell(out io.Writer, r record.Record, l lang.Language) error {
	r.Players = named(r.Players, l)
	game, err := games.Find(r.Game)
	if err != nil {
		return err
	}
	lines := bufio.NewWriter(out)
	say := func(line string) { _, _ = lines.WriteString(lang.Plain(line) + "\n") } // Flush reports any error.
	say(terminal.Opening(game, r, l) + "\n")
	t, err := table.Retell(r, nil, l, func(update table.Update) {
		say(fmt.Sprintf("%d. %s", update.View.Common().Moves, terminal.Sentences(update.Events, l)))
	})
	if err != nil {
		return err
	}
	say("\n" + terminal.Closing(t.View().Common(), l))
	return lines.Flush()
}

// named calls a player who has no name by the seat, in the reader's language.
func named(players []string, l lang.Language) []string {
	players = slices.Clone(players)
	for i, name := range players {
		if name == "" {
			players[i] = l.Say("Player %d", i+1)
		}
	}
	return players
}
