package window

import (
	"bytes"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

// watch is how long a screen is observed to see that nothing happens. It is
// longer than a bot's pause, and than the time after which the loop rests.
const watch = 1200 * time.Millisecond

func TestHeldKeyActsOnceAndWaitingTableDrawsNothing(t *testing.T) {
	w := open(t, "instant", harness.Options{})
	prompts, _ := script(t)
	begin(w)
	w.Hold("space", watch)
	before := w.Screen()
	if !harness.HasText(before, prompts[1]) || before.Presses != 2 {
		t.Fatalf("want one roll, and %q: %+v", prompts[1], before)
	}
	time.Sleep(watch)
	if drawn := w.Screen().Frame - before.Frame; drawn != 0 {
		t.Errorf("the waiting table drew %d frames", drawn)
	}
}

func TestPressDuringAnimationFinishesItAndDoesNotRoll(t *testing.T) {
	w := open(t, "slow", harness.Options{})
	prompts, _ := script(t)
	begin(w)
	w.Key("space")
	waitLabel(w, "roll", "Skip")
	w.Key("space")
	if s := w.Screen(); !harness.HasText(s, prompts[1]) || control(s, "roll").Label != "Roll" {
		t.Errorf("want a still table and %q: %+v", prompts[1], s)
	}
}

func TestMashingStillShowsTheVictory(t *testing.T) {
	w := open(t, "normal", harness.Options{})
	begin(w)
	first := untilVictory(t, w, func() { w.Mash("space") })
	if !control(first, "again").Disabled {
		t.Error("Play again can be pressed the moment that the victory shows")
	}
	w.Key("space", "space", "space")
	w.WaitControl("again")
	w.Key("space")
	if w.Screen().Name != "victory" {
		t.Errorf("Space left the victory for %s", w.Screen().Name)
	}
	wantSeedsGame(t, w)
}

func TestClickRacingAutoRollGivesOneRoll(t *testing.T) {
	w := open(t, "slow", harness.Options{})
	prompts, _ := script(t)
	begin(w)
	x, y := harness.Centre(w.WaitControl("roll").Box)

	// The click comes as the automatic roll falls due, and then just after one.
	for turn, lead := range []func(){func() {}, func() { waitLabel(w, "roll", "Skip") }} {
		w.Key("a")
		lead()
		w.ClickAt(x, y)
		w.Key("a")
		if s := waitLabel(w, "roll", "Roll"); !harness.HasText(s, prompts[turn+1]) {
			t.Fatalf("want %q: %+v", prompts[turn+1], s.Texts)
		}
	}
}

func TestPauseFreezesBotsInMidRoll(t *testing.T) {
	w := open(t, "slow", harness.Options{})
	seatBots(w)
	begin(w)
	w.WaitText("Rusty rolls…")
	w.Key("Escape")
	w.WaitScreen("paused")
	harness.Eventually(t, "the dialog to have popped in", func() bool {
		frame := w.Screen().Frame
		time.Sleep(watch / 4)
		return w.Screen().Frame == frame
	})
	w.Key("Shift_L") // One more frame, so that the display has caught up.
	frame, before := w.Screen().Frame, w.Screenshot()
	time.Sleep(2 * watch) // The dice would have landed by now.
	if w.Screen().Frame != frame || !bytes.Equal(before.Pix, w.Screenshot().Pix) {
		t.Error("the picture changed while paused")
	}
	w.Key("Escape")
	if s := w.Screen(); !harness.HasText(s, "Rusty rolls…") {
		t.Errorf("the roll did not go on from where it stopped: %+v", s.Texts)
	}
	w.Wait("the dice to land", func(s inspect.Screen) bool { return !harness.HasText(s, "Rusty rolls…") })
}
