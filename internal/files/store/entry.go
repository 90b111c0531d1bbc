package store

import (
	"os"
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Entry sums up one game of the history.
type Entry struct {
	Path    string
	Game    rules.GameID
	Options rules.Options
	// Finished is the time of the file, for a record that names none.
	Finished time.Time
	Players  rules.Names
	// Lineup has the character of each seat.
	Lineup []cast.Character
	// Winner is nobody for an abandoned game.
	Winner rules.Seat
	// PeopleThrew and BotsThrew have one character for each die thrown.
	PeopleThrew, BotsThrew string
}

func readEntry(path string) (Entry, error) {
	var people, bots []byte
	r, status, err := scan(path, func(r *record.Record, roll rules.Event) {
		if slices.Contains(r.Bots, roll.Seat) {
			bots = append(bots, roll.Dice...)
		} else {
			people = append(people, roll.Dice...)
		}
	})
	if err != nil {
		return Entry{}, err
	}
	if r.Finished.IsZero() {
		if info, err := os.Stat(path); err == nil {
			r.Finished = info.ModTime()
		}
	}
	return Entry{
		Path: path, Game: r.Game, Options: r.Options, Finished: r.Finished, Players: r.Players,
		Lineup: table.SetupOf(r).Lineup(), Winner: status.Winner,
		PeopleThrew: string(people), BotsThrew: string(bots),
	}, nil
}

// scan loads a record and plays it through. Rolled may be nil.
func scan(path string, rolled func(*record.Record, rules.Event)) (r record.Record, status rules.Status, err error) {
	err = load(path, record.MaxSize, func(data []byte) (err error) {
		r, err = record.Decode(data)
		if err != nil {
			return err
		}
		status, err = table.Scan(r, func(event rules.Event) {
			if event.Kind == rules.Rolled && rolled != nil {
				rolled(&r, event)
			}
		})
		return err
	})
	return r, status, err
}

// Read is the whole record of an entry, checked by replaying it.
func (*Store) Read(e Entry) (record.Record, error) {
	r, _, err := scan(e.Path, nil)
	if err != nil {
		return record.Record{}, Reason(err)
	}
	return r, nil
}

// Delete removes an entry's file. One that is already gone is no error.
func (*Store) Delete(e Entry) error {
	if err := Remove(e.Path); err != nil && !absent(err) {
		return lang.Errorf("cannot delete the game: %v", Reason(err))
	}
	return nil
}
