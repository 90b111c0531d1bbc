package main

import (
	"slices"
	"strings"

	"lcr/e2e/harness"
	"lcr/internal/inspect"
)

// lottoCall shows a piece on offer in a game against bots, some calls in.
func lottoCall(_ harness.TB, w *harness.Window, path string) {
	w.Click("tab-lotto")
	w.Click("bots")
	w.TypeFast("3")
	w.Click("name")
	w.TypeFast("Ada")
	w.Key("Return")
	w.Click("quick")
	w.Click("start")
	w.MoveTo(0, 0)
	grid := strings.Fields("") // What the seed deals.
	last := ""
	for range 20 {
		w.Wait("the next call", func(s inspect.Screen) bool {
			piece, found := harness.FindControl(s, "piece")
			if !found || piece.Disabled || piece.Label == last {
				return false
			}
			last = piece.Label
			return true
		})
		if slices.Contains(grid, last) {
			w.Key("space", "space")
		}
	}
	w.WaitText("0.9 s") // The piece has rolled in.
	w.SavePNG(path)
}
