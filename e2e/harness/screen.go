package harness

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"lcr/internal/screen/inspect"
)

// Screen is what the window last reported.
func (w *Window) Screen() inspect.Screen {
	w.tb.Helper()
	var s inspect.Screen
	data, err := os.ReadFile(w.screenFile)
	if errors.Is(err, fs.ErrNotExist) {
		return s
	}
	check(w.tb, err)
	check(w.tb, json.Unmarshal(data, &s))
	return s
}

// Wait returns the first screen seen that meets a condition.
func (w *Window) Wait(description string, met func(inspect.Screen) bool) inspect.Screen {
	w.tb.Helper()
	var s inspect.Screen
	found := false
	poll(patience, func() bool {
		exited := w.Exited()
		s = w.Screen()
		found = met(s)
		return found || exited
	})
	if !found {
		w.fail("gave up waiting for " + description)
	}
	return s
}

// WaitScreen waits for a screen or dialog to be in front.
func (w *Window) WaitScreen(name string) inspect.Screen {
	w.tb.Helper()
	return w.Wait("the screen "+name, func(s inspect.Screen) bool { return s.Name == name })
}

// WaitText waits for a text or a control's label to contain a string.
func (w *Window) WaitText(part string) inspect.Screen {
	w.tb.Helper()
	return w.Wait(fmt.Sprintf("the text %q", part), func(s inspect.Screen) bool { return HasText(s, part) })
}

// WaitControl waits for a control to be shown, enabled and no longer guarded.
func (w *Window) WaitControl(id string) inspect.Control {
	w.tb.Helper()
	var control inspect.Control
	w.Wait("the control "+id+" to be enabled", func(s inspect.Screen) bool {
		var found bool
		control, found = FindControl(s, id)
		return found && !control.Disabled && !control.Guarded
	})
	return control
}

// HasText reports whether a text or a control's label contains a string.
func HasText(s inspect.Screen, part string) bool {
	return slices.ContainsFunc(s.Texts, func(t inspect.Text) bool { return strings.Contains(t.Text, part) }) ||
		slices.ContainsFunc(s.Controls, func(c inspect.Control) bool { return strings.Contains(c.Label, part) })
}

// FindControl looks a control up by its ID.
func FindControl(s inspect.Screen, id string) (inspect.Control, bool) {
	for _, c := range s.Controls {
		if c.ID == id {
			return c, true
		}
	}
	return inspect.Control{}, false
}

func (w *Window) fail(message string) {
	w.tb.Helper()
	s := w.Screen()
	lines := []string{message, fmt.Sprintf("last screen: %q, %dx%d, frame %d, %d presses, exited: %v",
		s.Name, s.Width, s.Height, s.Frame, s.Presses, w.Exited())}
	for _, t := range s.Texts {
		lines = append(lines, fmt.Sprintf("  text %+v", t))
	}
	for _, c := range s.Controls {
		lines = append(lines, fmt.Sprintf("  control %+v", c))
	}
	w.tb.Fatalf("%s\nstderr: %s", strings.Join(lines, "\n"), w.Stderr())
}
