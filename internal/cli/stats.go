package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lcr/internal/games"
	"lcr/internal/lang"
	"lcr/internal/party"
	"lcr/internal/rules"
	"lcr/internal/settings"
	"lcr/internal/stats"
	"lcr/internal/store"
)

func statsCommand(launch *settings.Launch) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "stats",
		Short:   "Count the wins in the history, and check the dice",
		Example: "  lcr stats\n  lcr stats --json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			files := store.New(launch.DataDir)
			entries, notice := files.History()
			warn(command, notice)
			evening, notice := files.Evening(time.Now())
			warn(command, notice)
			tonight := evening.Tonight(nil, lang.English)
			sums := stats.Of(entries).With(tonight).In(lang.English)
			if asJSON {
				return failed(printJSON(command.OutOrStdout(), sums))
			}
			_, err := io.WriteString(command.OutOrStdout(), tellStats(sums, tonight))
			return failed(err)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the statistics as JSON")
	return command
}

// warn passes on a notice about the user's files, if there is one.
func warn(command *cobra.Command, notice lang.Phrase) {
	if !notice.Empty() {
		command.PrintErrln("lcr:", notice)
	}
}

func tellStats(s stats.Stats, tonight party.Tonight) string {
	if s.Games == 0 {
		return "No finished games yet.\n"
	}
	text := fmt.Sprintf("Games in the history: %d\n", s.Games)
	text += tellTallies("All games", s.Players)
	text += tellTallies("Latest evening", s.Evening)
	if tonight.Games > 0 {
		text += tellTonight(tonight)
	}
	for _, die := range s.Dice {
		text += tellDie(die)
	}
	return text
}

// tellTallies puts the name last, where its width cannot upset the columns.
func tellTallies(title string, tallies []stats.Tally) string {
	const row = "%7v %7v  %-20s %s\n"
	var text strings.Builder
	fmt.Fprintf(&text, "\n%s\n"+row, title, "Wins", "Games", "Game", "Name")
	for _, t := range tallies {
		game, _ := games.Find(t.Game) // The history has only games that replay.
		fmt.Fprintf(&text, row, t.Wins, t.Games, game.Title, t.Name)
	}
	return text.String()
}

func tellTonight(tonight party.Tonight) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\nTonight: %s\n%7s  Name\n", rules.Count(tonight.Games, "game"), "Wins")
	for _, person := range tonight.People {
		fmt.Fprintf(&text, "%7d  %s", person.Wins, person.Name)
		if person.Balance != "" {
			fmt.Fprintf(&text, " (%s)", person.Balance)
		}
		text.WriteString("\n")
	}
	for _, payment := range tonight.Payments {
		fmt.Fprintf(&text, "  %s\n", payment.Text)
	}
	return text.String()
}

func tellDie(die stats.Die) string {
	const row = "%7s %9s %16s %16s\n"
	share := func(t stats.Throws, face int) string {
		if t.Total == 0 {
			return "-"
		}
		return fmt.Sprintf("%d (%.1f%%)", t.Counts[face], 100*float64(t.Counts[face])/float64(t.Total))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\nFair dice: %s\n"+row, die.Title, "Face", "Expected", "People", "Bots")
	for i, face := range die.Faces {
		expected := fmt.Sprintf("%.1f%%", 100*face.Expected)
		fmt.Fprintf(&text, row, face.Face, expected, share(die.People, i), share(die.Bots, i))
	}
	fmt.Fprintf(&text, "  People: %s\n  Bots: %s\n", die.People.Verdict, die.Bots.Verdict)
	return text.String()
}
