package harness

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"lcr/internal/screen/inspect"
)

// grace is the time given to input that may leave no trace on the screen.
const grace = 400 * time.Millisecond

// Click waits for a control to be enabled, and clicks its centre.
func (w *Window) Click(id string) {
	w.tb.Helper()
	s := w.Wait("the control "+id, func(s inspect.Screen) bool { return Reachable(s, id) })
	for _, door := range Doors(s, id) {
		w.Click(door)
	}
	w.ClickAt(Centre(w.WaitControl(id).Box))
}

// DoubleClick clicks twice where a control is, whatever the first click brings up.
func (w *Window) DoubleClick(id string) {
	w.tb.Helper()
	x, y := Centre(w.WaitControl(id).Box)
	w.ClickAt(x, y)
	w.send("click", "--delay", "0", "1")
}

// ClickAt clicks a pixel of the window, and waits for the click to be handled.
func (w *Window) ClickAt(x, y int) {
	w.tb.Helper()
	w.MoveTo(x, y)
	w.send("click", "--delay", "0", "1")
}

// MoveTo puts the pointer over a pixel of the window.
func (w *Window) MoveTo(x, y int) {
	w.tb.Helper()
	w.xdotool("mousemove", "--window", w.id, strconv.Itoa(x), strconv.Itoa(y))
}

// Scroll turns the wheel by a number of notches: down, or up if negative.
func (w *Window) Scroll(notches int) {
	w.tb.Helper()
	button := "5"
	if notches < 0 {
		button, notches = "4", -notches
	}
	w.xdotool("click", "--repeat", strconv.Itoa(notches), button)
}

// Centre is the middle of a box.
func Centre(b inspect.Box) (x, y int) { return b.X + b.W/2, b.Y + b.H/2 }

// Key presses keys in turn, and waits for each to be handled. They have X's
// names: "Return", "space", "Escape", "BackSpace", "a", "shift+Tab".
func (w *Window) Key(keys ...string) {
	w.tb.Helper()
	for _, key := range keys {
		if key == "Return" || key == "space" {
			poll(patience, func() bool { return !guarded(w.Screen()) || w.Exited() })
		}
		w.chord(key)
	}
}

// Mash presses a key without waiting for a guarded control to take it.
func (w *Window) Mash(key string) {
	w.tb.Helper()
	w.chord(key)
}

func guarded(s inspect.Screen) bool {
	return slices.ContainsFunc(s.Controls, func(c inspect.Control) bool { return c.Guarded })
}

// chord keeps a modifier down until its key is handled, as fingers do.
func (w *Window) chord(keys string) {
	w.tb.Helper()
	modifier, rest, found := strings.Cut(keys, "+")
	if !found {
		w.send("key", keys)
		return
	}
	before := w.Screen().Presses
	w.xdotool("keydown", modifier)
	poll(grace, func() bool { return w.Screen().Presses > before })
	w.chord(rest)
	w.xdotool("keyup", modifier)
}

// Hold keeps a key down for a time, so that it repeats.
func (w *Window) Hold(key string, duration time.Duration) {
	w.tb.Helper()
	w.send("keydown", key)
	time.Sleep(duration)
	w.xdotool("keyup", key)
}

// Type types text, in any script, into the focused field.
func (w *Window) Type(text string) {
	w.tb.Helper()
	for _, r := range text {
		before := focusedLabel(w.Screen())
		if r <= unicode.MaxASCII {
			w.send("type", "--", string(r))
		} else {
			// xdotool lends the letter a spare key for half the delay, and the
			// window must look it up in that time.
			w.xdotool("type", "--delay", "600", "--", string(r))
		}
		poll(grace, func() bool { return focusedLabel(w.Screen()) != before }) // A full field does not change.
	}
}

// TypeFast types ASCII text in one burst, and waits for the focused field to end with it.
func (w *Window) TypeFast(text string) {
	w.tb.Helper()
	w.xdotool("type", "--delay", "2", "--", text)
	w.Wait("the typed text "+text, func(s inspect.Screen) bool { return strings.HasSuffix(focusedLabel(s), text) })
	w.Key("End") // The burst's last presses are counted before this one returns.
}

func focusedLabel(s inspect.Screen) string {
	for _, c := range s.Controls {
		if c.Focused {
			return c.Label
		}
	}
	return ""
}

// send makes one press, and waits until the window has handled it or quit.
func (w *Window) send(args ...string) {
	w.tb.Helper()
	before := w.Screen().Presses
	w.xdotool(args...)
	if w.options.Blind {
		time.Sleep(grace)
		return
	}
	handled := poll(patience, func() bool { return w.Screen().Presses > before || w.Exited() })
	if !handled {
		w.fail("the window did not handle: " + strings.Join(args, " "))
	}
}
