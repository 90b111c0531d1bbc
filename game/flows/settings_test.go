package flows

import (
	"fmt"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/screen/inspect"
)

func waitSelected(w *gametest.User, ids ...string) {
	for _, id := range ids {
		w.Wait(id+" to be selected", func(s inspect.Screen) bool { return control(s, id).Selected })
	}
}

func TestSettingsAreRememberedAndFlagsWinForOneRun(t *testing.T) {
	flow(t, func(t *testing.T) {
		dir := t.TempDir()
		run := func(args ...string) *gametest.User {
			return gametest.Start(t, gametest.Options{DataDir: dir, Args: args})
		}
		leave := func(w *gametest.User) {
			w.Click("close", "quit")
			w.WaitExit()
		}
		w := run()
		w.Fill("name-1", "Ada")
		w.Click("house-rules", "classic", "close", "start", "pause", "menu", "more", "settings",
			"large-text", "reduced-motion")
		w.Click("settings-sound", "volume", "music-volume", "settings-game", "fast")
		before := control(w.Screen(), "theme").Label
		w.Click("theme")
		theme := control(w.Wait("another theme",
			func(s inspect.Screen) bool { return control(s, "theme").Label != before }), "theme").Label
		leave(w)

		w = run("--speed", "slow", "--theme", strings.ToLower(before))
		w.Click("more", "settings", "settings-game")
		waitSelected(w, "slow")
		w.WaitLabel("theme", before)
		w.Click("settings-screen", "reduced-motion") // Storing one setting must not store the flags.
		leave(w)

		w = run()
		w.WaitLabel("name-1", "Ada")
		w.WaitText("Classic")
		w.Click("more", "settings")
		waitSelected(w, "large-text")
		w.WaitLabel("reduced-motion", "Off")
		w.Click("settings-sound")
		w.WaitLabel("volume", "50")
		w.WaitLabel("music-volume", "50")
		w.Click("settings-game")
		waitSelected(w, "fast")
		w.WaitLabel("theme", theme)
	})
}

func TestEveryShelfScreenIsTidyInASmallWindow(t *testing.T) {
	flow(t, func(t *testing.T) {
		wide := strings.Repeat("W", 15)
		players := fmt.Sprintf(`"players": ["%sA", "%sB", "%sC"]`, wide, wide, wide)
		files := map[string]string{
			lcrSave: `{"format": 1, "game": "lcr", ` + players + `, "options": {"rules": "wild"}, "moves": ["WW."]}`,
			"history/wild.json": `{"format": 1, "game": "lcr", ` + players +
				`, "options": {"rules": "wild"}, "moves": ["CCC", "CC.", "WW.", "take:2"]}`,
			"history/flying.json": `{"format": 1, "game": "flying-chess", ` + players + `, "moves": ["4", "3"]}`,
		}
		for i := range 12 {
			files[fmt.Sprintf("history/%d.json", i)] = `{"format": 1, "game": "lcr", "finished": "2099-09-28T20:00:00Z", ` +
				players + `, "moves": ["CCC", "CCC"]}`
		}
		w := open(t, "instant", gametest.Options{DataDir: folderWith(t, files)})
		tour := []struct{ click, await string }{
			{"more", "History"}, {"history", " won"}, {"delete-1", "Delete this game?"}, {"no", " won"}, {"watch-1", " of "},
			{"chart-1", "Chips"}, {"back", " won"},
			{"back", "Continue"}, {"more", "Family book"}, {"statistics", "The picture"}, {"people", "Cups"},
			{"fair-dice", " thrown"}, {"back", "Continue"},
			{"start", "Start a new game?"}, {"no", "Continue"}, {"how", "Got it"}, {"close", "Continue"},
			{"house-rules", "Odds"}, {"close", "Continue"}, {"chair-2", "Move left"}, {"close", "Continue"},
			{"tab-flying-chess", "Start"}, {"tab-lotto", "Open lobby"}, {"tab-lcr", "Continue"},
			{"continue", "to take 2 chips"}, {"pause", "Paused"}, {"menu", "Continue"},
			{"more", "Settings"}, {"settings", "Large text"}, {"settings-sound", "Music"},
			{"settings-game", "Language"}, {"settings-screen", "Large text"},
		}
		for _, size := range []string{"normal", "large"} {
			for _, stop := range tour {
				w.Click(stop.click)
				for _, fault := range harness.Untidy(w.WaitText(stop.await)) {
					t.Errorf("%s text, after %s: %s", size, stop.click, fault)
				}
			}
			w.Click("large-text", "close")
		}
	})
}
