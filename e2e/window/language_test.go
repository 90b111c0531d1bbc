package window

import (
	"path/filepath"
	"testing"

	"lcr/e2e/harness"
)

func TestTheLanguageIsTheFlagsOrTheChosenOneOrTheSystems(t *testing.T) {
	t.Parallel()
	o := harness.Options{DataDir: t.TempDir(), Env: []string{"LC_ALL=de_DE.UTF-8"}}
	w := open(t, "instant", o)
	waitLabel(w, "language", "Deutsch")
	w.Click("language")
	waitLabel(w, "language-zh", "简体中文")
	w.Click("language-zh")
	w.WaitText("语言")
	click(w, "close", "quit")
	wantCleanExit(t, w)

	flagged := o
	flagged.Args = []string{"--lang", "fr"}
	w = open(t, "instant", flagged)
	click(w, "more", "settings", "large-text")
	w.WaitText("Langue")
	click(w, "close", "quit")
	wantCleanExit(t, w)

	w = open(t, "instant", o)
	if first := control(w.Screen(), "language").Label; first != "简体中文" {
		t.Errorf("the first screen is in %s", first)
	}
	click(w, "more", "settings", "language", "language-system")
	w.WaitText("Sprache")
	harness.Eventually(t, "the choice to be forgotten", func() bool {
		return holds(filepath.Join(o.DataDir, "settings.json"), `"language": ""`)
	})
}
