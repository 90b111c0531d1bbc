package cli

import (
	"cmp"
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
	Points int               `json:"points"`
	Place  int               `json:"place,omitempty"`
}

// debts are the open payments of an earlier evening.
type debts struct {
	Finished time.Time        `json:"finished"`
	Payments []ledger.Payment `json:"payments"`
}

// showTonight is the window's Tonight, without the people who have yet to play and the evenings that are settled.
func showTonight(books ledger.Ledger, people party.Party, l lang.Language) ledger.Tonight {
	tonight := books.Show(people, l)
	tonight.People = slices.DeleteFunc(tonight.People, func(s ledger.Standing) bool { return s.Games == 0 })
	tonight.Earlier = slices.DeleteFunc(tonight.Earlier, func(e ledger.Earlier) bool { return len(e.Payments) == 0 })
	return tonight
}

func reportOf(sums stats.Stats, tonight ledger.Tonight, arrivals []ledger.Score) report {
	r := report{Stats: sums, Tonight: []score{}, Payments: append([]ledger.Payment{}, tonight.Payments...), Earlier: []debts{}}
	for _, s := range tonight.People {
		r.Tonight = append(r.Tonight, score{s.Person, s.Name, s.Wins, s.Net, s.Points, s.Place})
	}
	arrival := func(s score) int {
		return slices.IndexFunc(arrivals, func(other ledger.Score) bool { return other.Person == s.Person })
	}
	// Programs keep the order that they had before there were points.
	slices.SortFunc(r.Tonight, func(a, b score) int { return cmp.Or(b.Wins-a.Wins, cmp.Compare(b.Net, a.Net), arrival(a)-arrival(b)) })
	for _, earlier := range tonight.Earlier {
		r.Earlier = append(r.Earlier, debts{earlier.Finished, earlier.Payments})
	}
	return r
}
