package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"lcr/internal/lenient"
	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/settings"
)

const newerSettings = "The settings file is from a newer version of LCR and is left alone, " +
	"so changes will not be remembered."

func (s *Store) settingsPath() string { return filepath.Join(s.dir, "settings.json") }

// LoadSettings always gives settings to run with: the defaults stand in for what cannot be read.
func (s *Store) LoadSettings() (loaded settings.Settings, notice string) {
	loaded = settings.Default()
	if s.dir == "" {
		return loaded, ""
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
		notice = newerSettings
	case !absent(err):
		notice = "The settings file "
		if syntax, ok := errors.AsType[lenient.SyntaxError](err); ok {
			notice += fmt.Sprintf("(not valid JSON at line %d) ", syntax.Line)
		}
		notice += Explain(s.settingsPath(), err) + ", so the defaults are in use."
	}
	return loaded, s.once(notice)
}

// tellReset names as many of the values as a notice has room for.
func tellReset(paths []string) string {
	const room = 80
	switch len(paths) {
	case 0:
		return ""
	case 1:
		return "In settings.json, " + paths[0] + " had a value that cannot be used, and was reset."
	}
	list := rules.List(paths, "and")
	for named := min(len(paths)-1, room); len(list) > room; named-- {
		list = rules.List(append(paths[:named:named], fmt.Sprint(len(paths)-named, " more")), "and")
	}
	return "In settings.json, " + list + " had unusable values and were reset."
}

// SaveSettings replaces the file whole, so that of two copies of the program the later wins.
// A file from a newer version stays; that is no error once LoadSettings has told of it.
func (s *Store) SaveSettings(current settings.Settings) error {
	if s.dir == "" {
		return ErrNoDir
	}
	var text []byte
	path := s.settingsPath()
	err := load(path, settings.MaxSize, func(old []byte) (err error) {
		_, _, err = settings.Decode(old)
		if err == nil {
			text = old
		}
		return err
	})
	if errors.Is(err, record.ErrNewer) && s.told[newerSettings] {
		return nil
	}
	err = makeWay(path, err)
	if err == nil {
		text, err = settings.Encode(current, text)
	}
	if err == nil {
		err = writeAtomically(path, text)
	}
	if err != nil {
		return fmt.Errorf("cannot save the settings: %w", Reason(err))
	}
	return nil
}
