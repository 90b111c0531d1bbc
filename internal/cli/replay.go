package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"lcr/internal/games"
	"lcr/internal/lang"
	"lcr/internal/record"
	"lcr/internal/store"
	"lcr/internal/table"
	"lcr/internal/terminal"
)

func replayCommand() *cobra.Command {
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
				return failed(printJSON(command.OutOrStdout(), t.View()))
			default:
				return failed(tell(command.OutOrStdout(), t.Record()))
			}
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print only the final state, as JSON")
	return command
}

func oneFile(command *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return fmt.Errorf("%s takes one FILE, or - for standard input", command.Name())
	}
	return nil
}

// load plays a record through. Its errors name the file.
func load(path string, stdin io.Reader) (*table.Table, error) {
	name, source := "standard input", stdin
	if path != "-" {
		file, err := store.Open(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, store.Reason(err))
		}
		defer func() { _ = file.Close() }() // It was only read.
		name, source = path, file
	}
	r, err := record.Read(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, store.Reason(err))
	}
	t, err := table.Replay(r, nil)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return t, nil
}

func printJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// tell prints the set-up, a line for each move, and how the game stands.
func tell(out io.Writer, r record.Record) error {
	game, err := games.Find(r.Game)
	if err != nil {
		return err
	}
	lines := bufio.NewWriter(out)
	say := func(line string) { _, _ = lines.WriteString(line + "\n") } // Flush reports any error.
	say(terminal.Opening(game, r) + "\n")
	t, err := table.Retell(r, nil, lang.English, func(update table.Update) {
		say(fmt.Sprintf("%d. %s", update.View.Common().Moves, terminal.Sentences(update.Events)))
	})
	if err != nil {
		return err
	}
	say("\n" + terminal.Closing(t.View().Common()))
	return lines.Flush()
}
