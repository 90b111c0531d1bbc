// Package stats sums up the history as the family book: its evenings, its people, and whether the dice are fair.
package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"lcr/internal/files/edits"
	"lcr/internal/files/store"
	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Stats sum up a history.
type Stats struct {
	Games int `json:"games"`
	// People have the most cups first, and Evenings the latest first. They count only games that somebody won.
	People   []Person  `json:"people"`
	Evenings []Evening `json:"evenings"`
	// Players has a tally for each person and game, most wins first.
	Players []Tally `json:"players"`
	// Evening has the same for the first of the Evenings.
	Evening []Tally `json:"evening"`
	// Dice has the dice that have been thrown.
	Dice []Die `json:"dice"`
}

// Tally is how one person has done at one game.
type Tally struct {
	// Person is empty in the row that a character's unnamed chairs share.
	Person party.ID `json:"person,omitempty"`
	// Name and Character are today's: the party's, or else those of the person's latest game.
	Name      string         `json:"name"`
	Game      rules.GameID   `json:"game"`
	Games     int            `json:"games"`
	Wins      int            `json:"wins"`
	Character cast.Character `json:"-"`
}

// In words the verdicts.
func (s Stats) In(l lang.Language) Stats {
	s.Dice = slices.Clone(s.Dice)
	for i := range s.Dice {
		die := &s.Dice[i]
		die.People.Worded, die.Bots.Worded = die.People.Verdict.In(l), die.Bots.Verdict.In(l)
	}
	return s
}

// Read sums up a data folder, with a notice for each kind of faulty file.
func Read(files *store.Store, now time.Time) (Stats, []lang.Phrase) {
	entries, ofHistory := files.History()
	list, ofEdits := files.Edits()
	return Of(entries, files.Party(), files.Tonight(now), list), []lang.Phrase{ofHistory, ofEdits}
}

// Of sums up entries that are listed newest first.
func Of(entries []store.Entry, people party.Party, tonight ledger.Evening, list []edits.Edit) Stats {
	games := seated(entries, people, list)
	s := Stats{Games: len(games), Evenings: []Evening{}, Players: tally(games), Evening: []Tally{}, Dice: dice(entries)}
	sums := totals{}
	for _, sitting := range sittingsOf(games, tonight) {
		evening, winners := sitting.evening()
		if len(evening.People) == 0 { // They are all forgotten.
			continue
		}
		if len(s.Evenings) == 0 {
			s.Evening = tally(sitting.games)
		}
		s.Evenings = append(s.Evenings, evening)
		sums.add(sitting, winners)
	}
	s.People = sums.ranked()
	return s
}

func tally(games []game) []Tally {
	type player struct {
		*row
		game rules.GameID
	}
	sums := map[player]Tally{}
	for _, g := range games {
		for who, won := range g.players() {
			sum := sums[player{who, g.Game}]
			sum.Games++
			if won {
				sum.Wins++
			}
			sums[player{who, g.Game}] = sum
		}
	}
	players := slices.SortedFunc(maps.Keys(sums), func(a, b player) int {
		x, y := sums[a], sums[b]
		return cmp.Or(y.Wins-x.Wins, y.Games-x.Games, cmp.Compare(a.nameKey, b.nameKey), cmp.Compare(a.game, b.game))
	})
	tallies := make([]Tally, len(players))
	for i, p := range players {
		tallies[i] = Tally{p.person, p.name, p.game, sums[p].Games, sums[p].Wins, p.character}
	}
	return tallies
}
