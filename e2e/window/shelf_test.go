package window

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

func waitMove(w *harness.Window, at, of int) inspect.Screen {
	want := fmt.Sprintf("%d of %d", at, of)
	return w.Wait("move "+want, func(s inspect.Screen) bool {
		return slices.ContainsFunc(s.Texts, func(text inspect.Text) bool { return text.Text == want })
	})
}

func TestDroppingARecordOpensIt(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	dir := folderWith(t, map[string]string{
		"bad.json":        `{"format": 1, "game": "lcr", "players": ["A", "B", "C"], "moves": ["L"]}`,
		"Zoë's game.json": `{"format": 1, "game": "lcr", "players": ["A", "B", "C"], "moves": ["LLC", "..."]}`,
	})
	w.Drop(filepath.Join(dir, "bad.json"))
	w.WaitText("bad.json cannot be watched: move 1")
	w.Drop(filepath.Join(dir, "Zoë's game.json"))
	waitMove(w, 2, 2)
}
