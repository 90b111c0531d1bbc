// Package window tests what needs the built program: pixels, sound, a real keyboard and mouse, and its process.
// Every other flow belongs in game/flows.
package window

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/night/cast"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/text/lang"
)

// seed gives four players a short game.
const seed = 2740

func TestMain(m *testing.M) {
	os.Exit(harness.Run(func(tb harness.TB) {
		if err := os.Setenv("LCR_BINARY", harness.Binary(tb)); err != nil { // Built once for all.
			tb.Fatalf("%v", err)
		}
		if m.Run() != 0 {
			tb.Fatalf("the window's tests failed")
		}
	}))
}

// open starts the seeded program, on a small screen because software drawing is slow.
func open(t *testing.T, speed string, o harness.Options) *harness.Window {
	t.Helper()
	o.Args = append([]string{"--listen", "127.0.0.1:0"}, o.Args...)
	o.Args = append(o.Args, "--seed", strconv.Itoa(seed), "--speed", speed)
	if o.ScreenWidth == 0 {
		o.ScreenWidth, o.ScreenHeight = 800, 600
	}
	w := harness.Start(t, o)
	w.WaitScreen("lcr-setup")
	return w
}

// startSmall starts the program with some arguments, on the small screen.
func startSmall(t *testing.T, args ...string) *harness.Window {
	t.Helper()
	args = append([]string{"--listen", "127.0.0.1:0"}, args...)
	return harness.Start(t, harness.Options{Args: args, ScreenWidth: 800, ScreenHeight: 600})
}

func begin(w *harness.Window) {
	w.Key("Return")
	w.WaitScreen("lcr")
}

// script is the seed's game with the default set-up, played with no window: what is awaited before each move.
func script(t *testing.T) (prompts []string) {
	t.Helper()
	setup := table.Setup{Game: lcr.ID, Players: newcomers(4), Options: lcr.Game().Defaults()}
	game, err := table.New(setup, table.NewDice(new(uint64(seed))))
	for err == nil && !game.Status().Over {
		prompts = append(prompts, strings.TrimSuffix(game.View().Common().Prompt, "."))
		_, err = game.PlayTurn()
	}
	must(t, err)
	return prompts
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func control(s inspect.Screen, id string) inspect.Control {
	c, _ := harness.FindControl(s, id)
	return c
}

func waitLabel(w *harness.Window, id, label string) {
	w.Wait(id+" to read "+label, func(s inspect.Screen) bool { return control(s, id).Label == label })
}

// fill replaces a field's text.
func fill(w *harness.Window, id, text string) {
	w.Click(id)
	w.Key("ctrl+a", "BackSpace")
	w.Type(text)
	waitLabel(w, id, text)
}

func click(w *harness.Window, ids ...string) {
	for _, id := range ids {
		w.Click(id)
	}
}

// newcomers are the players of new chairs, under their characters' names.
func newcomers(count int) []table.Player {
	players := make([]table.Player, count)
	for i := range players {
		players[i] = table.Player{Name: cast.Nth(i).Name(lang.English), Character: cast.Nth(i)}
	}
	return players
}

// seatBots gives every chair to a bot.
func seatBots(w *harness.Window) {
	for _, c := range w.WaitText("Players").Controls {
		if strings.HasPrefix(c.ID, "chair-") {
			click(w, c.ID, "expert")
		}
	}
	w.Click("close")
}

// history waits for the only finished game in a data folder.
func history(t *testing.T, dir string) record.Record {
	t.Helper()
	var paths []string
	harness.Eventually(t, "one record in the history", func() bool {
		paths, _ = filepath.Glob(filepath.Join(dir, "history", "*.json"))
		return len(paths) == 1
	})
	return readRecord(t, "", paths[0])
}

func wantCleanExit(t *testing.T, w *harness.Window) {
	t.Helper()
	if code := w.WaitExit(); code != 0 || w.Stderr() != "" {
		t.Errorf("exit code %d, stderr %q", code, w.Stderr())
	}
}
