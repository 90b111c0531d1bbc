package main

import (
	"lcr/e2e/harness"
	"lcr/internal/inspect"
)

// game says how to reach and play one game. On its set-up screen Enter starts,
// at its table Space rolls and A turns on auto-roll, and at victory Enter plays again.
type game struct {
	// id is the name of its table's screen, and title its name in the report.
	id, title string
	// crowded describes the fullest table, to which crowd leads from the first screen.
	crowded string
	crowd   []step
	// unattended leads to that table, playing by itself.
	unattended []step
	// quick leads from the first screen to a table with short games.
	quick []step
	// answer has the keys that get past a choice, and do no harm where there is none.
	answer []string
}

func games() []game {
	return []game{{
		id: "lcr", title: "LCR", crowded: "20 players",
		crowd:      []step{{click: "players"}, {text: "20"}, {click: "start"}},
		unattended: []step{{click: "players"}, {text: "20"}, {click: "start"}, {click: "auto"}},
		quick:      []step{{click: "start"}},
	}, {
		id: "flying-chess", title: "Flying Chess", crowded: "4 players", answer: []string{"2", "1"},
		crowd: []step{{click: "tab-flying-chess"}, {click: "players"}, {text: "4"}, {click: "start"}},
		// Bots play these, as a lucky wheel would wait for a person.
		unattended: []step{
			{click: "tab-flying-chess"}, {click: "players"}, {text: "4"},
			{click: "kind-1"}, {click: "kind-2"}, {click: "kind-3"}, {click: "kind-4"}, {click: "start"},
		},
		quick: []step{{click: "tab-flying-chess"}, {click: "kind-1"}, {click: "kind-2"}, {click: "start"}},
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
	// Bots at instant speed may be done before their table is seen.
	w.Wait("the table", func(s inspect.Screen) bool { return s.Name == g.id || s.Name == "victory" })
	return func(w *harness.Window) {
		for _, action := range actions {
			action(w)
		}
	}
}
