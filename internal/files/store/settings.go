package store

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"lcr/internal/files/settings"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

const newerSettings lang.Text = "The settings file is from a newer version of LCR and is left alone, " +
	"so changes will not be remembered."

func (s *Store) settingsPath() string { return filepath.Join(s.dir, "settings.json") }

// LoadSettings always gives settings to run with: the defaults stand in for what cannot be read.
func (s *Store) LoadSettings() (loaded settings.Settings, notice lang.Phrase) {
	loaded = settings.Default()
	if s.dir == "" {
		return loaded, lang.Phrase{}
	}
	var reset []string
	err := load(s.settingsPath(), settings.MaxSize, func(data []byte) (err error) {
		loaded, reset, err = settings.Decode(data)
		return err
	})
	switch {
	case err == nil:
		notice = tellReset(slices.Compact(reset))
	case errors.Is(err, record.ErrNewer):
		notice = lang.Later(newerSettings)
	case !absent(err):
		notice = refuseSettings(s.settingsPath(), err)
	}
	s.lastSettings = loaded.Clone()
	return loaded, s.once(notice)
}

// peekSettings reads the settings, and leaves any fault for LoadSettings to deal with.
func (s *Store) peekSettings() (stored settings.Settings, ok bool) {
	stored = settings.Default()
	if s.dir == "" {
		return stored, false
	}
	err := load(s.settingsPath(), settings.MaxSize, func(data []byte) (err error) {
		stored, _, err = settings.Decode(data)
		return err
	})
	return stored, err == nil
}

// refuseSettings deals with a file that did not load, and says what became of it.
func refuseSettings(path string, cause error) lang.Phrase {
	if !errors.Is(cause, ErrDamaged) {
		return lang.Later("The settings file cannot be read (%.40s), so the defaults are in use.", Reason(cause))
	}
	aside, err := SetAside(path)
	syntax, located := errors.AsType[lenient.SyntaxError](cause)
	switch {
	case located && err != nil:
		return lang.Later("The settings file (not valid JSON at line %d) is damaged and is left alone, "+
			"so the defaults are in use.", syntax.Line)
	case located:
		return lang.Later("The settings file (not valid JSON at line %d) was damaged and is set aside as %s, "+
			"so the defaults are in use.", syntax.Line, aside)
	case err != nil:
		return lang.Later("The settings file is damaged and is left alone, so the defaults are in use.")
	default:
		return lang.Later("The settings file was damaged and is set aside as %s, so the defaults are in use.", aside)
	}
}

// tellReset names as many of the values as a notice has room for.
func tellReset(paths []string) lang.Phrase {
	const room = 80
	switch len(paths) {
	case 0:
		return lang.Phrase{}
	case 1:
		return lang.Later("In settings.json, %s had a value that cannot be used, and was reset.", paths[0])
	}
	list := lang.And(paths)
	for named := min(len(paths)-1, room); named > 0 && len(list.String()) > room; named-- {
		list = lang.Later("%s and %d more", lang.Commas(paths[:named]), len(paths)-named)
	}
	return lang.Later("In settings.json, %s had unusable values and were reset.", list)
}

// UpdateSettings rereads the settings, changes them and writes them, all under a lock,
// so that two copies of the program keep each other's changes.
// A file from a newer version stays; that is no error once LoadSettings has told of it.
func (s *Store) UpdateSettings(change func(*settings.Settings)) error {
	if s.dir == "" {
		return ErrNoDir
	}
	unlock, err := s.lockSettings()
	if err == nil {
		defer unlock()
		err = s.rewriteSettings(change)
	}
	if err != nil {
		return lang.Errorf("cannot save the settings: %v", Reason(err))
	}
	return nil
}

// lockSettings waits for another copy to finish writing settings.json, evenings.json or party.json.
// On a drive without locks, it goes on without one.
func (s *Store) lockSettings() (unlock func(), err error) {
	const patience, retry = 5 * time.Second, 5 * time.Millisecond
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return nil, err
	}
	wait, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, "settings.lock"))
	locked, err := lock.TryLockContext(wait, retry)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, lang.Errorf("another program is using the file")
	}
	if locked {
		removeLeftovers(s.settingsPath())
		removeLeftovers(s.eveningsPath())
		removeLeftovers(s.guestsPath())
		removeLeftovers(s.editsPath())
	}
	return func() { _ = lock.Unlock() }, nil // The end of the process frees it at the latest.
}

func (s *Store) rewriteSettings(change func(*settings.Settings)) error {
	var old []byte
	current, path := s.lastSettings.Clone(), s.settingsPath()
	err := load(path, settings.MaxSize, func(data []byte) error {
		stored, _, err := settings.Decode(data)
		if err == nil {
			current, old = stored, data
		}
		return err
	})
	if errors.Is(err, record.ErrNewer) && s.told[string(newerSettings)] {
		return nil
	}
	if err := makeWay(path, err); err != nil {
		return err
	}
	change(&current)
	s.lastSettings = current.Clone()
	text, err := settings.Encode(current, old)
	if err != nil || bytes.Equal(text, old) {
		return err
	}
	return writeAtomically(path, text)
}
