package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"lcr/internal/files/settings"
	"lcr/internal/files/store"
	"lcr/internal/night/ledger"
	"lcr/internal/night/lobby"
	"lcr/internal/text/lang"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t testing.TB, path, text string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(text), 0o600))
}

func textOf(path string) string { return string(must(os.ReadFile(path))) }

func open(t *testing.T, dir string) *store.Store {
	s := store.New(dir)
	t.Cleanup(s.Close)
	return s
}

func wantNotice(t *testing.T, given lang.Phrase, part string) {
	t.Helper()
	notice := given.String()
	if !strings.Contains(notice, part) || len(notice) >= 150 || !strings.HasSuffix(notice, ".") {
		t.Errorf("notice %q, want a short sentence with %q", notice, part)
	}
}

// file is one of the kinds of file, with all that the program does to it.
type file struct {
	path  string
	load  func(*store.Store) (found bool, notice lang.Phrase)
	write func(*store.Store) error
}

func files() []file {
	return []file{
		{"settings.json", func(s *store.Store) (bool, lang.Phrase) {
			got, notice := s.LoadSettings()
			return !reflect.DeepEqual(got, settings.Default()), notice
		}, func(s *store.Store) error { return s.UpdateSettings(func(*settings.Settings) {}) }},
		{"saves/lcr.json", func(s *store.Store) (bool, lang.Phrase) {
			got, notice := s.LoadSave("lcr")
			return got != nil, notice
		}, func(s *store.Store) error {
			if err := s.ClearSave("lcr"); err != nil {
				return err
			}
			return s.Save(unfinished(1))
		}},
		{"evenings.json", func(s *store.Store) (bool, lang.Phrase) {
			got, _, notice := s.Ledger(eight())
			return got.Tonight.ID != "", notice
		}, func(s *store.Store) error { return s.SaveLedger(ledger.Ledger{}.Begin(eight(), "saturday")) }},
		{"party.json", func(s *store.Store) (found bool, notice lang.Phrase) {
			got, notices := s.LoadHousehold(eight())
			if len(notices) > 0 {
				notice = notices[0]
			}
			return got.Guests.Code != "", notice
		}, func(s *store.Store) error { return s.SaveGuests(eight(), lobby.Guests{Code: "K7M2QX"}) }},
		{"history/game.json", func(s *store.Store) (bool, lang.Phrase) {
			got, notice := s.History()
			return len(got) > 0, notice
		}, func(s *store.Store) error { _, err := s.AddHistory(game()); return err }},
	}
}

func TestDamagedFilesAreSetAsideAndToldOnce(t *testing.T) {
	for _, f := range files() {
		dir := t.TempDir()
		path := filepath.Join(dir, f.path)
		damage := map[string]string{".damaged": "", ".damaged-2": `{"format": 1, "ga`, ".damaged-3": strings.Repeat("\x00", 4096)}
		for _, suffix := range []string{".damaged", ".damaged-2", ".damaged-3"} {
			put(t, path, damage[suffix])
			found, notice := f.load(open(t, dir))
			wantNotice(t, notice, "set aside")
			if _, again := f.load(open(t, dir)); found || !again.Empty() {
				t.Errorf("%s: found %v, then told %q", f.path, found, again)
			}
		}
		check(t, f.write(open(t, dir)))
		for suffix, text := range damage {
			if textOf(path+suffix) != text {
				t.Errorf("%s%s has changed", f.path, suffix)
			}
		}
	}
}

func TestWritingSetsAsideDamageThatWasNeverLoaded(t *testing.T) {
	for _, f := range files()[:4] {
		dir := t.TempDir()
		put(t, filepath.Join(dir, f.path), "{")
		check(t, f.write(open(t, dir)))
		if textOf(filepath.Join(dir, f.path+".damaged")) != "{" {
			t.Errorf("%s was lost", f.path)
		}
	}
}

func TestNewerFilesAreLeftAlone(t *testing.T) {
	const newer = `{"format": 4, "volume": 5, "game": {}}`
	for _, f := range files() {
		dir := t.TempDir()
		path, s := filepath.Join(dir, f.path), open(t, dir)
		put(t, path, newer)
		found, notice := f.load(s)
		wantNotice(t, notice, "newer version")
		_, _ = f.write(s), f.write(open(t, dir)) // Refused or not, what counts is the file.
		if _, again := f.load(s); found || !again.Empty() || textOf(path) != newer {
			t.Errorf("%s: found %v, then told %q, and now holds %s", f.path, found, again, textOf(path))
		}
	}
}

func TestUnreadableFilesAreLeftAlone(t *testing.T) {
	for _, f := range files()[:4] {
		dir := t.TempDir()
		inside, s := filepath.Join(dir, f.path, "mine"), open(t, dir)
		put(t, inside, "kept")
		_, notice := f.load(s)
		wantNotice(t, notice, "cannot be read")
		if err := f.write(s); err == nil || textOf(inside) != "kept" {
			t.Errorf("%s: %v", f.path, err)
		}
	}
}

func TestLoadingMakesNoFolderAndWritingSaysWhyItCannot(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	put(t, blocked, "")
	for _, f := range files() {
		fresh := filepath.Join(t.TempDir(), "new")
		for _, dir := range []string{"", blocked, fresh} {
			if found, notice := f.load(open(t, dir)); found || !notice.Empty() {
				t.Errorf("%s in %q: found %v, told %q", f.path, dir, found, notice)
			}
		}
		if _, err := os.Stat(fresh); err == nil || f.write(open(t, "")) == nil || f.write(open(t, blocked)) == nil {
			t.Errorf("%s: a folder was made, or a failed write not reported", f.path)
		}
	}
}

func TestASlipInTheSettingsIsPointedOut(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "settings.json"), "{\r\n\"volume\": 5,\r\n}")
	_, notice := open(t, dir).LoadSettings()
	wantNotice(t, notice, "line 3")
}

func TestASlipInTheEveningsIsPointedOut(t *testing.T) {
	for text, want := range map[string]string{"{\n\n,}": "line 3", `{"tonight": {"ended": "soon"}}`: "value for ended"} {
		dir := t.TempDir()
		put(t, filepath.Join(dir, "evenings.json"), text)
		_, _, notice := open(t, dir).Ledger(eight())
		wantNotice(t, notice, want)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		`{"volume": "loud", "width": 800}`:         "volume had",
		`{"volume": -1, "speed": 9, "width": 800}`: "volume and speed had",
		`{"width": 800, "setups": {"lcr": {"players": [` + strings.Repeat(`{"bot": 1},`, 19) + `{}]}}}`: "players.2.bot and 17 more",
	} {
		dir := t.TempDir()
		put(t, filepath.Join(dir, "settings.json"), text)
		got, notice := open(t, dir).LoadSettings()
		wantNotice(t, notice, want)
		if got.Volume != 100 || got.Width != 800 {
			t.Errorf("%s: %+v", text, got)
		}
	}
}

func TestAReasonLeavesTheFullStopToItsSentence(t *testing.T) {
	windows := errors.New("Access is denied" + ".")
	for _, err := range []error{&os.PathError{Err: windows}, &os.LinkError{Err: windows}} {
		if got := store.Reason(err); got.Error() != "Access is denied" || !errors.Is(got, windows) {
			t.Errorf("the reason of %T is %q", err, got)
		}
	}
}
