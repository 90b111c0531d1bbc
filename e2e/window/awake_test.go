package window

import (
	"testing"

	"lcr/e2e/harness"
)

func TestDisplayStaysAwakeForPlayAndParties(t *testing.T) {
	t.Parallel()
	saver := harness.NewDesktopSaver(t)
	w := open(t, "instant", harness.Options{Env: []string{saver.Env}})
	saver.WaitInhibits("at the start screen")
	begin(w)
	saver.WaitInhibits("in play", true)
	w.WaitXSaver(false)
	w.Key("Escape")
	saver.WaitInhibits("in the pause", false)
	w.WaitXSaver(true)
	w.Click("menu")
	w.WaitScreen("lcr-setup")
	w.Click("open-host")
	saver.WaitInhibits("at a party", false, true)
	w.Kill()
	saver.WaitInhibits("after a crash", false, false)
	w.WaitXSaver(true)
	if said := w.Stderr(); said != "" {
		t.Errorf("the program said %q", said)
	}
}
