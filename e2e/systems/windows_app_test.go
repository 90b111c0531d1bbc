//go:build systems

package systems_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/screen/inspect"
)

func savePath(dataDir string) string { return filepath.Join(dataDir, "saves", "lcr.json") }

// movesIn is empty for a file that is missing or is no record.
func movesIn(path string) []rules.Move {
	text, _ := os.ReadFile(path)
	r, _ := record.Decode(text)
	return r.Moves
}

func waitSaved(t *testing.T, dataDir string, moves int) {
	t.Helper()
	harness.Eventually(t, fmt.Sprint("a save of ", moves, " moves"), func() bool {
		return len(movesIn(savePath(dataDir))) == moves
	})
}

func wantCleanExit(t *testing.T, w *harness.Window) {
	t.Helper()
	if code := w.WaitExit(); code != 0 {
		t.Errorf("exit code %d, stderr %q", code, w.Stderr())
	}
	if log, err := os.ReadFile(filepath.Join(w.DataDir, "lcr.log")); err == nil {
		t.Errorf("the log has: %s", log)
	}
}

// rollToVictory rolls at whichever window has the turn, until the first shows the winner.
func rollToVictory(t *testing.T, players ...*harness.Window) {
	t.Helper()
	for deadline := time.Now().Add(gameLimit); players[0].Screen().Name != "victory"; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) || players[0].Exited() {
			t.Fatalf("no victory: %+v", players[0].Screen())
		}
		for _, w := range players {
			if roll, _ := harness.FindControl(w.Screen(), "roll"); roll.Label == "Roll" && !roll.Disabled {
				w.Key("space")
			}
		}
	}
}

func (pc windows) aGameIsSavedContinuedAndWon(t *testing.T) {
	dir := t.TempDir()
	w := pc.open(t, harness.Options{DataDir: dir})
	w.Click("name-1")
	w.Key("ctrl+a", "BackSpace")
	w.Type("Ada")
	look(t, w, "start")
	w.Click("start")
	w.Click("roll")
	w.WaitText("Hopper to roll")
	w.Close()
	wantCleanExit(t, w)

	w = pc.open(t, harness.Options{DataDir: dir})
	w.WaitText("Saved after 1 move: Ada, Hopper, Hoot and Misty.")
	w.Click("continue")
	w.WaitText("Hopper to roll")
	look(t, w, "lcr")
	rollToVictory(t, w)
	look(t, w, "victory")
	w.Click("menu")
	w.Click("tab-flying-chess")
	w.Click("start")
	w.WaitScreen("flying-chess")
	w.Click("roll")
	look(t, w, "flying-chess")
	w.Click("pause")
	w.Click("quit")
	wantCleanExit(t, w)

	if _, err := os.Stat(savePath(dir)); err == nil {
		t.Error("a finished game is still saved")
	}
	told := answer(t, exec.Command(harness.Binary(t), "replay", onlyRecord(t, dir)), dir, 0)
	if !strings.Contains(told, " wins") {
		t.Errorf("on Linux the record tells of no winner:\n%s", told)
	}
}

func (pc windows) heldFilesAreWaitedFor(t *testing.T) {
	const moment = time.Second
	dir := t.TempDir()
	w := pc.open(t, harness.Options{DataDir: dir})
	w.Click("start")
	w.Click("roll")
	waitSaved(t, dir, 1)

	pc.hold(t, savePath(dir), moment)
	w.Key("space")
	waitSaved(t, dir, 2)

	pc.hold(t, savePath(dir), moment)
	answer(t, pc.wine.Command(pc.cli, "replay", harness.WindowsPath(savePath(dir))), dir, 0)

	holder := pc.hold(t, savePath(dir), time.Hour)
	w.Key("space")
	w.WaitText("Access denied. Play goes on, and LCR will keep trying.")
	holder.Stop()
	rollToVictory(t, w)

	finished := onlyRecord(t, dir)
	for _, id := range []string{"menu", "more", "history", "delete-1"} {
		w.Click(id)
	}
	w.WaitControl("yes")
	pc.hold(t, finished, moment)
	w.Click("yes")
	harness.Eventually(t, "the game to be deleted", func() bool {
		_, err := os.Stat(finished)
		return err != nil
	})
}

func (pc windows) aGuestPlaysOnAfterTheHostIsKilled(t *testing.T) {
	address := "127.0.0.1:" + freePort(t)
	options := harness.Options{Args: []string{"--listen", address}, DataDir: t.TempDir()}
	host := pc.open(t, options)
	host.Click("players-less")
	host.Click("open-host")
	code := regexp.MustCompile(`Code (\w{6})`).FindStringSubmatch(fmt.Sprint(host.WaitText("Code ").Texts))[1]

	guest := harness.Start(t, harness.Options{
		Args:        []string{"--join", address + "/#" + code, "--name", "Ben", "--speed", "instant"},
		ScreenWidth: 800, ScreenHeight: 600,
	})
	host.WaitText("Ben")
	look(t, host, "party")
	host.Click("start")
	guest.Click("roll") // The guest has taken the first chair, which nobody had named.
	guest.WaitText("Hopper to roll")

	host.Kill()
	guest.WaitText("Redialling")
	host = pc.open(t, options)
	host.Click("resume-party")
	host.WaitText("Hopper to roll")
	guest.Wait("the link to be back", func(s inspect.Screen) bool { return !harness.HasText(s, "Redialling") })
	rollToVictory(t, host, guest)
	guest.WaitScreen("victory")
	host.WaitText(winnerIn(t, host.DataDir) + " wins")
	hosts, guests := movesIn(onlyRecord(t, host.DataDir)), movesIn(onlyRecord(t, guest.DataDir))
	if len(hosts) == 0 || !slices.Equal(hosts, guests) {
		t.Errorf("the host's record has %q, the guest's %q", hosts, guests)
	}
}
