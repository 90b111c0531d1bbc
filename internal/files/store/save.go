package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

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

func (s *Store) earlierPath(game rules.GameID) string {
	return filepath.Join(s.dir, "saves", string(game)+"-earlier.json")
}

func (s *Store) saveLockPath(game rules.GameID) string {
	return filepath.Join(s.dir, "saves", string(game)+".lock")
}

// LoadSave is the game to continue, or nil. It keeps no lock, and leaves out a game that another copy is playing.
func (s *Store) LoadSave(id rules.GameID) (saved *record.Record, notice lang.Phrase) {
	game, err := games.Find(id)
	if err != nil || s.dir == "" {
		return nil, lang.Phrase{}
	}
	delete(s.shown, id)
	delete(s.promoted, id)
	if s.saveInUse(id) {
		return nil, s.once(lang.Later("The saved game of %s is in use by another copy of LCR.", game.Title))
	}
	path := s.savePath(id)
	saved, err = s.readOpenSave(id)
	if err != nil && !absent(err) {
		notice = refuseSave(path, game.Title, err)
	}
	if saved == nil && s.locks[id] == nil && s.tidySave(id) {
		saved, _ = s.readOpenSave(id) // A fault in the earlier save is told at the next load.
	}
	if saved != nil {
		s.shown[id] = fingerprintOf(*saved)
	}
	return saved, s.once(notice)
}

// LatestSave is the game whose save was written last, or empty.
func (s *Store) LatestSave() (latest rules.GameID) {
	if s.dir == "" {
		return ""
	}
	var written time.Time
	for _, game := range games.All() {
		if file, err := os.Stat(s.savePath(game.ID)); err == nil && file.ModTime().After(written) {
			latest, written = game.ID, file.ModTime()
		}
	}
	return latest
}

func (s *Store) saveInUse(game rules.GameID) bool {
	return s.locks[game] == nil && exists(s.savePath(game)) && lockedElsewhere(s.saveLockPath(game))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// tidySave finishes what a crash cut short: it clears a save whose game is over, and brings back an earlier save.
func (s *Store) tidySave(game rules.GameID) (tidied bool) {
	if !exists(s.savePath(game)) && !exists(s.earlierPath(game)) {
		return false
	}
	defer s.ReleaseSave(game)
	return s.claim(game) == nil && s.ClearSave(game) == nil
}

// readOpenSave is readSave, and nil too for a game that is in the history.
func (s *Store) readOpenSave(game rules.GameID) (*record.Record, error) {
	saved, err := readSave(s.savePath(game), game)
	if saved != nil {
		if _, finished := s.findInHistory(saved.ID); finished {
			return nil, nil
		}
	}
	return saved, err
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

// Save writes a game as it stands, and holds its save until ReleaseSave, ClearSave or Close. It replaces only
// an unfinished game that this store has loaded or saved, as the player has been asked about no other.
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

// HoldSave holds a loaded save as Save does, and writes nothing.
func (s *Store) HoldSave(game rules.GameID) error {
	if s.dir == "" {
		return ErrNoDir
	}
	if err := s.claim(game); err != nil {
		return lang.Errorf("cannot save this game: %v", Reason(err))
	}
	return nil
}

// ReleaseSave leaves a save to any copy of the program. This store may still replace it, while it stays as it is.
func (s *Store) ReleaseSave(game rules.GameID) {
	if s.locks[game] == nil {
		return
	}
	if saved, _ := readSave(s.savePath(game), game); saved != nil {
		s.shown[game] = fingerprintOf(*saved)
	}
	s.unlock(game)
}

// ClearSave removes the save that this store has loaded or saved. Any other is left alone.
// A game that KeepEarlierSave has kept takes its place, for the next load to find.
func (s *Store) ClearSave(game rules.GameID) error {
	if _, shown := s.shown[game]; !shown && s.locks[game] == nil {
		return nil
	}
	err := s.claim(game)
	if errors.Is(err, errInUse) || errors.Is(err, errNotShown) {
		return nil
	}
	if err == nil {
		err = s.removeSave(game)
	}
	if err != nil {
		return lang.Errorf("cannot remove the saved game: %v", Reason(err))
	}
	delete(s.shown, game)
	s.unlock(game)
	return nil
}

func (s *Store) removeSave(game rules.GameID) error {
	path := s.savePath(game)
	if exists(s.earlierPath(game)) {
		if earlier, _ := readSave(s.earlierPath(game), game); earlier != nil {
			s.promoted[game] = fingerprintOf(*earlier)
		}
		return Replace(s.earlierPath(game), path)
	}
	if err := Remove(path); err != nil && !absent(err) {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// KeepEarlierSave makes room for another game of the same kind, and holds the save as Save does.
// The game that was saved comes back with ClearSave. Only one is kept: a second call changes nothing.
func (s *Store) KeepEarlierSave(game rules.GameID) error {
	if s.dir == "" || !exists(s.savePath(game)) || exists(s.earlierPath(game)) {
		return nil
	}
	err := s.claim(game)
	if err == nil {
		err = Replace(s.savePath(game), s.earlierPath(game))
	}
	if err != nil && !absent(err) {
		return lang.Errorf("cannot save this game: %v", Reason(err))
	}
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
	lock := takeLock(s.saveLockPath(game))
	if lock == nil {
		return errInUse
	}
	if lock.Locked() {
		removeLeftovers(path)
	}
	s.locks[game] = lock
	err := s.makeWayForSave(game)
	if err != nil {
		s.unlock(game)
	}
	return err
}

func (s *Store) makeWayForSave(game rules.GameID) error {
	other, err := s.readOpenSave(game)
	if other == nil {
		return makeWay(s.savePath(game), err)
	}
	switch fingerprintOf(*other) {
	case s.shown[game]:
		return nil
	case s.promoted[game]: // Nobody has been offered it yet, so it waits for another game.
		return Replace(s.savePath(game), s.earlierPath(game))
	default:
		return errNotShown
	}
}

func (s *Store) unlock(game rules.GameID) {
	_ = s.locks[game].Unlock() // The end of the process frees it at the latest.
	delete(s.locks, game)
}
