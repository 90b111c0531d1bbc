package gametest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

// patience bounds every wait, on either clock.
const patience = time.Minute

// Screen is the latest frame.
func (u *User) Screen() inspect.Screen {
	return inspect.Screen{
		Name: u.FrontLayer(), Width: u.Size.X, Height: u.Size.Y,
		Texts: slices.Clone(u.Texts), Controls: slices.Clone(u.Controls),
	}
}

// Wait lets time pass until the screen meets a condition.
func (u *User) Wait(description string, met func(inspect.Screen) bool) inspect.Screen {
	u.t.Helper()
	for began := time.Now(); ; u.tick() {
		if s := u.Screen(); met(s) {
			return s
		}
		if u.closed || time.Since(began) > patience {
			u.t.Fatalf("gave up waiting for %s: %s has %q and %q", description, u.FrontLayer(), u.Words(), u.ids())
		}
	}
}

// WaitScreen waits for a screen or dialog to be in front.
func (u *User) WaitScreen(name string) inspect.Screen {
	u.t.Helper()
	return u.Wait("the screen "+name, func(s inspect.Screen) bool { return s.Name == name })
}

// WaitText waits for a text or a control's label to contain some words.
func (u *User) WaitText(words string) inspect.Screen {
	u.t.Helper()
	return u.Wait(fmt.Sprintf("the text %q", words), func(s inspect.Screen) bool { return harness.HasText(s, words) })
}

// WaitLabel waits for a control's caption, or a field's content.
func (u *User) WaitLabel(id, label string) inspect.Screen {
	u.t.Helper()
	return u.Wait(id+" to read "+label, func(inspect.Screen) bool {
		c, found := u.Control(id)
		return found && c.Label == label
	})
}

// WaitControl waits for a control to be shown, enabled and no longer guarded.
func (u *User) WaitControl(id string) inspect.Control {
	u.t.Helper()
	u.Wait("the control "+id, func(inspect.Screen) bool {
		c, found := u.Control(id)
		return found && !c.Disabled && !c.Guarded
	})
	c, _ := u.Control(id)
	return c
}

// WaitExit waits for the window to close.
func (u *User) WaitExit() {
	u.t.Helper()
	u.Wait("the window to close", func(inspect.Screen) bool { return u.closed })
}

// Tidy fails the test if a text is cut short, or a text or control overlaps another or leaves the window.
func (u *User) Tidy() {
	u.t.Helper()
	if faults := harness.Untidy(u.Screen()); len(faults) > 0 {
		u.t.Fatalf("%s is untidy:\n  %s", u.FrontLayer(), strings.Join(faults, "\n  "))
	}
}
