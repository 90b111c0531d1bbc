// Package store keeps the user's files. Its errors are fit to show to a player.
package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"time"

	"lcr/internal/record"
)

var errNoDir = errors.New("this system names no folder for a program's files; choose one with --data-dir")

// Store is one data folder.
type Store struct {
	dir string
}

// New names the folder. It is made when something is first written.
func New(dir string) *Store { return &Store{dir: dir} }

// DefaultDir is "lcr" in the user's config folder. It is empty on a system that
// has none: games can still be played there, and each write says why it failed.
func DefaultDir() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "lcr")
}

// AddHistory writes a finished game to the history folder, under a name that
// sorts by time. It sets the record's id and time where they are unset.
func (s *Store) AddHistory(r record.Record) (path string, err error) {
	if s.dir == "" {
		return "", errNoDir
	}
	if r.ID == "" {
		r.ID = rand.Text()
	}
	finished := r.Finished
	if finished.IsZero() {
		finished = time.Now()
		r.Finished = finished.Truncate(time.Second)
	}
	folder := filepath.Join(s.dir, "history")
	path = filepath.Join(folder, historyName(finished, r.ID))
	text, err := record.Encode(r)
	if err == nil {
		err = writeAtomically(path, text)
	}
	if err != nil {
		return "", fmt.Errorf("cannot save the game in %s: %w", folder, Reason(err))
	}
	return path, nil
}

// historyName is in UTC, so that the order survives a change of clocks. An id
// can come from any file, so only its checksum goes into a path.
func historyName(finished time.Time, id string) string {
	return fmt.Sprintf("%s-%08x.json", finished.UTC().Format("2006-01-02T150405.000000Z"), crc32.ChecksumIEEE([]byte(id)))
}
