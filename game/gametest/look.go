package gametest

import (
	"slices"
	"strings"

	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// Control finds a control of the screen in front.
func (w *Window) Control(id string) (c inspect.Control, found bool) {
	i := slices.IndexFunc(w.Controls, func(c inspect.Control) bool { return c.ID == id })
	if i < 0 {
		return c, false
	}
	return w.Controls[i], true
}

// Offers reports whether the screen in front has a control, and it can be used.
func (w *Window) Offers(id string) bool {
	c, found := w.Control(id)
	return found && !c.Disabled
}

func (w *Window) ids() (all []string) {
	for _, c := range w.Controls {
		all = append(all, c.ID)
	}
	return all
}

// Words are the texts of the screen in front, without the marks that isolate names.
func (w *Window) Words() (all []string) {
	unmark := strings.NewReplacer("\u2068", "", "\u2069", "")
	for _, text := range w.Texts {
		all = append(all, unmark.Replace(text.Text))
	}
	return all
}

// Shows reports whether a text of the screen in front contains some words.
func (w *Window) Shows(words string) bool {
	return slices.ContainsFunc(w.Words(), func(text string) bool { return strings.Contains(text, words) })
}

// WantText fails the test unless the screen in front shows some words.
func (w *Window) WantText(words string) {
	w.t.Helper()
	if !w.Shows(words) {
		w.t.Fatalf("%s has no %q among %q", w.FrontLayer(), words, w.Words())
	}
}

// WantScreen fails the test unless a screen is in front.
func (w *Window) WantScreen(name string) {
	w.t.Helper()
	if screen := w.Frame(0, ui.Input{}); screen != name {
		w.t.Fatalf("the screen is %s, not %s: %q", screen, name, w.Words())
	}
}
