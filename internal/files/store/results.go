package store

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"lcr/internal/files/evenings"
	"lcr/internal/files/identity"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// search goes back through the history for the games of the listed evenings, and of any evening newer than all that are known.
type search struct {
	file evenings.File
	now  time.Time
	// wanted has the ids of the evenings whose games count. unlisted are the newer ones among them, newest first.
	wanted   map[string]bool
	unlisted []string
	// pastNewer is set once the search has gone back too far to meet a newer evening.
	pastNewer bool
	found     []*played
}

// ledgerOf adds the history's results to the evenings of a file. The newest evening that the file does not know becomes tonight.
func ledgerOf(file evenings.File, line timeline, people party.Party, now time.Time) (l ledger.Ledger) {
	s := search{file: file, now: now, wanted: map[string]bool{}}
	s.run(line)
	games := s.byEvening()
	fill := func(entry evenings.Entry) ledger.Evening {
		evening := entry.Evening()
		for _, result := range resultsOf(entry, games[entry.ID], people) {
			evening = evening.Add(result)
		}
		return evening
	}
	for _, entry := range file.Earlier {
		l.Earlier = append(l.Earlier, fill(entry))
	}
	l.Tonight = fill(file.Tonight)
	for _, id := range slices.Backward(s.unlisted) {
		if len(games[id]) > 0 {
			l = l.Closed()
			l.Tonight = fill(evenings.Entry{ID: id, Began: games[id][0].Finished.UTC()})
		}
	}
	return l
}

func (s *search) run(line timeline) {
	oldest := s.now
	for _, entry := range s.file.Listed() {
		s.wanted[entry.ID] = true
		if entry.Began.Before(oldest) {
			oldest = entry.Began
		}
	}
	for game := range line.games() {
		settled := game.People == nil && !game.Finished.After(s.file.SettledUntil)
		if !s.pastNewer && !farAhead(game.Finished, s.now) {
			s.lookForNewer(game, settled)
		}
		belongs := s.wanted[game.Evening] && !settled
		if belongs && game.counts() {
			s.found = append(s.found, game)
		}
		if !belongs && s.pastNewer && game.Finished.Before(oldest) {
			return
		}
	}
}

func (s *search) lookForNewer(game *played, settled bool) {
	began := s.file.Tonight.Began
	switch {
	case slices.Contains(s.unlisted, game.Evening):
	case settled, s.file.Knows(game.Evening), game.Finished.Before(began) && !farAhead(began, s.now):
		s.pastNewer = true
	case game.counts():
		s.unlisted = append(s.unlisted, game.Evening)
		s.wanted[game.Evening] = true
	default:
		s.pastNewer = s.now.Sub(game.Finished) >= ledger.LongestBreak
	}
}

// byEvening has each evening's games, oldest first. Of a game's copies, the oldest counts.
func (s *search) byEvening() map[string][]*played {
	slices.SortFunc(s.found, func(a, b *played) int {
		return cmp.Or(a.Finished.Compare(b.Finished), strings.Compare(a.path, b.path))
	})
	games, counted := map[string][]*played{}, map[string]bool{}
	for _, game := range s.found {
		if !counted[game.key] {
			counted[game.key] = true
			games[game.Evening] = append(games[game.Evening], game)
		}
	}
	return games
}

// resultsOf identifies the players of one evening's games, and reads the results.
func resultsOf(entry evenings.Entry, games []*played, people party.Party) (results []ledger.Result) {
	seatings := make([]identity.Seating, len(games))
	for i, game := range games {
		seatings[i] = identity.Seating{Names: namesIn(entry, game), People: game.People}
	}
	slices.Reverse(seatings)
	identity.Fill(seatings, people)
	slices.Reverse(seatings)
	for i, game := range games {
		r := game.Record
		r.Players, r.People = seatings[i].Names, seatings[i].People
		if result, err := ledger.ResultOf(r); err == nil { // The timeline has replayed it.
			results = append(results, result)
		}
	}
	return results
}

// namesIn follows the changes of language in a record with no ids.
func namesIn(entry evenings.Entry, game *played) rules.Names {
	players := slices.Clone(game.Players)
	if game.People == nil {
		for i, character := range table.SetupOf(game.Record).Lineup() {
			players[i] = entry.Name(players[i], character)
		}
	}
	return players
}
