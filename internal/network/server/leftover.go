package server

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"lcr/internal/network/server/internal/tabledb"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

// Leftovers are the tables that a stopped server left in tables.db. No server can use the file until Close.
type Leftovers struct {
	lobby.Saved
	// Damage is a sentence for the player if part of the file could not be read.
	Damage lang.Phrase

	db     *tabledb.DB
	scores []protocol.Score
}

// OpenLeftovers finds nothing in a folder without tables.db. Its errors are fit to show to a player.
func OpenLeftovers(dir string) (*Leftovers, error) {
	if _, err := os.Lstat(filepath.Join(dir, "tables.db")); errors.Is(err, fs.ErrNotExist) {
		return new(Leftovers), nil
	}
	db, found, err := tabledb.Open(dir)
	if err != nil {
		return nil, tabledb.Reason(err)
	}
	left := &Leftovers{Saved: found.Saved, db: db, scores: found.Scores}
	if aside, damaged := db.Damage(); damaged {
		left.Damage = damageNotice(aside)
	}
	return left, nil
}

// Remove takes one table out of the file, and keeps the rest for the next server.
func (l *Leftovers) Remove(id protocol.TableID) error {
	gone := lobby.Saved{Counters: l.Counters, Changes: []lobby.Change{{ID: id, Gone: true}}}
	return tabledb.Reason(l.db.Write(&tabledb.Batch{Saved: gone, Scores: l.scores}))
}

// Close lets go of the file.
func (l *Leftovers) Close() { l.db.Close() }
