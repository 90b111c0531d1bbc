package main

import (
	"strconv"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/play/table"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
)

func six() []string { return []string{"Ada", "Ben", "Cleo", "Grandma", "Elif", "Finn"} }

func seat(w *harness.Window, names []string) {
	for range len(names) - 4 {
		w.Click("players-more")
	}
	name(w, names)
}

func name(w *harness.Window, names []string) {
	for i, name := range names {
		w.Click("name-" + strconv.Itoa(i+1))
		w.Type(name)
	}
	w.MoveTo(0, 0)
}

func startLCR(w *harness.Window, names []string) {
	seat(w, names)
	w.Key("Return", "Return") // The first ends the name.
	w.WaitScreen("lcr")
}

// turn rolls, and waits for the chips to land.
func turn(w *harness.Window) {
	w.Key("space")
	w.Wait("the next roll", func(s inspect.Screen) bool { return harness.HasText(s, " to roll ") || inDuel(s) })
}

func lcrStart(_ harness.TB, w *harness.Window, path string) {
	seat(w, six())
	w.Key("Escape", "Shift_L") // One more frame, so that the display has caught up.
	w.SavePNG(path)
}

func lcrTable(_ harness.TB, w *harness.Window, path string) {
	startLCR(w, six())
	for range 4 {
		turn(w)
	}
	w.Key("Shift_L")
	w.SavePNG(path)
}

// suddenEnd is the first seed at which a short game of four ends on its first deciding roll.
func suddenEnd() uint64 {
	setup := table.Setup{Game: lcr.ID, Players: make([]table.Player, 4)}
	for seed := uint64(1); ; seed++ {
		game, _ := table.New(setup, table.NewDice(&seed)) // The default options suit four players.
		for game.View().(*lcr.View).Deciding == nil {
			_, _ = game.PlayTurn() // The game cannot be over yet.
		}
		stakes := game.View().(*lcr.View).Deciding.Stakes
		_, _ = game.PlayTurn()
		if game.Status().Over && stakes == dotStakes && len(game.Moves()) < 16 {
			return seed
		}
	}
}

const dotStakes = "Needs a dot!"

func inDuel(s inspect.Screen) bool { return harness.HasText(s, " at stake") }

// lcrEnding films the deciding roll and the victory.
func lcrEnding(tb harness.TB, w *harness.Window, path string) {
	const before, after = 1200 * time.Millisecond, 600 * time.Millisecond
	startLCR(w, six()[:4])
	for !inDuel(w.Screen()) {
		turn(w)
	}
	began := time.Now()
	var rolled bool
	var settled time.Time
	saveGIF(tb, path, film(w, func() bool {
		if !rolled && time.Since(began) > before {
			rolled = true
			w.Key("space")
		}
		if settled.IsZero() && canPlayAgain(w.Screen()) {
			settled = time.Now()
		}
		return !settled.IsZero() && time.Since(settled) > after
	}))
}

func canPlayAgain(s inspect.Screen) bool {
	again, found := harness.FindControl(s, "again")
	return found && !again.Disabled
}
