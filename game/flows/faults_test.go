package flows

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/play/table"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// keeps reports whether some file under a folder has exactly this text.
func keeps(t *testing.T, dir, text string) (found bool) {
	t.Helper()
	must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		data, unread := os.ReadFile(path)
		found = found || unread == nil && string(data) == text
		return err
	}))
	return found
}

func TestDamagedFilesAreToldAndKept(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ file, text, told string }{
		"truncated save": {lcrSave, `{"format": 1, "game": "lcr", "play`, "set aside"},
		"newer save": {lcrSave,
			`{"format": 4, "game": "lcr", "players": ["A", "B", "C"], "moves": ["..."]}`, "newer version"},
		"zero-filled settings": {"settings.json", strings.Repeat("\x00", 300), "settings file"},
	} {
		t.Run(name, func(t *testing.T) {
			flow(t, func(t *testing.T) {
				dir := folderWith(t, map[string]string{c.file: c.text})
				w := open(t, "instant", gametest.Options{DataDir: dir})
				w.WaitText(c.told)
				begin(w)
				w.Key(ui.Space, ui.Back)
				w.Click("quit")
				if !w.Done && w.Screen().Name == "question" { // A file that is left alone leaves no room for a save.
					w.Click("yes")
				}
				w.WaitExit()
				if !keeps(t, dir, c.text) {
					t.Error("the file was overwritten")
				}
			})
		})
	}
}

func TestAnUnwritableFolderIsToldOnceAndQuittingAsks(t *testing.T) {
	flow(t, func(t *testing.T) {
		// Permissions do not stop root, but a file in the place of a folder does.
		dir := filepath.Join(folderWith(t, map[string]string{"file": ""}), "file", "lcr")
		w := open(t, "instant", gametest.Options{DataDir: dir})
		prompts, _ := script(t)
		const notice = "a file is in the place of a folder"
		begin(w)
		w.Key(ui.Space)
		w.WaitText(notice)
		w.Wait("the notice to go", func(s inspect.Screen) bool { return !harness.HasText(s, notice) })
		for _, prompt := range prompts[2:4] {
			w.Key(ui.Space)
			if harness.HasText(w.WaitText(prompt), notice) {
				t.Fatal("the fault was told again")
			}
		}
		w.Click("pause", "quit")
		w.WaitText("If you quit now, that is lost.")
		w.Click("no", "menu")
		w.WaitText("Saved after 3 moves") // The party keeps the game for as long as it runs.
		w.Closing = true
		w.WaitText("Quit?")
		w.Click("yes")
		w.WaitExit()
	})
}

func TestTwoCopiesAtOnceDamageNothing(t *testing.T) {
	flow(t, func(t *testing.T) {
		o := gametest.Options{DataDir: t.TempDir()}
		first, second := open(t, "instant", o), open(t, "instant", o)
		begin(first)
		first.Key(ui.Space)
		waitSaved(t, o.DataDir, 1)
		begin(second)
		second.Key(ui.AutoRoll)
		second.WaitScreen("victory")
		wantSeedsGame(t, second)
		second.Click("menu")
		second.Click("quit")
		second.WaitExit()

		waitSaved(t, o.DataDir, 1) // The other's game, and its end, left this one alone.
		first.Key(ui.Space)
		waitSaved(t, o.DataDir, 2)
		_, err := table.Replay(readRecord(t, o.DataDir, lcrSave), nil)
		must(t, err)
	})
}
