package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lcr/internal/text/lang"
)

func TestAnEveningThatEndedUnderTheOldCountKeepsItsChampions(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("../../../testdata/released/ea087d6/data")))
	settings := filepath.Join(dir, "settings.json")
	put(t, settings, strings.Replace(string(must(os.ReadFile(settings))), `"ended": false`, `"ended": true`, 1))
	// Without Gran's second win two people have one each, and different points.
	check(t, os.Remove(filepath.Join(dir, "history", "2026-12-30T053128.000000Z-4f39ae38.json")))

	books, people, _ := open(t, dir).Ledger(time.Date(2026, time.December, 30, 6, 0, 0, 0, time.UTC))
	tonight := books.Show(people, lang.English)
	first, second := tonight.People[0], tonight.People[1]
	if !tonight.Ended || fmt.Sprint(tonight.Leaders) != "[Gran Zoë]" || first.Points == second.Points {
		t.Errorf("the evening is %+v", tonight)
	}
}
