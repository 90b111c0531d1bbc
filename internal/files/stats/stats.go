// Package stats sums up the history: who wins, and whether the dice are fair.
package stats

import (
	"cmp"
	"slices"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// eveningBreak is the pause between two games that ends an evening.
const eveningBreak = 3 * time.Hour

// Stats sum up a history.
type Stats struct {
	Games int `json:"games"`
	// Players has a tally for each name and game, most wins first.
	Players []Tally `json:"players"`
	// Evening is the score of the latest run of one game among the same names.
	Evening []Tally `json:"evening"`
	// Tonight is the score of the evening that is going on, in all its games, most wins first.
	Tonight []Score `json:"tonight"`
	// Dice has the dice that have been thrown.
	Dice []Die `json:"dice"`
}

// Tally is how one name has done at one game.
type Tally struct {
	// Name is spelled as in the latest game.
	Name  string       `json:"name"`
	Game  rules.GameID `json:"game"`
	Games int          `json:"games"`
	Wins  int          `json:"wins"`
	// Character is the one that the name had in its latest game.
	Character cast.Character `json:"-"`
}

// Score is how one name has done tonight.
type Score struct {
	Name string            `json:"name"`
	Wins int               `json:"wins"`
	Net  record.Hundredths `json:"net"`
}

// With adds tonight's score.
func (s Stats) With(tonight party.Tonight) Stats {
	s.Tonight = make([]Score, len(tonight.People))
	for i, person := range tonight.People {
		s.Tonight[i] = Score{person.Name, person.Wins, person.Net}
	}
	return s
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

// Of sums up entries that are listed newest first.
func Of(entries []store.Entry) Stats {
	keys := nameKeys{}
	return Stats{
		Games: len(entries), Players: tally(entries, keys),
		Evening: tally(evening(entries, keys), keys), Dice: dice(entries),
	}
}

// nameKeys remembers the caseless form of each name, as the same few come up in every game.
type nameKeys map[string]string

func (k nameKeys) of(name string) string {
	key, ok := k[name]
	if !ok {
		key = names.Key(name)
		k[name] = key
	}
	return key
}

// company lists the players of a game without regard to their seats, which a rematch rotates.
func (k nameKeys) company(e store.Entry) []string {
	company := make([]string, len(e.Players))
	for i, name := range e.Players {
		company[i] = k.of(name)
	}
	slices.Sort(company)
	return company
}

func evening(entries []store.Entry, keys nameKeys) []store.Entry {
	for i := 1; i < len(entries); i++ {
		later, e := entries[i-1], entries[i]
		sameNames := slices.Equal(keys.company(e), keys.company(later))
		if e.Game != later.Game || !sameNames || later.Finished.Sub(e.Finished) >= eveningBreak {
			return entries[:i]
		}
	}
	return entries
}

func tally(entries []store.Entry, keys nameKeys) []Tally {
	type player struct {
		key  string
		game rules.GameID
	}
	tallies, places := []Tally{}, map[player]int{}
	for _, e := range entries {
		var counted []int // A name at two seats still played one game.
		for i := range e.Players {
			seat := rules.SeatAt(i)
			name := e.Players.Of(seat)
			who := player{keys.of(name), e.Game}
			place, ok := places[who]
			if !ok {
				place = len(tallies)
				places[who] = place
				tallies = append(tallies, Tally{Name: name, Game: e.Game})
				if i < len(e.Lineup) {
					tallies[place].Character = e.Lineup[i]
				}
			}
			if !slices.Contains(counted, place) {
				counted = append(counted, place)
				tallies[place].Games++
			}
			if seat == e.Winner {
				tallies[place].Wins++
			}
		}
	}
	slices.SortFunc(tallies, func(a, b Tally) int {
		byName := cmp.Compare(keys.of(a.Name), keys.of(b.Name))
		return cmp.Or(b.Wins-a.Wins, b.Games-a.Games, byName, cmp.Compare(a.Game, b.Game))
	})
	return tallies
}
