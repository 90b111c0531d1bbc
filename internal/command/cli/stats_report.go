package cli

import (
	"slices"
	"time"

	"lcr/internal/files/stats"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

// report is what lcr stats prints as JSON. No list is null.
type report struct {
	stats.Stats
	Tonight []score `json:"tonight"`
	// Payments are tonight's open payments.
	Payments []ledger.Payment `json:"payments"`
	Earlier  []debts          `json:"earlier"`
}

// score is how one person has done tonight.
type score struct {
	Person party.ID          `json:"person"`
	Name   string            `json:"name"`
	Wins   int               `json:"wins"`
	Net    record.Hundredths `json:"net"`
}

// debts are the open payments of an earlier evening.
type debts struct {
	Finished time.Time        `json:"finished"`
	Payments []ledger.Payment `json:"payments"`
}

// showTonight is the window's Tonight, without the people who have yet to play and the evenings that are settled.
func showTonight(books ledger.Ledger, people party.Party, l lang.Language) ledger.Tonight {
	tonight, played := books.Show(people, l), books.Tonight.Scores()
	tonight.People = slices.DeleteFunc(tonight.People, func(standing ledger.Standing) bool {
		return !slices.ContainsFunc(played, func(s ledger.Score) bool { return s.Person == standing.Person })
	})
	tonight.Earlier = slices.DeleteFunc(tonight.Earlier, func(e ledger.Earlier) bool { return len(e.Payments) == 0 })
	return tonight
}

func reportOf(sums stats.Stats, tonight ledger.Tonight) report {
	r := report{Stats: sums, Tonight: []score{}, Payments: append([]ledger.Payment{}, tonight.Payments...), Earlier: []debts{}}
	for _, standing := range tonight.People {
		r.Tonight = append(r.Tonight, score{standing.Person, standing.Name, standing.Wins, standing.Net})
	}
	for _, earlier := range tonight.Earlier {
		r.Earlier = append(r.Earlier, debts{earlier.Finished, earlier.Payments})
	}
	return r
}
