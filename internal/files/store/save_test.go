package store_test

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lcr/internal/files/store"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

func unfinished(moves int) record.Record {
	r := game()
	r.Moves = slices.Repeat([]rules.Move{"..."}, moves)
	return r
}

// wantSave expects a save of so many moves, or none for 0, and no notice.
func wantSave(t *testing.T, s *store.Store, moves int) {
	t.Helper()
	got, notice := s.LoadSave("lcr")
	if !notice.Empty() || (got == nil) != (moves == 0) || got != nil && len(got.Moves) != moves {
		t.Errorf("loaded %+v and %q, want %d moves", got, notice, moves)
	}
}

func TestBotsKeepTheirLevels(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "saves", "flying-chess.json"), textOf("../../../testdata/save1.json"))
	want := []table.Player{{Name: "Ada"}, {Name: "Ben", Bot: rules.Easy}, {Name: "Cleo", Bot: rules.Expert}}
	for range 2 {
		s := open(t, dir)
		saved, notice := s.LoadSave("flying-chess")
		if saved == nil {
			t.Fatalf("no save: %q", notice)
		}
		game := must(table.Replay(*saved, nil))
		if !reflect.DeepEqual(game.Setup().Players, want) {
			t.Errorf("players %+v", game.Setup().Players)
		}
		check(t, s.Save(game.Record()))
		s.Close()
	}
}

func TestOnlyAPlayableSaveIsOffered(t *testing.T) {
	dir := t.TempDir()
	path, s := filepath.Join(dir, "saves", "lcr.json"), open(t, dir)
	illegal := unfinished(1)
	illegal.Moves[0] = "L"
	for _, text := range []string{string(must(record.Encode(illegal))), textOf("../../../testdata/save1.json")} {
		put(t, path, text)
		_, notice := s.LoadSave("lcr")
		wantNotice(t, notice, "set aside as lcr.json.damaged")
	}
	put(t, path, string(must(record.Encode(game()))))
	wantSave(t, s, 0)
	check(t, s.Save(unfinished(2)))
	wantSave(t, s, 2)
	check(t, s.ClearSave("lcr"))
	wantSave(t, s, 0)
}

func TestTwoCopiesKeepToTheirOwnSaves(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	refused := func() {
		t.Helper()
		if err := second.Save(unfinished(9)); err == nil || !strings.Contains(err.Error(), "another copy") {
			t.Errorf("the second copy's save gave %v", err)
		}
		check(t, second.ClearSave("lcr"))
	}
	check(t, first.Save(unfinished(1)))
	saved, notice := second.LoadSave("lcr")
	wantNotice(t, notice, "another copy")
	if saved != nil {
		t.Error("the save in use was offered")
	}
	refused()
	first.Close()
	refused() // Its player was never asked about the game that the first has left.
	wantSave(t, first, 1)
	check(t, first.ClearSave("lcr"))
	check(t, second.Save(unfinished(2)))
	check(t, first.ClearSave("lcr"))
	wantSave(t, second, 2)
}
