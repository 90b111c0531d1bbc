package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"lcr/internal/files/edits"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
)

// Person is one row of the family book, across all games.
type Person struct {
	// Person is empty in the row that a character's unnamed chairs share.
	Person   party.ID `json:"person,omitempty"`
	Name     string   `json:"name"`
	Evenings int      `json:"evenings"`
	// Cups counts the evenings that ended with them as a champion.
	Cups  int `json:"cups"`
	Games int `json:"games"`
	Wins  int `json:"wins"`

	Key       edits.Key      `json:"-"`
	Character cast.Character `json:"-"`
	// Bot is set if a bot played all of the games.
	Bot bool `json:"-"`
	// Merged are the rows that were merged into this one, the latest last.
	Merged []Merged `json:"-"`
	// last is when their latest game ended.
	last time.Time
	// played has the keys of the games that count for the row.
	played []string
}

// Met reports whether two rows were in one game, and so are surely two people.
func (p Person) Met(other Person) bool {
	return slices.ContainsFunc(p.played, func(game string) bool { return slices.Contains(other.played, game) })
}

// Merged is a row that an edit has merged into another.
type Merged struct {
	Name string
	Edit edits.Edit
}

// Merge is the edit that counts this row's games in another.
func (p Person) Merge(into Person) edits.Edit {
	edit := edits.Edit{Row: p.Key, Into: into.Key}
	if p.Person == "" { // Anybody may sit in that chair next.
		edit.Until = p.last.UTC()
	}
	return edit
}

// Forget is the edit that leaves this row's games so far out of the book.
func (p Person) Forget() edits.Edit {
	return edits.Edit{Row: p.Key, Forget: true, Until: p.last.UTC()}
}

// totals are the people's rows, as the evenings are added up.
type totals map[*row]*Person

// add counts an evening. Two seats that are merged into one row still played one game, and had one evening.
func (t totals) add(s *sitting, winners map[*row]bool) {
	came := map[*row]bool{}
	for _, g := range s.games {
		for who, won := range g.players() {
			t.of(who).count(g.Key, won)
			came[who] = true
		}
		for i, seat := range g.seats {
			if seat.row != nil && !g.Result.Scores[i].Bot {
				t[seat.row].Bot = false
			}
		}
	}
	for who := range came {
		t[who].Evenings++
		if winners[who] {
			t[who].Cups++
		}
	}
}

func (t totals) of(who *row) *Person {
	if t[who] == nil {
		t[who] = &Person{
			Person: who.person, Name: who.name, Key: who.key, Character: who.character, Bot: true, Merged: who.merged, last: who.last,
		}
	}
	return t[who]
}

func (p *Person) count(game string, won bool) {
	p.played = append(p.played, game)
	p.Games++
	if won {
		p.Wins++
	}
}

// ranked has the most cups first, and then the most wins.
func (t totals) ranked() []Person {
	rows := slices.SortedFunc(maps.Keys(t), func(a, b *row) int {
		x, y := t[a], t[b]
		return cmp.Or(y.Cups-x.Cups, y.Wins-x.Wins, y.Games-x.Games, cmp.Compare(a.nameKey, b.nameKey))
	})
	people := make([]Person, len(rows))
	for i, who := range rows {
		people[i] = *t[who]
	}
	return people
}
