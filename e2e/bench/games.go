package main

import (
	"time"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

// game says how to reach and play one game. On its set-up screen Enter starts,
// at its table Space rolls and A turns on auto-roll, and at victory Enter plays again.
type game struct {
	// id is the name of its table's screen, and title its name in the report.
	id, title string
	// crowded describes the fullest table, to which crowd leads from the first screen.
	crowded string
	crowd   []step
	// rollTime is the part of each turn in which dice tumble. A die at rest needs no frames, and must not count as slow.
	rollTime time.Duration
	// unattended leads to that table, playing by itself.
	unattended []step
	// quick leads from the first screen to a table with short games.
	quick []step
	// answer has the keys that get past a choice, and do no harm where there is none.
	answer []string
}

func games() []game {
	return []game{{
		id: "lcr", title: "LCR", crowded: "20 players", rollTime: time.Second,
		crowd:      []step{{click: "players"}, {text: "20"}, {click: "start"}},
		unattended: []step{{click: "players"}, {text: "20"}, {click: "start"}, {key: "a"}},
		quick:      []step{{click: "start"}},
	}, {
		id: "flying-chess", title: "Flying Chess", crowded: "4 players", rollTime: 600 * time.Millisecond,
		answer: []string{"2", "1"},
		crowd:  []step{{click: "tab-flying-chess"}, {click: "players"}, {text: "4"}, {click: "start"}},
		// Bots play these, as a lucky wheel would wait for a person.
		unattended: []step{
			{click: "tab-flying-chess"}, {click: "players"}, {text: "4"},
			{click: "chair-1"}, {click: "easy"}, {click: "chair-2"}, {click: "easy"},
			{click: "chair-3"}, {click: "easy"}, {click: "chair-4"}, {click: "easy"}, {click: "close"}, {click: "start"},
		},
		quick: []step{
			{click: "tab-flying-chess"}, {click: "players"}, {text: "2"},
			{click: "chair-1"}, {click: "easy"}, {click: "chair-2"}, {click: "easy"},
			{click: "close"}, {click: "start"},
		},
	}}
}

// step clicks a control, types a text, or presses a key.
type step struct{ click, text, key string }

// walk takes the steps to the game's table.
func (g game) walk(w *harness.Window, steps []step) {
	for _, s := range steps {
		switch {
		case s.click != "":
			w.Click(s.click)
		case s.key != "":
			w.Key(s.key)
		default:
			w.Type(s.text)
		}
	}
	// Bots at instant speed may be done before their table is seen.
	w.Wait("the table", func(s inspect.Screen) bool { return s.Name == g.id || s.Name == "victory" })
}
