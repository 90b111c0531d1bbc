package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

var (
	errInUse    = lang.Errorf("another copy of LCR is using the save")
	errNotShown = lang.Errorf("another copy of LCR has left a game to continue")
)

func (s *Store) savePath(game rules.GameID) string {
	return filepath.Join(s.dir, "saves", string(game)+".json")
}

// LoadSave is the game to continue, or nil. The save that it gives is this
// store's alone until ClearSave or Close.
func (s *Store) LoadSave(id rules.GameID) (saved *record.Record, notice lang.Phrase) {
	game, err := games.Find(id)
	if err != nil || s.dir == "" {
		return nil, lang.Phrase{}
	}
	path := s.savePath(id)
	if _, err := os.Stat(path); absent(err) {
		return nil, lang.Phrase{}
	}
	if !s.lock(id) {
		return nil, s.once(lang.Later("The saved game of %s is in use by another copy of LCR.", game.Title))
	}
	saved, err = readSave(path, id)
	if err != nil && !absent(err) {
		notice = refuseSave(path, game.Title, err)
	}
	if saved == nil {
		s.unlock(id)
	}
	return saved, s.once(notice)
}

// refuseSave deals with a save that did not load, and says what became of it.
func refuseSave(path string, title lang.Text, cause error) lang.Phrase {
	switch {
	case errors.Is(cause, record.ErrNewer):
		return lang.Later("The saved game of %s is from a newer version of LCR and is left alone.", title)
	case !errors.Is(cause, ErrDamaged):
		return lang.Later("The saved game of %s cannot be read (%.40s).", title, Reason(cause))
	}
	aside, err := SetAside(path)
	if err != nil {
		return lang.Later("The saved game of %s is damaged and is left alone.", title)
	}
	return lang.Later("The saved game of %s was damaged and is set aside as %s.", title, aside)
}

// readSave is nil for a game that is over.
func readSave(path string, game rules.GameID) (saved *record.Record, err error) {
	err = load(path, record.MaxSize, func(data []byte) error {
		r, err := record.Decode(data)
		if err != nil {
			return err
		}
		if r.Game != game {
			return fmt.Errorf("it is a game of %s", r.Game)
		}
		t, err := table.Replay(r, nil)
		if err == nil && !t.Status().Over {
			saved = &r
		}
		return err
	})
	return saved, err
}

// Save writes a game as it stands. It replaces only an unfinished game that
// this store has loaded or saved, as the player has been asked about no other.
func (s *Store) Save(r record.Record) error {
	if s.dir == "" {
		return ErrNoDir
	}
	text, err := record.Encode(r)
	if err == nil {
		err = s.claim(r.Game)
	}
	if err == nil {
		err = writeAtomically(s.savePath(r.Game), text)
	}
	if err != nil {
		return lang.Errorf("cannot save this game: %v", Reason(err))
	}
	return nil
}

// ClearSave removes the save that this store has loaded or saved. Any other is left alone.
func (s *Store) ClearSave(game rules.GameID) error {
	if s.locks[game] == nil {
		return nil
	}
	path := s.savePath(game)
	if err := Remove(path); err != nil && !absent(err) {
		return lang.Errorf("cannot remove the saved game: %v", Reason(err))
	}
	syncFolder(filepath.Dir(path))
	s.unlock(game)
	return nil
}

// claim makes a save this store's to write.
func (s *Store) claim(game rules.GameID) error {
	if s.locks[game] != nil {
		return nil
	}
	if _, err := games.Find(game); err != nil {
		return err
	}
	path := s.savePath(game)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if !s.lock(game) {
		return errInUse
	}
	other, err := readSave(path, game)
	err = makeWay(path, err)
	if other != nil {
		err = errNotShown
	}
	if err != nil {
		s.unlock(game)
	}
	return err
}

// lock is false only if another copy has the save. Where no lock can be had at
// all, as on a read-only disk or some network drives, the save is used without.
// The system frees the lock of a killed process, and the empty file stays.
func (s *Store) lock(game rules.GameID) bool {
	if s.locks[game] != nil {
		return true
	}
	lock := flock.New(filepath.Join(s.dir, "saves", string(game)+".lock"))
	locked, err := lock.TryLock()
	if !locked && err == nil {
		return false
	}
	if locked {
		removeLeftovers(s.savePath(game))
	}
	s.locks[game] = lock
	return true
}

func (s *Store) unlock(game rules.GameID) {
	_ = s.locks[game].Unlock() // The end of the process frees it at the latest.
	delete(s.locks, game)
}
