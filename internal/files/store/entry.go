package store

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Entry sums up one game of the history.
type Entry struct {
	// Key is the same for every copy of a game. Copies are the files that hold it besides Path.
	Key      string
	Path     string
	Copies   []string
	Game     rules.GameID
	Options  rules.Options
	Finished time.Time
	Players  rules.Names
	// People has the person at each seat, or is nil for a record with no ids.
	People []record.PersonID
	// Lineup has the character of each seat.
	Lineup []cast.Character
	// Crews has the crew of each seat, or is nil for a game without crews.
	Crews []table.Player
	// Winner is the first of the Winners, and nobody for an abandoned game.
	Winner  rules.Seat
	Winners []rules.Seat
	// Evening is the id of the evening that the record names, and Result what a won game adds to it.
	Evening string
	Result  ledger.Result
	// PeopleThrew and BotsThrew have one character for each die thrown.
	PeopleThrew, BotsThrew string
}

func readEntry(path string) (Entry, error) {
	var people, bots []byte
	r, end, err := scan(path, func(r *record.Record, roll rules.Event) {
		if threwAsBot(r, roll) {
			bots = append(bots, roll.Dice...)
		} else {
			people = append(people, roll.Dice...)
		}
	})
	if err != nil {
		return Entry{}, err
	}
	entry := Entry{
		Key: keyOf(r), Path: path, Game: r.Game, Options: r.Options, Finished: finishedAt(r, path),
		Players: r.Players, People: r.People, Lineup: table.SetupOf(r).Lineup(), Winners: end.winners,
		Evening: r.Evening, PeopleThrew: string(people), BotsThrew: string(bots),
	}
	if r.Crews != nil {
		entry.Crews = table.SetupOf(r).Players
	}
	if len(end.winners) > 0 {
		entry.Winner, entry.Result = end.winners[0], ledger.ResultAt(r, end.table)
		entry.Result.Finished = entry.Finished
	}
	return entry, nil
}

func threwAsBot(r *record.Record, roll rules.Event) bool {
	if r.Crews != nil {
		return r.Crews[roll.Seat.Index()][roll.Member-1].Bot != rules.Person
	}
	return slices.Contains(r.Bots, roll.Seat)
}

// ByPerson is the game as if each member of a crew had had a seat. All of the winning crew share the win.
func (e Entry) ByPerson() Entry {
	if e.Crews == nil {
		return e
	}
	everyone, seats := table.Setup{Players: e.Crews}.Everyone()
	won := e.Winners
	e.Players, e.Lineup, e.People, e.Winners, e.Crews = everyone.Names(), everyone.Lineup(), everyone.People(), nil, nil
	for i, seat := range seats {
		if slices.Contains(won, seat) {
			e.Winners = append(e.Winners, rules.SeatAt(i))
			e.Winner = e.Winners[0]
		}
	}
	return e
}

// keyOf is a record's id, or else a checksum of its content.
func keyOf(r record.Record) string {
	if r.ID != "" {
		return r.ID
	}
	return fmt.Sprintf("%x", fingerprintOf(r))
}

// fingerprint tells records apart, however their files are laid out.
type fingerprint [sha256.Size]byte

func fingerprintOf(r record.Record) fingerprint {
	text, _ := json.Marshal(r) // A record that was decoded can be encoded.
	return sha256.Sum256(text)
}

// finishedAt is a record's own time, or else the time in its file's name, or else the file's date.
func finishedAt(r record.Record, path string) time.Time {
	if !r.Finished.IsZero() {
		return r.Finished
	}
	if finished, named := historyTime(path); named {
		return finished
	}
	if info, err := os.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// ending is where a record's moves lead.
type ending struct {
	table   *table.Table
	winners []rules.Seat
}

// scan loads a record and plays it through. Rolled may be nil.
func scan(path string, rolled func(*record.Record, rules.Event)) (r record.Record, end ending, err error) {
	err = load(path, record.MaxSize, func(data []byte) (err error) {
		r, err = record.Decode(data)
		if err != nil {
			return err
		}
		end.table, err = table.Scan(r, func(event rules.Event) {
			if event.Kind == rules.Won {
				end.winners = append(end.winners, event.Seat)
			}
			if event.Kind == rules.Rolled && rolled != nil {
				rolled(&r, event)
			}
		})
		return err
	})
	return r, end, err
}

// Read is the whole record of an entry, checked by replaying it.
func (*Store) Read(e Entry) (record.Record, error) {
	r, _, err := scan(e.Path, nil)
	if err != nil {
		return record.Record{}, Reason(err)
	}
	return r, nil
}

// Delete removes every copy of a game. A file that is already gone is no error.
func (*Store) Delete(e Entry) error {
	for _, path := range slices.Concat(e.Copies, []string{e.Path}) {
		if err := Remove(path); err != nil && !absent(err) {
			return lang.Errorf("cannot delete the game: %v", Reason(err))
		}
	}
	return nil
}
