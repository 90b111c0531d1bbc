package flows

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/internal/files/store"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// playOut plays the game on the table, which must have no choices, until its result is known.
func playOut(w *gametest.User) {
	for w.Table().Phase == protocol.Playing {
		w.Frame(3*time.Second, ui.Input{})
		if w.Offers("roll") {
			w.Mash(ui.Space)
		}
	}
}

func TestACupGoesOnWithOnePressAndLeavesTheHouseRules(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Click("house-rules", "last-seat", "close", "start", "pause", "menu")
		w.Click("games", "cup", "cup-3", "planned-2", "pick-7")
		w.WaitLabel("planned-2", "One-line Lotto")
		w.Click("start")
		w.WaitScreen("lcr")
		w.WaitText("Game 1 of 3")
		playOut(w)
		w.WaitScreen("points")
		w.WantText("+5")
		w.WantText("Next: One-line Lotto  ·  The first full line wins.")

		w.Click("again")
		w.WaitScreen("lotto")
		w.WaitText("Game 2 of 3")
		w.Wait("a call", func(inspect.Screen) bool { return calls(w).Call > 1 })
		w.Kill()
		w = gametest.Start(t, gametest.Options{Args: []string{"--speed", "instant"}, DataDir: w.DataDir})
		w.WaitScreen("lotto-setup")
		w.WantText("Game 2 of 3")
		w.Click("continue")
		w.WaitScreen("lotto")
		playOut(w)

		w.Click("menu")
		w.WaitText("Game 3 of 3: the final")
		w.WantText("Knockout")
		w.Click("start")
		w.WaitScreen("lcr")
		w.WantText("The final")
		playOut(w)
		w.Click("finale")
		w.WaitScreen("finale")
		w.Click("close", "again")
		w.WaitScreen("lcr")
		w.Jobs.Wait()
		stored, _ := store.New(w.DataDir).LoadSettings()
		got := fmt.Sprint(lcr.RulesOf(w.Table().Options), " ", lcr.RulesOf(stored.Setups[lcr.ID].Options), " ", stored.Lotto.Goal)
		if strings.TrimSpace(got) != "last-seat last-seat" || w.Table().Evening.Games != 0 {
			t.Errorf("after the cup the rules are %s, and the evening is %+v", got, w.Table().Evening)
		}
	})
}

func TestTheStandingsFollowACupsVictoryByThemselves(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "fast", gametest.Options{})
		w.Click("games", "cup", "cup-6", "start")
		w.WaitScreen("lcr")
		playOut(w)
		w.WaitScreen("victory")
		w.WantText("Game 1 of 6")
		w.WaitScreen("points")
		if w.Shows("5 points") {
			t.Errorf("the points have been counted at once: %q", w.Words())
		}
		w.WaitText("5 points")
		w.Click("tonight", "cup", "give-up", "yes")
		w.WaitLabel("again", "Play again")
		w.Click("tonight")
		w.WaitText("5 points")

		w.Click("cup", "final")
		w.WaitScreen("lcr-setup")
		w.WaitText("The final")
		w.WantText("Knockout")
	})
}

func TestTheStartScreenSaysTheRuleOfACupsGame(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Click("games", "cup", "cup-3", "planned-1", "pick-3", "close")
		w.WaitText("Take a chip from a rival")
		w.Tidy()
		w.Click("tonight", "cup", "planned-1", "pick-5", "close")
		w.WaitText("Last with chips? Roll only dots")
		w.Tidy()
	})
}

func tourCup(players int) func(*tour) {
	return func(v *tour) {
		v = v.open(nil)
		v.Click("house-rules")
		v.Fill("stake", "$1")
		v.Click("close")
		v.Fill("players", fmt.Sprint(players))
		v.Fill("name-1", strings.Repeat("W", 16))
		v.visit("cup", "games", "cup")
		v.visit("cup-plan", "cup-3")
		v.visit("cup-plan", "give-up", "cup-9")
		v.visit("cup-game", "planned-9")
		v.visit("lcr-setup", "pick-1", "planned-1", "pick-3", "close")
		v.visit("lcr-setup", "tonight", "cup", "planned-1", "pick-5", "close")
		v.visit("lcr-setup", "tonight", "cup", "planned-1", "pick-2", "close")
		v.visit("tonight", "tonight")
		v.visit("lcr", "cup", "start")
		v.visit("lcr", "pause", "auto", "resume")
		playOut(v.User)
		v.visit("points")
		v.visit("tonight", "tonight")
		v.visit("cup-plan", "cup")
		v.visit("question", "give-up")
		v.visit("lotto", "no", "planned-2", "pick-7", "start")
		v.Click("pause", "menu")
		v.visit("games", "games")
		v.visit("cup", "cup", "give-up", "yes", "tonight", "cup")
		v.visit("lotto-setup", "final")
	}
}
