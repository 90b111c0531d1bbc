package main

import (
	"fmt"
	"io"
	"time"

	"github.com/jezek/xgb"
)

// firstKey types a letter into a window that has rested, and erases it while the window is awake.
func (b bench) firstKey() []row {
	const (
		keys              = 20
		letter, backspace = 'm', 0xff08 // X's keysyms
		rested, awake     = 1050 * time.Millisecond, 120 * time.Millisecond
		// drift spreads the keys over the phases of a waking frame and of a resting one.
		drift = 7 * time.Millisecond
	)
	xgb.Logger.SetOutput(io.Discard) // Its remarks would land in the table.
	log := newFrameLog(b.tb)
	w := b.start(b.ours, log.options())
	defer w.Kill()
	for _, id := range []string{"more", "open-join", "name"} {
		w.Click(id)
	}
	press := w.KeyTimer(w.WaitControl("name").Box)
	time.Sleep(settleTime)
	var first, later []float64
	for i := range keys {
		late := time.Duration(i) * drift
		time.Sleep(awake)
		if len(log.during(rested+late)) > 0 {
			b.tb.Fatalf("the window did not rest")
		}
		first = append(first, milliseconds(press(letter)))
		time.Sleep(awake + late)
		later = append(later, milliseconds(press(backspace)))
	}
	ours, beside := percentile(first, 90), percentile(later, 90)
	return []row{{
		fmt.Sprintf("First key after a rest to its pixels, 90th percentile of %d", keys),
		fmt.Sprintf("%.0f ms (%+.0f ms)", ours, ours-beside), fmt.Sprintf("awake: %.0f ms", beside),
		"at most 20 ms later", ours <= beside+20,
	}}
}
