package released

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

// open starts a window on a small screen, because software drawing is slow.
func open(t *testing.T, dir string, args ...string) *harness.Window {
	t.Helper()
	args = append([]string{"--listen", "127.0.0.1:0"}, args...)
	return harness.Start(t, harness.Options{DataDir: dir, Args: args, ScreenWidth: 900, ScreenHeight: 700})
}

func control(s inspect.Screen, id string) inspect.Control {
	c, _ := harness.FindControl(s, id)
	return c
}

func click(w *harness.Window, ids ...string) {
	for _, id := range ids {
		w.Click(id)
	}
}

func waitLabel(w *harness.Window, id, label string) {
	w.Wait(id+" to read "+label, func(s inspect.Screen) bool { return control(s, id).Label == label })
}

func waitSelected(w *harness.Window, ids ...string) {
	for _, id := range ids {
		w.Wait(id+" to be selected", func(s inspect.Screen) bool { return control(s, id).Selected })
	}
}

// turnKey is the key that rolls or chooses, or empty while it is not the window's turn.
func turnKey(s inspect.Screen) string {
	roll := control(s, "roll")
	switch {
	case control(s, "choice-1").ID != "":
		return "1"
	case roll.Label == "Roll" && !roll.Disabled:
		return "space"
	}
	return ""
}

func takeTurn(w *harness.Window) {
	w.Key(turnKey(w.Wait("a turn", func(s inspect.Screen) bool { return turnKey(s) != "" })))
}

// continueSave expects the saved position, and makes one more move in it.
func continueSave(t *testing.T, w *harness.Window, path string) {
	t.Helper()
	released := read(t, w.DataDir, path)
	before := movesOf(t, released)
	w.Click("continue")
	takeTurn(w)
	harness.Eventually(t, "a move to be added to "+path, func() bool {
		return len(movesOf(t, read(t, w.DataDir, path))) > len(before)
	})
	click(w, "pause", "menu")
	today := read(t, w.DataDir, path)
	if after := movesOf(t, today); !slices.Equal(after[:len(before)], before) {
		t.Errorf("%s had the moves %q, and has %q", path, before, after)
	}
	moves := regexp.MustCompile(`"moves":\s*\[[^]]*]`)
	wantCovered(t, path, moves.ReplaceAllString(released, `"moves":[]`), moves.ReplaceAllString(today, `"moves":[]`))
}

func movesOf(t *testing.T, text string) []string {
	t.Helper()
	var record struct{ Moves []string }
	must(t, json.Unmarshal([]byte(text), &record))
	return record.Moves
}

func quit(t *testing.T, w *harness.Window) {
	t.Helper()
	w.Click("quit")
	if code := w.WaitExit(); code != 0 {
		t.Fatalf("the window ended with %d: %s", code, w.Stderr())
	}
}
