package flows

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"lcr/game/gametest"
	"lcr/internal/screen/inspect"
)

func TestTheLanguageIsTheFlagsOrTheChosenOneOrTheSystems(t *testing.T) {
	t.Setenv("LANGUAGE", "")
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	synctest.Test(t, func(t *testing.T) {
		o := gametest.Options{DataDir: t.TempDir(), SystemLanguage: true}
		w := open(t, "instant", o)
		w.Click("more")
		w.WaitLabel("language", "Deutsch")
		w.Click("language")
		w.WaitLabel("language-zh", "简体中文")
		w.Click("language-zh")
		w.WaitText("语言")
		w.Click("close", "quit")
		w.WaitExit()

		flagged := o
		flagged.Args = []string{"--lang", "fr"}
		w = open(t, "instant", flagged)
		w.Click("more", "settings", "large-text", "settings-game")
		w.WaitText("Langue")
		w.Click("close", "quit")
		w.WaitExit()

		w = open(t, "instant", o)
		w.Click("more")
		if first := control(w.Screen(), "language").Label; first != "简体中文" {
			t.Errorf("the first screen is in %s", first)
		}
		w.Click("settings", "settings-game", "language", "language-system")
		w.WaitText("Sprache")
		w.Wait("the choice to be forgotten", func(inspect.Screen) bool {
			text, _ := os.ReadFile(filepath.Join(o.DataDir, "settings.json"))
			return strings.Contains(string(text), `"language": ""`)
		})
	})
}
