package window

import (
	"testing"

	"lcr/e2e/harness"
)

func TestLetterShortcutsAreOffInAField(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{Speaker: harness.NewSpeaker(t)})
	fill(w, "name-1", "m a")
	if s := w.Screen(); s.Name != "lcr-setup" || control(s, "mute").Label == "Muted" {
		t.Fatalf("typing acted as a shortcut: %+v", s)
	}
	w.Key("Escape", "m")
	waitLabel(w, "mute", "Muted")
	waitLabel(w, "name-1", "m a")
}

func TestBackspaceErasesWhileCtrlIsStillDown(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	fill(w, "name-1", "Ada")
	w.Key("ctrl+a", "ctrl+BackSpace")
	waitLabel(w, "name-1", "")
}
