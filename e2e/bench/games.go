package main

import "lcr/e2e/harness"

// game says how to reach and play one game. On its set-up screen Enter starts,
// at its table Space rolls and A turns on auto-roll, and at victory Enter plays again.
type game struct {
	// id is the name of its table's screen, and title its name in the report.
	id, title string
	// crowded describes the fullest table, to which crowd leads from the first screen.
	crowded string
	crowd   []step
	// quick leads from the first screen to a table with short games.
	quick []step
}

func games() []game {
	return []game{{
		id: "lcr", title: "LCR", crowded: "20 players",
		crowd: []step{{click: "players"}, {text: "20"}, {click: "start"}},
		quick: []step{{click: "start"}},
	}}
}

// step clicks a control, or types a text.
type step struct{ click, text string }

// walk takes the steps to the game's table. It returns a function that takes
// them again in a blind window, clicking where the controls were in this one.
func (g game) walk(w *harness.Window, steps []step) (repeat func(*harness.Window)) {
	var actions []func(*harness.Window)
	for _, s := range steps {
		action := func(w *harness.Window) { w.Type(s.text) }
		if s.click != "" {
			x, y := harness.Centre(w.WaitControl(s.click).Box)
			action = func(w *harness.Window) { w.ClickAt(x, y) }
		}
		action(w)
		actions = append(actions, action)
	}
	w.WaitScreen(g.id)
	w.WaitControl("roll")
	return func(w *harness.Window) {
		for _, action := range actions {
			action(w)
		}
	}
}
