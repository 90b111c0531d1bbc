package harness

import "time"

// Drag presses the mouse on one control, and lets go of it over another.
func (w *Window) Drag(from, to string) {
	w.tb.Helper()
	x, y := Centre(w.WaitControl(to).Box)
	fromX, fromY := Centre(w.WaitControl(from).Box)
	w.DragAt(fromX, fromY, x, y)
}

// DragAt is Drag between two pixels of the window.
func (w *Window) DragAt(fromX, fromY, x, y int) {
	w.tb.Helper()
	w.MoveTo(fromX, fromY)
	w.xdotool("mousedown", "1")
	time.Sleep(grace) // A press leaves no trace on the screen.
	w.MoveTo(x, y)
	w.send("mouseup", "1")
}
