package released

import (
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

// open starts a window on a small screen, because software drawing is slow.
func open(t *testing.T, binary, dir string, args ...string) *harness.Window {
	t.Helper()
	return harness.Start(t, harness.Options{Binary: binary, DataDir: dir, Args: args, ScreenWidth: 900, ScreenHeight: 700})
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

func fill(w *harness.Window, id, text string) {
	w.Click(id)
	w.Key("ctrl+a", "BackSpace")
	w.Type(text)
	waitLabel(w, id, text)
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

// playToVictory takes every turn in a window.
func playToVictory(t *testing.T, w *harness.Window) {
	t.Helper()
	deadline := time.Now().Add(5 * time.Minute)
	for w.Screen().Name != "victory" {
		if time.Now().After(deadline) {
			t.Fatalf("no victory: %+v", w.Screen())
		}
		s := w.Wait("a turn or the victory", func(s inspect.Screen) bool { return turnKey(s) != "" || s.Name == "victory" })
		if s.Name != "victory" {
			w.Key(turnKey(s))
		}
	}
}

func quit(t *testing.T, w *harness.Window) {
	t.Helper()
	w.Click("quit")
	if code := w.WaitExit(); code != 0 {
		t.Fatalf("the window ended with %d: %s", code, w.Stderr())
	}
}
