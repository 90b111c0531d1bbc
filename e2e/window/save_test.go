package window

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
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

func waitSaved(t *testing.T, dir string, moves int) {
	t.Helper()
	harness.Eventually(t, fmt.Sprint("a save of ", moves, " moves"), func() bool {
		data, _ := os.ReadFile(filepath.Join(dir, lcrSave))
		r, err := record.Decode(data)
		return err == nil && len(r.Moves) == moves
	})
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

func waitSavedPosition(t *testing.T, w *harness.Window) {
	t.Helper()
	game, err := table.Replay(readRecord(t, w.DataDir, lcrSave), nil)
	must(t, err)
	w.Wait("the saved position", func(s inspect.Screen) bool { return shows(s, game) })
}

func TestContinueAfterCloseAndKill(t *testing.T) {
	t.Parallel()
	o := harness.Options{DataDir: t.TempDir(), WindowManager: true}
	w := open(t, "instant", o)
	begin(w)
	for i, leave := range []func(){
		func() { w.Close(); wantCleanExit(t, w) },
		func() { waitSaved(t, o.DataDir, 2); w.Kill() },
	} {
		w.Key("space")
		leave()
		waitSaved(t, o.DataDir, i+1)
		w = open(t, "instant", o)
		begin(w) // Continue is the main button.
		waitSavedPosition(t, w)
	}
}

func TestKillsAtRandomMomentsLoseAtMostOneMove(t *testing.T) {
	t.Parallel()
	kills, moments := 1, rand.New(rand.NewPCG(seed, 0))
	if os.Getenv("LCR_SOAK") != "" {
		kills = 100
	}
	for i := range kills {
		delay := time.Duration(moments.Int64N(int64(400 * time.Millisecond)))
		t.Run(strconv.Itoa(i+1), func(t *testing.T) { killAfter(t, delay) })
	}
}

func killAfter(t *testing.T, delay time.Duration) {
	t.Helper()
	dir := folderWith(t, map[string]string{
		lcrSave: `{"format": 1, "game": "lcr", "players": ["A", "B", "C", "D"], "options": {"chips": 99}, "moves": ["CCC"]}`,
	})
	game, err := table.Replay(readRecord(t, dir, lcrSave), table.NewDice(new(uint64(seed))))
	must(t, err)
	w := open(t, "instant", harness.Options{DataDir: dir})
	begin(w)
	w.Key("a")
	w.Wait("the first roll", func(s inspect.Screen) bool { return !shows(s, game) })
	time.Sleep(delay)
	w.Kill()

	last, saved := w.Screen(), readRecord(t, dir, lcrSave).Moves
	for !shows(last, game) {
		_, err = game.PlayTurn()
		must(t, err)
	}
	shown := len(game.Record().Moves)
	for len(game.Record().Moves) < len(saved) {
		_, err = game.PlayTurn()
		must(t, err)
	}
	t.Logf("%d moves shown, %d saved", shown, len(saved))
	if want := game.Record().Moves; len(saved) < shown-1 || !slices.Equal(saved, want[:len(saved)]) {
		t.Errorf("after %d moves on the screen the save has %q, want %q", shown, saved, want)
	}
}

func TestLosingTheSpeakerComesBackMutedAtTheSamePosition(t *testing.T) {
	t.Parallel()
	speaker, saver := harness.NewSpeaker(t), harness.NewDesktopSaver(t)
	w := open(t, "instant", harness.Options{Speaker: speaker, Env: []string{saver.Env}})
	clicks := speaker.Record()
	harness.Eventually(t, "the sound device to be in use", func() bool {
		click(w, "how", "close")
		return clicks.Heard()
	})
	w.Click("start")
	w.Click("roll")
	waitSaved(t, w.DataDir, 1)
	saver.WaitInhibits("in play", true)
	speaker.Unplug()
	w.WaitText("The sound stopped working")
	saver.WaitInhibits("after the restart", false, true)
	waitLabel(w, "mute", "Muted")
	waitSaved(t, w.DataDir, 1)
	waitSavedPosition(t, w)
	w.Refocus()
	w.Key("space")
	waitSaved(t, w.DataDir, 2)
}
