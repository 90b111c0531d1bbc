// Package stats sums up the history: who wins, and whether the dice are fair.
package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// eveningBreak is the pause between two games that ends an evening.
const eveningBreak = 3 * time.Hour

// Stats sum up a history.
type Stats struct {
	Games int `json:"games"`
	// Players has a tally for each person and game, most wins first.
	Players []Tally `json:"players"`
	// Evening is the score of the latest run of one game among the same people.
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

// Of sums up entries that are listed newest first.
func Of(entries []store.Entry, people party.Party) Stats {
	entries = slices.Clone(entries)
	for i, e := range entries {
		entries[i] = e.ByPerson()
	}
	seats := seatRows(entries, people)
	latest := latestEvening(entries, seats)
	return Stats{
		Games: len(entries), Players: tally(entries, seats), Evening: tally(entries[:latest], seats), Dice: dice(entries),
	}
}

// latestEvening counts the entries of the latest evening.
func latestEvening(entries []store.Entry, seats [][]*row) int {
	for i := 1; i < len(entries); i++ {
		later, e := entries[i-1], entries[i]
		if e.Game != later.Game || !sameCompany(seats[i-1], seats[i]) || later.Finished.Sub(e.Finished) >= eveningBreak {
			return i
		}
	}
	return len(entries)
}

// sameCompany has no regard to seats, which a rematch rotates.
func sameCompany(a, b []*row) bool {
	byKey := func(x, y *row) int { return cmp.Compare(x.nameKey, y.nameKey) }
	return slices.Equal(slices.SortedFunc(slices.Values(a), byKey), slices.SortedFunc(slices.Values(b), byKey))
}

func tally(entries []store.Entry, seats [][]*row) []Tally {
	type player struct {
		*row
		game rules.GameID
	}
	sums := map[player]Tally{}
	for i, e := range entries {
		for seat, who := range seats[i] {
			sum := sums[player{who, e.Game}]
			if slices.Index(seats[i], who) == seat { // A person at two seats still played one game.
				sum.Games++
			}
			if slices.Contains(e.Winners, rules.SeatAt(seat)) {
				sum.Wins++
			}
			sums[player{who, e.Game}] = sum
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
