package store

import (
	"path/filepath"
	"slices"
	"time"

	"lcr/internal/night/party"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Win is a won game, with the id of its record.
type Win struct {
	ID string
	party.Result
}

// Latest adds up the latest evening among some games. A record that is there twice counts once.
func Latest(wins []Win) party.Evening {
	var results []party.Result
	counted := map[string]bool{}
	for _, win := range wins {
		if win.ID == "" || !counted[win.ID] {
			results = append(results, win.Result)
		}
		counted[win.ID] = true
	}
	slices.SortStableFunc(results, func(a, b party.Result) int { return a.Finished.Compare(b.Finished) })
	return party.Latest(results)
}

// Evening is the evening that is going on, as the window would show it.
func (s *Store) Evening(now time.Time) (evening party.Evening, notice lang.Phrase) {
	stored, notice := s.LoadSettings()
	return stored.Evening.With(Latest(s.Wins(now)), now), notice
}

// Wins reads the games of the evening that is going on, oldest first. It goes by the time in
// the files' names, and reads no further back than a break that ends an evening.
// A file that does not load is passed over: History tells of it.
func (s *Store) Wins(now time.Time) (wins []Win) {
	if s.dir == "" {
		return nil
	}
	paths, _ := listRecords(filepath.Join(s.dir, "history"))
	next := now
	for _, path := range slices.Backward(paths) {
		finished, named := historyTime(path)
		if !named || finished.Sub(now) >= party.LongestBreak { // One from a wrong clock would never lapse.
			continue
		}
		if next.Sub(finished) >= party.LongestBreak {
			break
		}
		win, ok := readWin(path, finished)
		if ok && (wins == nil || win.Evening == wins[0].Evening) {
			wins, next = append(wins, win), finished
		}
	}
	slices.Reverse(wins)
	return wins
}

// readWin reports false unless the file is a won game of some evening.
func readWin(path string, finished time.Time) (Win, bool) {
	r, status, err := scan(path, nil)
	if err != nil || r.Evening == "" || status.Winner == rules.Nobody {
		return Win{}, false
	}
	r.Finished = finished
	return Win{r.ID, party.ResultOf(r, status.Winner)}, true
}
