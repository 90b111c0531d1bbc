package window

import (
	"fmt"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

func waitSelected(w *harness.Window, ids ...string) {
	for _, id := range ids {
		w.Wait(id+" to be selected", func(s inspect.Screen) bool { return control(s, id).Selected })
	}
}

func TestSettingsAreRememberedAndFlagsWinForOneRun(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run := func(args ...string) *harness.Window {
		return harness.Start(t, harness.Options{DataDir: dir, Args: args, ScreenWidth: 900, ScreenHeight: 700})
	}
	leave := func(w *harness.Window) {
		w.Click("close")
		w.Click("quit")
		wantCleanExit(t, w)
	}
	w := run()
	w.Resize(800, 600)
	fill(w, "name-1", "Ada")
	for _, id := range []string{"house-rules", "classic", "close", "start", "pause", "menu", "more", "settings",
		"fast", "volume", "large-text", "reduced-motion"} {
		w.Click(id)
	}
	w.Click("music-volume")
	before := control(w.Screen(), "theme").Label
	w.Click("theme")
	theme := control(w.Wait("another theme",
		func(s inspect.Screen) bool { return control(s, "theme").Label != before }), "theme").Label
	leave(w)

	w = run("--speed", "slow", "--theme", strings.ToLower(before))
	click(w, "more", "settings")
	waitSelected(w, "slow")
	waitLabel(w, "theme", before)
	w.Click("reduced-motion") // Storing one setting must not store the flags.
	leave(w)

	w = run()
	if s := waitLabel(w, "name-1", "Ada"); s.Width != 800 || s.Height != 600 {
		t.Errorf("the window came back at %dx%d", s.Width, s.Height)
	}
	w.WaitText("Classic")
	click(w, "more", "settings")
	waitSelected(w, "fast", "large-text")
	waitLabel(w, "reduced-motion", "Off")
	waitLabel(w, "volume", "50")
	waitLabel(w, "music-volume", "50")
	waitLabel(w, "theme", theme)
}

func TestEveryShelfScreenIsTidyInASmallWindow(t *testing.T) {
	t.Parallel()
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
	w := open(t, "instant", harness.Options{DataDir: folderWith(t, files)})
	tour := []struct{ click, await string }{
		{"more", "History"}, {"history", " won"}, {"delete-1", "Delete this game?"}, {"no", " won"}, {"watch-1", " of "},
		{"chart-1", "Chips"}, {"back", " won"},
		{"back", "Continue"}, {"more", "Statistics"}, {"statistics", "All games"}, {"fair-dice", " thrown"}, {"back", "Continue"},
		{"start", "Start a new game?"}, {"no", "Continue"}, {"how", "Got it"}, {"close", "Continue"},
		{"house-rules", "Chances"}, {"close", "Continue"}, {"chair-2", "Move left"}, {"close", "Continue"},
		{"tab-flying-chess", "Start"}, {"tab-lotto", "Host"}, {"tab-lcr", "Continue"},
		{"continue", "to take 2 chips"}, {"pause", "Paused"}, {"menu", "Continue"},
		{"more", "Settings"}, {"settings", "Large text"},
	}
	for _, size := range []string{"normal", "large"} {
		for _, stop := range tour {
			w.Click(stop.click)
			for _, fault := range harness.Untidy(w.WaitText(stop.await)) {
				t.Errorf("%s text, after %s: %s", size, stop.click, fault)
			}
		}
		w.Click("large-text")
		w.Click("close")
	}
}
