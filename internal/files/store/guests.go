package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"lcr/internal/files/evenings"
	"lcr/internal/night/lobby"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

const (
	// guestsFormat is the version of party.json that this program writes.
	guestsFormat  = 1
	maxGuestsSize = 16 << 20
)

// guestsFile is the content of party.json.
type guestsFile struct {
	Format  int       `json:"format"`
	Changed time.Time `json:"changed"`
	lobby.Guests
}

func (s *Store) guestsPath() string { return filepath.Join(s.dir, "party.json") }

func (s *Store) readGuests() (file guestsFile, err error) {
	err = load(s.guestsPath(), maxGuestsSize, func(data []byte) (err error) {
		file, err = decodeGuests(data)
		return err
	})
	if err != nil {
		return guestsFile{}, err
	}
	return file, nil
}

// decodeGuests takes a file that an editor has saved again. Nobody types one, so a value must have its own type.
func decodeGuests(data []byte) (file guestsFile, err error) {
	object, err := lenient.Parse(data)
	if err != nil {
		return file, err
	}
	if format, _ := object.At("format").Number(""); format > guestsFormat {
		return file, fmt.Errorf("format %d is %w", format, record.ErrNewer)
	}
	file.Changed, _ = object.At("changed").Time("") // With no time, the break counts as long.
	text, err := json.Marshal(object)
	if err == nil {
		err = json.Unmarshal(text, &file.Guests)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return file, evenings.ValueError{Key: mistyped.Field}
	}
	if err != nil || file.Visit == nil {
		return file, err
	}
	game, err := games.Find(file.Visit.Game)
	if err == nil {
		file.Visit.Options, err = game.CheckOptions(file.Visit.Options)
	}
	return file, err
}

// SaveGuests writes party.json, which only its owner can read. A break is counted from now, or from a later game.
func (s *Store) SaveGuests(now time.Time, guests lobby.Guests) error {
	if s.dir == "" {
		return ErrNoDir
	}
	if err := s.writeGuests(guestsFile{guestsFormat, now.UTC().Truncate(time.Second), guests}); err != nil {
		return lang.Errorf("cannot save the guests: %v", Reason(err))
	}
	s.dropOldEvening()
	return nil
}

func (s *Store) writeGuests(file guestsFile) error {
	text, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	unlock, err := s.lockSettings()
	if err != nil {
		return err
	}
	defer unlock()
	_, err = s.readGuests()
	if err := makeWay(s.guestsPath(), err); err != nil {
		return err
	}
	return writeAtomically(s.guestsPath(), append(text, '\n'))
}
