package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

func game() record.Record {
	return record.Record{
		Game: "lcr", Players: []string{"Ada", "Ben", "Cleo"},
		Options: lcr.Options("classic", 3), Moves: []rules.Move{"CCC", "CCC"},
	}
}

func add(t *testing.T, dir string, r record.Record) (string, record.Record) {
	t.Helper()
	path, err := store.New(dir).AddHistory(r)
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	saved, err := record.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return path, saved
}

func TestHistoryKeepsEachGameInOrderOfTime(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "made", "yet")
	_, first := add(t, dir, game())
	_, second := add(t, dir, game())
	if first.ID == "" || first.ID == second.ID || first.Finished.IsZero() || !slices.Equal(first.Moves, game().Moves) {
		t.Errorf("saved %+v, then %+v", first, second)
	}

	old := game()
	old.ID, old.Finished = "../../elsewhere", time.Date(2001, 2, 3, 4, 5, 6, 0, time.UTC)
	path, saved := add(t, dir, old)
	if saved.ID != old.ID || !saved.Finished.Equal(old.Finished) {
		t.Errorf("the id or the time was replaced: %+v", saved)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "history", "*"))
	if len(files) != 3 || files[0] != path {
		t.Errorf("history holds %q, want three files with %s first", files, path)
	}
}

func TestFailedWriteLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	r := game()
	r.ID, r.Finished = "same", time.Now()
	path, _ := add(t, dir, r)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(path, 0o700); err != nil {
		t.Fatal(err)
	}
	_, err := store.New(dir).AddHistory(r)
	if files, _ := os.ReadDir(filepath.Dir(path)); err == nil || len(files) != 1 {
		t.Errorf("error %v, files %v", err, files)
	}
}

func TestFailuresAreInPlainWords(t *testing.T) {
	file, _ := add(t, t.TempDir(), game())
	for dir, want := range map[string]string{
		file: "cannot save the game in " + filepath.Join(file, "history") + ": a file is in the place of a folder",
		"":   "choose one with --data-dir",
	} {
		if _, err := store.New(dir).AddHistory(game()); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
