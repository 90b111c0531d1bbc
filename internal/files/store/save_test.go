package store_test

import (
	"os"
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

func TestAnIdleCopyHoldsNothing(t *testing.T) {
	dir := t.TempDir()
	idle, playing := open(t, dir), open(t, dir)
	check(t, idle.Save(unfinished(1)))
	idle.ReleaseSave("lcr")
	idle.LoadHousehold(eight())

	wantSave(t, playing, 1)
	check(t, playing.HoldSave("lcr"))
	if !playing.HoldParty() || playing.PartyHeldElsewhere() || !idle.PartyHeldElsewhere() || idle.HoldParty() {
		t.Error("the party is not the playing copy's alone")
	}
	check(t, idle.ClearSave("lcr"))
	check(t, playing.Save(unfinished(2)))
	playing.ReleaseSave("lcr")
	playing.ReleaseParty()
	if idle.PartyHeldElsewhere() || idle.Save(unfinished(9)) == nil {
		t.Error("the party is still held, or moves that were never shown have been replaced")
	}
	check(t, playing.Save(unfinished(3)))
	playing.Close()
	wantSave(t, idle, 3)
	check(t, idle.Save(unfinished(4)))
}

func TestASaveWhoseGameIsInTheHistoryIsCleared(t *testing.T) {
	dir, saved, finished := t.TempDir(), unfinished(1), game()
	saved.ID, finished.ID = "the same", "the same"
	killed := open(t, dir)
	check(t, killed.Save(saved))
	path := must(killed.AddHistory(finished))
	killed.Close()
	wantSave(t, open(t, dir), 0)
	check(t, os.Remove(path))
	wantSave(t, open(t, dir), 0)
}

func TestLottoCanBeSaved(t *testing.T) {
	dir, r := t.TempDir(), must(record.Decode([]byte(textOf("../../../testdata/lotto.json"))))
	r.Moves = r.Moves[:2]
	s := open(t, dir)
	check(t, s.Save(r))
	s.Close()
	if h, notices := open(t, dir).LoadHousehold(eight()); notices != nil || !slices.Equal(h.Saves["lotto"].Moves, r.Moves) {
		t.Errorf("loaded %+v, %q", h.Saves, notices)
	}
}

func TestAnEarlierSaveComesBack(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	check(t, s.Save(unfinished(1)))
	check(t, s.KeepEarlierSave("lcr"))
	s.Close()
	wantSave(t, s, 1) // Nothing took its place before the program stopped.

	for range 2 {
		check(t, s.KeepEarlierSave("lcr"))
		check(t, s.Save(unfinished(2)))
	}
	s.Close()
	wantSave(t, s, 2)
	check(t, s.ClearSave("lcr"))
	check(t, s.Save(unfinished(3))) // Play again comes before anybody has seen the earlier game.
	check(t, s.ClearSave("lcr"))
	check(t, s.ClearSave("lcr"))
	wantSave(t, s, 1)
	check(t, s.ClearSave("lcr"))
	wantSave(t, s, 0)
}
