package stats

import (
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/text/names"
)

// Evening is one evening of the family book.
type Evening struct {
	// Began and Finished are when its first and its last game ended.
	Began    time.Time `json:"began"`
	Finished time.Time `json:"finished"`
	Games    int       `json:"games"`
	// Ended is false for tonight while it goes on, and its Champions are then only in the lead.
	Ended  bool `json:"ended"`
	ByWins bool `json:"byWins,omitempty"`
	// Champions and People leave out those who are forgotten, and nobody takes their places.
	Champions []string   `json:"champions"`
	People    []Standing `json:"people"`

	facts ledger.Evening
	games []game
}

// Standing is how one person did in an evening.
type Standing struct {
	Person    party.ID       `json:"person"`
	Name      string         `json:"name"`
	Place     int            `json:"place,omitempty"`
	Points    int            `json:"points"`
	Games     int            `json:"games"`
	Wins      int            `json:"wins"`
	Character cast.Character `json:"-"`
	Bot       bool           `json:"-"`
}

// sitting is the won games of one evening, newest first.
type sitting struct {
	games []game
	// going and plan are tonight's.
	going bool
	plan  ledger.Plan
}

// sittingsOf sorts games that are newest first into evenings. Tonight comes first, whatever the clock has done.
func sittingsOf(games []game, tonight ledger.Evening) (sittings []*sitting) {
	earliest := map[string]*sitting{}
	for _, g := range games {
		if len(g.Winners) == 0 {
			continue
		}
		s := earliest[g.Evening]
		if s == nil || s.cameAfter(g) {
			s = &sitting{}
			earliest[g.Evening], sittings = s, append(sittings, s)
		}
		s.games = append(s.games, g)
	}
	at := slices.IndexFunc(sittings, func(s *sitting) bool { return tonight.ID != "" && s.games[0].Evening == tonight.ID })
	if at < 0 {
		return sittings
	}
	sittings[at].going, sittings[at].plan = !tonight.Ended, tonight.Plan
	return slices.Concat(sittings[at:at+1], sittings[:at], sittings[at+1:])
}

// cameAfter reports whether a long break parts the evening from an earlier game that names the same evening, or none.
// Versions that recorded no people could use an evening's id again after a break.
func (s *sitting) cameAfter(g game) bool {
	if g.Evening != "" && g.People != nil {
		return false
	}
	return s.games[len(s.games)-1].Finished.Sub(g.Finished) >= ledger.LongestBreak
}

// facts are the evening as the ledger has one, and each person's latest seat in it.
func (s *sitting) facts() (ledger.Evening, map[party.ID]seat) {
	facts, seats := ledger.Evening{Ended: !s.going, Plan: s.plan}, map[party.ID]seat{}
	// With no ids, an unnamed chair is known by its character: its name changes with the language.
	unnamed := map[*row]party.ID{}
	for _, g := range s.games {
		result := g.Result
		result.Scores = slices.Clone(result.Scores)
		for i, seat := range g.seats {
			if g.People == nil && seat.own.person == "" {
				if unnamed[seat.own] == "" {
					unnamed[seat.own] = seat.person
				}
				seat.person = unnamed[seat.own]
			}
			result.Scores[i].Person = seat.person
			if _, seen := seats[seat.person]; !seen {
				seats[seat.person] = seat
			}
		}
		facts.Results = append(facts.Results, result)
	}
	slices.Reverse(facts.Results)
	facts.Began = facts.Results[0].Finished
	return facts, seats
}

// evening is the sitting's page of the book, and the rows that have won its cup.
func (s *sitting) evening() (e Evening, winners map[*row]bool) {
	facts, seats := s.facts()
	e = Evening{
		Began: facts.Began, Finished: facts.Last(), Games: facts.Games(),
		Ended: facts.Ended, ByWins: facts.ByWins(), Champions: []string{}, People: []Standing{}, facts: facts, games: s.games,
	}
	winners, present, taken := map[*row]bool{}, map[*row]bool{}, map[string]bool{}
	for _, seat := range seats {
		present[seat.own] = true
	}
	for _, placed := range facts.Ranking() {
		seat := seats[placed.Person]
		if seat.row == nil {
			continue
		}
		who := seat.row
		if present[who] { // A merge changes no score, so two who met in an evening are still two there.
			who = seat.own
		}
		name := names.Numbered(who.name, func(name string) bool { return taken[name] })
		taken[name] = true
		e.People = append(e.People, Standing{
			Person: placed.Person, Name: name, Character: who.character, Bot: placed.Bot,
			Place: placed.Place, Points: placed.Points, Games: placed.Games, Wins: placed.Wins,
		})
		if placed.Place == 1 {
			e.Champions = append(e.Champions, name)
			winners[seat.row] = e.Ended
		}
	}
	return e, winners
}
