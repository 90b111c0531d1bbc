package main

import (
	"slices"
	"strconv"

	"lcr/e2e/harness"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/inspect"
	"lcr/internal/text/lang"
)

// dealt is the numbers of the grid that the picture's seed deals.
func dealt() (numbers []string) {
	for _, m := range client.NewLocal("Ada", lang.English, 3, rules.Easy, table.NewDice(new(uint64(lively)))).Poll(0) {
		if m.Type != protocol.Offer {
			continue
		}
		for _, number := range slices.Concat(m.Grid[0][:], m.Grid[1][:], m.Grid[2][:]) {
			numbers = append(numbers, strconv.Itoa(number))
		}
	}
	return numbers
}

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
	grid := dealt()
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
