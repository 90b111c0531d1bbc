package flows

import (
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// watch is how long a screen is observed to see that nothing happens. It is longer than a bot's pause.
const watch = 1200 * time.Millisecond

func TestPressDuringAnimationFinishesItAndDoesNotRoll(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "slow", gametest.Options{})
		prompts, _ := script(t)
		begin(w)
		w.Key(ui.Space)
		w.WaitLabel("roll", "Skip")
		w.Key(ui.Space)
		if s := w.Screen(); !harness.HasText(s, prompts[1]) || control(s, "roll").Label != "Roll" {
			t.Errorf("want a still table and %q: %+v", prompts[1], s)
		}
	})
}

func TestMashingStillShowsTheVictory(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "normal", gametest.Options{})
		begin(w)
		first := untilVictory(w, func() { w.Mash(ui.Space) })
		if !control(first, "again").Disabled {
			t.Error("Play again can be pressed the moment that the victory shows")
		}
		w.Key(ui.Space, ui.Space, ui.Space)
		w.WaitControl("again")
		w.Key(ui.Space)
		if w.Screen().Name != "victory" {
			t.Errorf("Space left the victory for %s", w.Screen().Name)
		}
		wantSeedsGame(t, w)
	})
}

func TestClickRacingAutoRollGivesOneRoll(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "slow", gametest.Options{})
		prompts, _ := script(t)
		begin(w)
		x, y := harness.Centre(w.WaitControl("roll").Box)

		// The click comes as the automatic roll falls due, and then just after one.
		for turn, lead := range []func(){func() {}, func() { w.WaitLabel("roll", "Skip") }} {
			w.Key(ui.AutoRoll)
			lead()
			w.ClickAt(geom.Pt(float64(x), float64(y)))
			w.Key(ui.AutoRoll)
			if s := w.WaitLabel("roll", "Roll"); !harness.HasText(s, prompts[turn+1]) {
				t.Fatalf("want %q: %+v", prompts[turn+1], s.Texts)
			}
		}
	})
}
