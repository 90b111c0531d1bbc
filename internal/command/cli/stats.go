package cli

import (
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"lcr/internal/files/settings"
	"lcr/internal/files/stats"
	"lcr/internal/files/store"
	"lcr/internal/night/ledger"
	"lcr/internal/text/lang"
)

func statsCommand(launch *settings.Launch) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "stats",
		Short:   "Print the family book, and check the dice",
		Example: "  lcr stats\n  lcr stats --json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			l := launch.Language
			files := store.New(launch.DataDir)
			now := time.Now()
			sums, notices := stats.Read(files, now)
			books, people, ofLedger := files.Ledger(now)
			for _, notice := range append(notices, ofLedger) {
				warn(command, notice.In(l))
			}
			books = books.At(now)
			tonight := showTonight(books, people, l)
			if asJSON {
				return failed(printJSON(command.OutOrStdout(), reportOf(sums.In(l), tonight, books.Tonight.Scores())))
			}
			_, err := io.WriteString(command.OutOrStdout(), lang.Plain(tellStats(sums, tonight, l)))
			return failed(err)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the book as JSON")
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
	if len(s.Evenings) > 0 {
		text += heading(l.Say("People")) + tellPeople(s.People, l)
		text += heading(l.Say("Evenings")) + tellEvenings(s.Evenings, l)
	}
	switch {
	case tonight.Games > 0:
		text += heading(l.Say("Tonight: %d games", tonight.Games)) + tellTonight(tonight, l)
	case len(s.Evenings) > 0:
		text += heading(l.Say("Latest evening")) + tellLatest(s.Evenings[0], l)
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

// tellCounts writes rows of counts. Each ends in a name, where a terminal that disagrees about its width cannot upset the columns.
func tellCounts(rows [][]string) string {
	counts := slices.Repeat([]column{{gap: 2, least: 5, right: true}}, len(rows[0])-1)
	return tabulate(rows, append(counts, column{gap: 2})...)
}

func countsOf(name string, counts ...int) (row []string) {
	for _, count := range counts {
		row = append(row, strconv.Itoa(count))
	}
	return append(row, name)
}

func tellPeople(people []stats.Person, l lang.Language) string {
	rows := [][]string{{l.Say("Evenings"), l.Say("Cups"), l.Say("Games (played)"), l.Say("Wins"), l.Say("Name")}}
	for _, p := range people {
		rows = append(rows, countsOf(p.Name, p.Evenings, p.Cups, p.Games, p.Wins))
	}
	return tellCounts(rows)
}

func tellEvenings(evenings []stats.Evening, l lang.Language) string {
	rows := [][]string{{l.Say("Date"), l.Say("Games (played)"), l.Say("Champion")}}
	for _, e := range evenings {
		champions := lang.Commas(e.Champions).In(l)
		if !e.Ended && champions != "" {
			champions = l.Say("In the lead: %s", champions)
		}
		rows = append(rows, []string{e.Began.Local().Format(time.DateOnly), strconv.Itoa(e.Games), champions})
	}
	return tellCounts(rows)
}

// tellScore leaves out the points of an evening that went by wins.
func tellScore(rows [][]string, byWins bool, l lang.Language) string {
	rows = slices.Insert(rows, 0, []string{l.Say("Points"), l.Say("Wins"), l.Say("Name")})
	if byWins {
		for i := range rows {
			rows[i] = rows[i][1:]
		}
	}
	return tellCounts(rows)
}

func tellLatest(evening stats.Evening, l lang.Language) string {
	var rows [][]string
	for _, person := range evening.People {
		rows = append(rows, countsOf(person.Name, person.Points, person.Wins))
	}
	return tellScore(rows, evening.ByWins, l)
}

func tellTonight(tonight ledger.Tonight, l lang.Language) string {
	var rows [][]string
	for _, person := range tonight.People {
		name := person.Name
		if person.Balance != "" {
			name = l.Say("%s (%s)", name, person.Balance)
		}
		rows = append(rows, countsOf(name, person.Points, person.Wins))
	}
	text := tellScore(rows, tonight.ByWins, l)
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
