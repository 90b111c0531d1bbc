package harness

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"lcr/internal/screen/inspect"
)

// InOneFrame gives xdotool's commands to a program that is stopped meanwhile, as in a
// very slow frame. It then waits for a key or a click to be handled.
func (w *Window) InOneFrame(commands ...string) {
	w.tb.Helper()
	before := w.Screen().Presses
	w.display.run("sh", "-c", fmt.Sprintf("kill -STOP %d", w.PID()))
	w.xdotool(commands...)
	w.display.run("sh", "-c", fmt.Sprintf("kill -CONT %d", w.PID()))
	w.Wait("a press to be handled", func(s inspect.Screen) bool { return s.Presses > before })
}

// KeyTimer returns a function that presses the key of an X keysym, and times how long it takes until the
// pixels across the middle of a box change. A change counts only once drawn reports the awaited frame.
func (w *Window) KeyTimer(box inspect.Box) func(keysym xproto.Keysym, drawn func() bool) time.Duration {
	w.tb.Helper()
	x, err := xgb.NewConnDisplay(w.display.name) // Starting xdotool would take longer than what is timed.
	check(w.tb, err)
	w.tb.Cleanup(x.Close)
	check(w.tb, xtest.Init(x))
	setup := xproto.Setup(x)
	keys, err := xproto.GetKeyboardMapping(x, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	check(w.tb, err)
	timed := w.Timer(box)
	return func(keysym xproto.Keysym, drawn func() bool) time.Duration {
		code := byte(setup.MinKeycode) + byte(slices.Index(keys.Keysyms, keysym)/int(keys.KeysymsPerKeycode))
		press := func() {
			for _, event := range []byte{xproto.KeyPress, xproto.KeyRelease} {
				check(w.tb, xtest.FakeInputChecked(x, event, code, 0, 0, 0, 0, 0).Check())
			}
		}
		return timed(press, drawn)
	}
}

// Timer is KeyTimer for any action.
func (w *Window) Timer(box inspect.Box) func(act func(), drawn func() bool) time.Duration {
	_, middle := Centre(box)
	row := image.Rect(box.X, middle, box.X+box.W, middle+1).Add(w.Bounds().Min)
	pause := func(began time.Time) {
		if time.Since(began) > patience {
			w.fail("what was timed changed nothing")
		}
		time.Sleep(time.Millisecond / 2)
	}

	return func(act func(), drawn func() bool) time.Duration {
		before, began := w.display.capture(row).Pix, time.Now()
		act()
		// A frame is reported before its pixels arrive, so pixels captured before the report are an earlier frame's.
		for pixels := before; !drawn(); pixels = w.display.capture(row).Pix {
			before = pixels
			pause(began)
		}
		for bytes.Equal(w.display.capture(row).Pix, before) {
			pause(began)
		}
		return time.Since(began)
	}
}
