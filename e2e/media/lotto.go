package main

import (
	"time"

	"lcr/e2e/harness"
)

// lottoBigScreen shows a large family's game, some calls after the first of them is one away.
func lottoBigScreen(_ harness.TB, w *harness.Window, path string) {
	const hopping, moreCalls = 620 * time.Millisecond, 8
	w.Click("tab-lotto")
	w.Click("players")
	w.Type("12")
	w.WaitControl("name-12")
	name(w, append(six(), "Nadia", "Omar", "Priya", "Wei", "Lotte", "Sam"))
	w.Key("Escape")
	w.Click("house-rules")
	w.Click("press")
	w.Click("close")
	w.Click("start")
	w.WaitControl("call")
	w.MoveTo(0, 0)
	for !harness.HasText(w.Screen(), "One away!") {
		w.Key("space")
		time.Sleep(2 * hopping)
	}
	for range moreCalls {
		time.Sleep(2 * hopping)
		w.Key("space")
		time.Sleep(hopping)
	}
	w.SavePNG(path)
}
