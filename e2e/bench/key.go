package main

import (
	"fmt"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

const (
	keys                     = 20
	letter, backspace, space = 'm', 0xff08, ' ' // X's keysyms
	// A window has rested, or is still awake, this long after a key.
	rested, awake = 1050 * time.Millisecond, 120 * time.Millisecond
	// drift spreads the keys over the phases of a waking frame and of a resting one.
	drift = 7 * time.Millisecond
)

// focusName leads from the first screen into a name field, and returns the field.
func focusName(w *harness.Window) inspect.Control {
	for _, id := range []string{"more", "open-join", "name"} {
		w.Click(id)
	}
	return w.WaitControl("name")
}

// anyFrame lets the first change of pixels count.
func anyFrame() bool { return true }

// firstKey types a letter into a window that has rested, and erases it while the window is awake.
func (b bench) firstKey() []row {
	log := newFrameLog(b.tb)
	w := b.start(b.ours, log.options())
	defer w.Kill()
	press := w.KeyTimer(focusName(w).Box)
	time.Sleep(settleTime)
	var first, later []float64
	for i := range keys {
		late := time.Duration(i) * drift
		time.Sleep(awake)
		if len(log.during(rested+late)) > 0 {
			b.tb.Fatalf("the window did not rest")
		}
		first = append(first, milliseconds(press(letter, anyFrame)))
		time.Sleep(awake + late)
		later = append(later, milliseconds(press(backspace, anyFrame)))
	}
	ours, beside := percentile(first, 90), percentile(later, 90)
	return []row{{
		fmt.Sprintf("First key after a rest to its pixels, 90th percentile of %d", keys),
		fmt.Sprintf("%.0f ms (%+.0f ms)", ours, ours-beside), fmt.Sprintf("awake: %.0f ms", beside),
		"at most 20 ms later", ours <= beside+20,
	}}
}

// throw compares Space at LCR's fullest table with a letter typed in a field.
func (b bench) throw() []row {
	twoFrames := 2 * 1000 / b.background()
	ours, beside := percentile(b.timeThrows(), 90), percentile(b.timeLetters(), 90)
	return []row{{
		fmt.Sprintf("Space to the first pixel of the throw, 90th percentile of %d", keys),
		fmt.Sprintf("%.0f ms (%+.0f ms)", ours, ours-beside), fmt.Sprintf("a typed letter: %.0f ms", beside),
		fmt.Sprintf("at most two background frames (%.0f ms) later", twoFrames), ours <= beside+twoFrames,
	}}
}

// timeThrows watches the Roll button, which turns into Skip in the first frame of a throw.
// The cup would not do, as it has no id and the character beside it moves all the time.
func (b bench) timeThrows() (times []float64) {
	w, lcr := b.start(b.ours, harness.Options{}), games()[0]
	defer w.Kill()
	lcr.walk(w, lcr.crowd)
	time.Sleep(settleTime)
	press := w.KeyTimer(w.WaitControl("roll").Box)
	thrown := func() bool { return b.animating(w.Screen()) }
	for i := range keys {
		b.awaitTurn(w)
		time.Sleep(awake + time.Duration(i)*drift)
		times = append(times, milliseconds(press(space, thrown)))
	}
	return times
}

// timeLetters reads the window's report while it waits, as timeThrows does, so that both bear the same cost.
func (b bench) timeLetters() (times []float64) {
	w := b.start(b.ours, harness.Options{})
	defer w.Kill()
	field := focusName(w)
	press := w.KeyTimer(field.Box)
	typed := func() bool {
		now, _ := harness.FindControl(w.Screen(), field.ID)
		return now.Label != field.Label
	}
	time.Sleep(settleTime)
	w.Key("End") // It wakes the window.
	for i := range keys {
		time.Sleep(awake + time.Duration(i)*drift)
		times = append(times, milliseconds(press(letter, typed)))
		w.Key("BackSpace")
	}
	return times
}
