package store_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/play/record"
	"lcr/internal/rules"
)

func TestHistoryListsReadsAndDeletes(t *testing.T) {
	dir := t.TempDir()
	s, r := open(t, dir), game()
	r.Bots, r.Finished, r.Moves = []rules.Seat{2}, time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC), []rules.Move{"ccc", "CLC"}
	r.ID = "first"
	path := must(s.AddHistory(r))
	// It has no time of its own, and its name sorts first.
	copied := filepath.Join(dir, "history", "1 copied.JSON")
	put(t, copied, textOf("../../../testdata/lotto.json"))
	check(t, os.Chtimes(copied, time.Time{}, r.Finished.Add(time.Hour)))
	put(t, filepath.Join(dir, "history", "._copied.json"), "\x00")
	put(t, filepath.Join(dir, "history", "notes.txt"), "mine")

	entries, notice := s.History()
	want := store.Entry{
		Key: "first", Path: path, Game: "lcr", Options: r.Options, Finished: r.Finished, Players: r.Players,
		Lineup: cast.All()[:3], Winner: 3, Winners: []rules.Seat{3}, PeopleThrew: "CCC", BotsThrew: "CLC",
		Result: must(ledger.ResultOf(r)),
	}
	want.Result.Deeds = nil
	if !notice.Empty() || len(entries) != 2 || entries[0].Path != copied || !reflect.DeepEqual(entries[1], want) {
		t.Fatalf("%+v, %q", entries, notice)
	}
	if got := must(s.Read(want)); !reflect.DeepEqual(got.Moves, r.Moves) {
		t.Errorf("read %+v", got)
	}
	check(t, s.Delete(want))
	check(t, s.Delete(want))
	entries, _ = s.History()
	if _, err := s.Read(want); err == nil || len(entries) != 1 {
		t.Errorf("after deleting: %v, %+v", err, entries)
	}
}

func TestACopiedGameCountsOnceAndIsDeletedWhole(t *testing.T) {
	for _, id := range []string{"an id", ""} {
		dir := t.TempDir()
		s, r, other := open(t, dir), game(), game()
		r.ID, r.Evening, r.Finished = id, "saturday", eight()
		other.Evening, other.Finished = "saturday", eight().Add(-time.Minute)
		text := string(must(record.Encode(r)))
		put(t, filepath.Join(dir, "history", "2030-01-02T200000.000000Z-0.json"), text)
		put(t, filepath.Join(dir, "history", "2030-01-02T200000.000000Z-0 (copy).json"), text)
		put(t, filepath.Join(dir, "history", "Copy.json"), "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"))
		put(t, filepath.Join(dir, "history", "other.json"), string(must(record.Encode(other))))

		for _, want := range []int{2, 1} {
			entries, _ := s.History()
			books, _, _ := s.Ledger(eight())
			if len(entries) != want || books.Tonight.Games() != want {
				t.Fatalf("id %q: %d games in the history and %d tonight, want %d", id, len(entries), books.Tonight.Games(), want)
			}
			check(t, s.Delete(entries[0]))
		}
	}
}

func TestAddingAGameAgainChangesNothing(t *testing.T) {
	s, r := open(t, t.TempDir()), game()
	r.ID = "once"
	first := must(s.AddHistory(r))
	r.Finished = eight()
	if again := must(s.AddHistory(r)); again != first || len(must(os.ReadDir(filepath.Dir(first)))) != 1 {
		t.Errorf("it went to %s and then to %s", first, again)
	}
}
