package store

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"time"

	"lcr/internal/night/ledger"
	"lcr/internal/play/record"
	"lcr/internal/rules"
)

// played is one file of the history. Its record always has a time.
type played struct {
	record.Record
	key, path string
	winners   []rules.Seat
}

func readPlayed(path string) (*played, error) {
	r, end, err := scan(path, nil)
	if err != nil {
		return nil, err
	}
	game := &played{Record: r, key: keyOf(r), path: path, winners: end.winners}
	game.Finished = finishedAt(r, path)
	return game, nil
}

// counts reports whether the game adds to an evening.
func (g *played) counts() bool { return g.Evening != "" && len(g.winners) > 0 }

// farAhead reports a time that can only be from a wrong clock.
func farAhead(when, now time.Time) bool { return when.Sub(now) >= ledger.LongestBreak }

// timeline is the history, newest first. A file with a time in its name is read only when it is reached.
type timeline []moment

type moment struct {
	path string
	when time.Time
	read bool
	// game is nil until the file is read, and for a file that does not load.
	game *played
}

func (s *Store) timeline() (line timeline) {
	paths, _ := listRecords(s.historyPath())
	var undated []string
	for _, path := range paths {
		if when, named := historyTime(path); named {
			line = append(line, moment{path: path, when: when})
		} else {
			undated = append(undated, path)
		}
	}
	games, _ := readAll(undated, readPlayed)
	for _, game := range games {
		if game != nil {
			line = append(line, moment{path: game.path, when: game.Finished, read: true, game: game})
		}
	}
	slices.SortFunc(line, func(a, b moment) int { return cmp.Or(b.when.Compare(a.when), strings.Compare(b.path, a.path)) })
	return line
}

// games goes back through the history.
func (line timeline) games() iter.Seq[*played] {
	return func(yield func(*played) bool) {
		for i := range line {
			if !line[i].read {
				line[i:].readAhead(1 + i/8) // The longer the walk, the more it gains from all the cores.
			}
			if line[i].game != nil && !yield(line[i].game) {
				return
			}
		}
	}
}

func (line timeline) readAhead(files int) {
	var unread []*moment
	var paths []string
	for i := range line[:min(files, len(line))] {
		if !line[i].read {
			unread, paths = append(unread, &line[i]), append(paths, line[i].path)
		}
	}
	games, _ := readAll(paths, readPlayed)
	for i, game := range games {
		unread[i].game, unread[i].read = game, true
	}
}

// faultySince reports whether a file from a time on was reached, and did not load.
func (line timeline) faultySince(since time.Time) bool {
	return slices.ContainsFunc(line, func(m moment) bool { return m.read && m.game == nil && !m.when.Before(since) })
}
