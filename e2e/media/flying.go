package main

import (
	"strconv"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

// flyingSeed brings a lucky wheel late in a game of four.
const flyingSeed = 52770

// flyingWheel shows the choice of a rival to swap with, once the planes have spread out.
func flyingWheel(_ harness.TB, w *harness.Window, path string) {
	w.Click("tab-flying-chess")
	w.WaitScreen("flying-chess-setup")
	for i, name := range []string{"Ada", "Ben", "Cleo", "Dev"} {
		w.Click("name-" + strconv.Itoa(i+1))
		w.Key("ctrl+a")
		w.TypeFast(name)
	}
	w.MoveTo(0, 0)
	w.Key("Return", "Return") // The first ends the name.
	w.WaitScreen("flying-chess")
	w.Key("s", "s") // Instant, to get there soon.
	for presses := 0; ; presses++ {
		s := w.Wait("a prompt", func(s inspect.Screen) bool {
			return harness.HasText(s, " to roll ") || harness.HasText(s, " to choose")
		})
		switch {
		case harness.HasText(s, " to roll "):
			w.Key("space")
		case presses < 70:
			w.Key("2", "1")
		default:
			w.Key("1")
			w.WaitControl("choice-back")
			w.Key("Shift_L", "Shift_L") // Frames for the display to catch up.
			w.SavePNG(path)
			return
		}
	}
}
