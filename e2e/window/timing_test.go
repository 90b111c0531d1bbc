package window

import (
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

// watch is how long a screen is observed to see that nothing happens. It is
// longer than a bot's pause, and than the time after which the loop rests.
const watch = 1200 * time.Millisecond

func TestHeldKeyActsOnceAndWaitingTableDrawsNothing(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	prompts := script(t)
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

func TestPauseFreezesBotsInMidRoll(t *testing.T) {
	t.Parallel()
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
	frame := w.Screen().Frame
	time.Sleep(2 * watch) // The dice would have landed by now.
	if drawn := w.Screen().Frame - frame; drawn != 0 {
		t.Errorf("the paused table drew %d frames", drawn)
	}
	w.Key("Escape")
	if s := w.Screen(); !harness.HasText(s, "Rusty rolls…") {
		t.Errorf("the roll did not go on from where it stopped: %+v", s.Texts)
	}
	w.Wait("the dice to land", func(s inspect.Screen) bool { return !harness.HasText(s, "Rusty rolls…") })
}
