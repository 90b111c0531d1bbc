package harness

import "time"

// Drag presses the mouse on one control, and lets go of it over another.
func (w *Window) Drag(from, to string) {
	w.tb.Helper()
	x, y := Centre(w.WaitControl(to).Box)
	w.MoveTo(Centre(w.WaitControl(from).Box))
	w.xdotool("mousedown", "1")
	time.Sleep(grace) // A press leaves no trace on the screen.
	w.MoveTo(x, y)
	w.send("mouseup", "1")
}
