package flows

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

const lcrSave = "saves/lcr.json"

// folderWith makes a data folder that holds some files.
func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return dir
}

func readRecord(t *testing.T, dir, name string) record.Record {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	must(t, err)
	r, err := record.Decode(data)
	must(t, err)
	return r
}

// shows reports whether a screen has a position's prompt, chips and pot.
func shows(s inspect.Screen, game *table.Table) bool {
	view := game.View().(*lcr.View)
	missing := map[string]int{strconv.Itoa(view.Pot): 1}
	for _, seat := range view.Seats {
		if seat.Chips > 0 { // Otherwise its passes are shown.
			missing[strconv.Itoa(seat.Chips)]++
		}
	}
	for _, text := range s.Texts {
		missing[text.Text]--
		if missing[text.Text] <= 0 {
			delete(missing, text.Text)
		}
	}
	return len(missing) == 0 && harness.HasText(s, strings.TrimSuffix(view.Prompt, "."))
}

func waitSavedPosition(t *testing.T, w *gametest.User) {
	t.Helper()
	game, err := table.Replay(readRecord(t, w.DataDir, lcrSave), nil)
	must(t, err)
	w.Wait("the saved position", func(s inspect.Screen) bool { return shows(s, game) })
}

func TestContinueAfterQuitCloseAndKill(t *testing.T) {
	flow(t, func(t *testing.T) {
		o := gametest.Options{DataDir: t.TempDir()}
		w := open(t, "instant", o)
		begin(w)
		for i, leave := range []func(){
			func() { w.Click("pause"); w.Click("quit"); w.WaitExit() },
			func() { w.Closing = true; w.WaitExit() },
			func() { waitSaved(t, o.DataDir, 3); w.Kill() },
		} {
			w.Key(ui.Space)
			leave()
			waitSaved(t, o.DataDir, i+1)
			w = open(t, "instant", o)
			w.Tidy()
			begin(w) // Continue is the main button.
			waitSavedPosition(t, w)
		}

		w.Click("pause", "menu", "start", "no", "continue")
		waitSaved(t, o.DataDir, 3)
		waitSavedPosition(t, w)
		w.Click("pause", "menu", "start", "yes")
		wantFreshTable(t, w.WaitScreen("lcr"), 4)
		untilVictory(w, func() { w.Key(ui.Space) })
		w.Click("menu", "quit")
		w.WaitExit()
		if _, err := os.Stat(filepath.Join(o.DataDir, lcrSave)); err == nil {
			t.Error("a finished game is still saved")
		}
	})
}

func TestFlyingChessContinuesAtALuckyWheel(t *testing.T) {
	flow(t, func(t *testing.T) {
		dir := folderWith(t, map[string]string{
			"saves/flying-chess.json": `{"format": 1, "game": "flying-chess", "players": ["Ada", "Ben"], "moves": ["4", "6"]}`,
		})
		w := open(t, "instant", gametest.Options{DataDir: dir})
		w.Click("tab-flying-chess", "continue", "choice-2", "pause", "quit")
		w.WaitExit()
		if got := readRecord(t, dir, "saves/flying-chess.json").Moves; fmt.Sprint(got) != "[4 6 bomb:1]" {
			t.Errorf("the save has the moves %q", got)
		}
	})
}

func TestTheFirstScreenOffersTheGameThatWasLeftLast(t *testing.T) {
	flow(t, func(t *testing.T) {
		const flyingSave = "saves/flying-chess.json"
		dir := folderWith(t, map[string]string{
			flyingSave: `{"format": 1, "game": "flying-chess", "players": ["Ada", "Ben"], "moves": ["4"]}`,
			lcrSave:    `{"format": 1, "game": "lcr", "players": ["Cleo", "Dan", "Eve"], "moves": ["..."]}`,
		})
		must(t, os.Chtimes(filepath.Join(dir, lcrSave), time.Now(), time.Now()))
		must(t, os.Chtimes(filepath.Join(dir, flyingSave), time.Now(), time.Now().Add(time.Minute)))
		w := open(t, "instant", gametest.Options{DataDir: dir})
		w.WantText("Flying Chess")
		w.WantText("Ada and Ben")
		w.Tidy()
		w.Click("start")
		w.WaitText("The saved game will be lost.")
		w.Click("no", "games")
		if marks := slices.DeleteFunc(w.Words(), func(word string) bool { return word != "Saved game" }); len(marks) != 2 {
			t.Errorf("two games are saved, and the chests say %q", w.Words())
		}
		w.Tidy()
		w.Click("tab-lcr")
		w.WaitText("Cleo, Dan and Eve")
	})
}

func waitSaved(t *testing.T, dir string, moves int) {
	t.Helper()
	synctest.Wait()
	if saved := readRecord(t, dir, lcrSave).Moves; len(saved) != moves {
		t.Fatalf("the save has %q, want %d moves", saved, moves)
	}
}
