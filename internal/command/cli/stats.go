package cli

import (
	"io"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"lcr/internal/files/settings"
	"lcr/internal/files/stats"
	"lcr/internal/files/store"
	"lcr/internal/night/ledger"
	"lcr/internal/play/games"
	"lcr/internal/text/lang"
)

func statsCommand(launch *settings.Launch) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "stats",
		Short:   "Count the wins in the history, and check the dice",
		Example: "  lcr stats\n  lcr stats --json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			l := launch.Language
			files := store.New(launch.DataDir)
			entries, notice := files.History()
			warn(command, notice.In(l))
			now := time.Now()
			books, people, notice := files.Ledger(now)
			warn(command, notice.In(l))
			sums, tonight := stats.Of(entries, people).In(l), showTonight(books.At(now), people, l)
			if asJSON {
				return failed(printJSON(command.OutOrStdout(), reportOf(sums, tonight)))
			}
			_, err := io.WriteString(command.OutOrStdout(), lang.Plain(tellStats(sums, tonight, l)))
			return failed(err)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the statistics as JSON")
	addSettingFlags(command, launch, settings.Speaking)
	return command
}

// warn passes on a notice about the user's files, if there is one.
func warn(command *cobra.Command, notice string) {
	if notice != "" {
		command.PrintErrln("lcr:", notice)
	}
}

func tellStats(s stats.Stats, tonight ledger.Tonight, l lang.Language) string {
	if s.Games == 0 {
		return l.Say("No finished games yet.") + "\n"
	}
	text := l.Say("Games in the history: %d", s.Games) + "\n"
	text += heading(l.Say("All games")) + tellTallies(s.Players, l)
	text += heading(l.Say("Latest evening")) + tellTallies(s.Evening, l)
	if tonight.Games > 0 {
		text += heading(l.Say("Tonight: %d games", tonight.Games)) + tellTonight(tonight, l)
	}
	for _, earlier := range tonight.Earlier {
		day := earlier.Finished.Local().Format(time.DateOnly)
		text += heading(l.Say("Still to pay from %s", day)) + tellPayments(earlier.Payments)
	}
	for _, die := range s.Dice {
		text += heading(l.Say("Fair dice: %s", die.Title)) + tellDie(die, l)
	}
	return text
}

func heading(title string) string { return "\n" + title + "\n" }

// tellTallies puts the name last, where a terminal that disagrees about its width cannot upset the columns.
func tellTallies(tallies []stats.Tally, l lang.Language) string {
	rows := [][]string{{l.Say("Wins"), l.Say("Games (played)"), l.Say("Game (which one)"), l.Say("Name")}}
	for _, t := range tallies {
		game, _ := games.Find(t.Game) // The history has only games that replay.
		rows = append(rows, []string{strconv.Itoa(t.Wins), strconv.Itoa(t.Games), l.Say(game.Title), t.Name})
	}
	return tabulate(rows, column{least: 7, right: true}, column{gap: 1, least: 7, right: true},
		column{gap: 2, least: 20}, column{gap: 1})
}

func tellTonight(tonight ledger.Tonight, l lang.Language) string {
	rows := [][]string{{l.Say("Wins"), l.Say("Name")}}
	for _, person := range tonight.People {
		name := person.Name
		if person.Balance != "" {
			name = l.Say("%s (%s)", name, person.Balance)
		}
		rows = append(rows, []string{strconv.Itoa(person.Wins), name})
	}
	text := tabulate(rows, column{least: 7, right: true}, column{gap: 2})
	for _, purse := range tonight.Purses {
		text += "  " + purse + "\n"
	}
	return text + tellPayments(tonight.Payments)
}

func tellPayments(payments []ledger.Payment) (text string) {
	for _, payment := range payments {
		text += "  " + payment.Text + "\n"
	}
	return text
}

func tellDie(die stats.Die, l lang.Language) string {
	share := func(t stats.Throws, face int) string {
		if t.Total == 0 {
			return "-"
		}
		return l.Say("%d (%.1f%%)", t.Counts[face], 100*float64(t.Counts[face])/float64(t.Total))
	}
	rows := [][]string{{l.Say("Face"), l.Say("Expected"), l.Say("People (who threw)"), l.Say("Bots")}}
	for i, face := range die.Faces {
		rows = append(rows, []string{face.Face, l.Say("%.1f%%", 100*face.Expected), share(die.People, i), share(die.Bots, i)})
	}
	shares := column{gap: 1, least: 16, right: true}
	return tabulate(rows, column{least: 7, right: true}, column{gap: 1, least: 9, right: true}, shares, shares) +
		"  " + l.Say("People: %s", die.People.Verdict) + "\n  " + l.Say("Bots: %s", die.Bots.Verdict) + "\n"
}
