package flows

import (
	"strconv"
	"strings"
	"testing"

	"lcr/game/gametest"
	"lcr/internal/screen/ui"
)

func TestCrowdedTableIsTidyInASmallWindow(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Click("how")
		w.Tidy()
		w.Click("close")
		w.Fill("players", "20")
		w.Fill("chips", "99")
		for seat := range 20 {
			id := "name-" + strconv.Itoa(seat+1)
			// Names must differ, and M is about as wide as W.
			name := []byte(strings.Repeat("W", 16))
			for bit := range 5 {
				name[bit] = "WM"[seat>>bit&1]
			}
			w.Click(id)
			w.Type(string(name))
			w.WaitLabel(id, string(name))
		}
		w.Tidy()
		w.Key(ui.Confirm)
		begin(w)
		for range 20 {
			w.Tidy()
			w.Key(ui.Space)
		}
		w.Key(ui.Back)
		w.Tidy()
		w.Click("menu")
		skipBotsGame(w)
		w.Tidy()
	})
}

// skipBotsGame makes every seat a bot, and goes to their victory.
func skipBotsGame(w *gametest.User) {
	seatBots(w)
	w.Click("start")
	w.Click("yes") // The saved game is given up.
	w.Click("result")
	w.WaitScreen("victory")
}
