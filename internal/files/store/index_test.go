package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lcr/internal/files/store"
	"lcr/internal/play/table"
)

// indexedFolder has enough games for an index: samples of every kind, and one of crews.
func indexedFolder(t *testing.T) (dir, index string) {
	t.Helper()
	dir = t.TempDir()
	for i := range 10 {
		for _, name := range []string{"flying-chess", "lotto"} {
			text := strings.Replace(textOf("../../../testdata/"+name+".json"), "{", fmt.Sprintf(`{"id": "%s%d",`, name, i), 1)
			put(t, filepath.Join(dir, "history", fmt.Sprint(name, i, ".json")), text)
		}
	}
	for _, name := range []string{"format1.json", "format2.json", "format3.json", "stake1.json"} {
		put(t, filepath.Join(dir, "history", name), textOf("../../../testdata/"+name))
	}
	crew := func(a, b string) table.Player { return table.CrewOf([]table.Player{{Name: a}, {Name: b}}) }
	setup := table.Setup{Game: "flying-chess", Players: []table.Player{crew("A", "B"), crew("C", "D")}}
	flight := must(table.New(setup, table.NewDice(new(uint64(1)))))
	for !flight.Status().Over {
		must(flight.PlayTurn())
	}
	must(store.New(dir).AddHistory(flight.Record()))
	return dir, filepath.Join(dir, "history.index")
}

func historyOf(dir string) string {
	entries, notice := store.New(dir).History()
	return fmt.Sprintf("%+v %s", entries, notice)
}

func TestTheIndexSaysWhatTheRecordsSay(t *testing.T) {
	dir, index := indexedFolder(t)
	replayed := historyOf(dir)
	written := must(os.Stat(index))
	if got := historyOf(dir); got != replayed || !os.SameFile(written, must(os.Stat(index))) {
		t.Errorf("the index was not used, or gives\n%s\nwant\n%s", got, replayed)
	}
	for _, damaged := range []string{"", "x", strings.Replace(textOf(index), "lotto", "lutto", 3)} {
		put(t, index, damaged)
		if got := historyOf(dir); got != replayed {
			t.Errorf("a damaged index gives %s", got)
		}
	}
}

func TestTheIndexFollowsEditedAndDeletedGames(t *testing.T) {
	dir, index := indexedFolder(t)
	historyOf(dir)
	edited := filepath.Join(dir, "history", "lotto1.json")
	put(t, edited, strings.Replace(textOf(edited), "lotto1", "renamed", 1))
	check(t, os.Remove(filepath.Join(dir, "history", "lotto2.json")))
	if got := historyOf(dir); !strings.Contains(got, "renamed") || strings.Contains(got+textOf(index), "lotto2") {
		t.Error(got)
	}
}
