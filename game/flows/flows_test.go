// Package flows tests what a user does at the window, with no display.
package flows

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/command/cli"
	"lcr/internal/night/cast"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// seed gives four players a short game.
const seed = 2740

func begin(w *gametest.User) {
	w.Key(ui.Confirm)
	w.WaitScreen("lcr")
}

// script is the seed's game with the default set-up, played with no window:
// what is awaited before each move, and the moves.
func script(t *testing.T) (prompts []string, moves []rules.Move) {
	t.Helper()
	fixed := uint64(seed)
	setup := table.Setup{Game: lcr.ID, Players: newcomers(4), Options: lcr.Game().Defaults()}
	game, err := table.New(setup, table.NewDice(&fixed))
	for err == nil && !game.Status().Over {
		prompts = append(prompts, strings.TrimSuffix(game.View().Common().Prompt, "."))
		_, err = game.PlayTurn()
	}
	must(t, err)
	return prompts, game.Record().Moves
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

// tabTo moves the focus to a control by keyboard alone.
func tabTo(t *testing.T, w *gametest.User, id string) {
	t.Helper()
	for range w.Screen().Controls {
		w.Key(ui.Next)
		if control(w.Screen(), id).Focused {
			return
		}
	}
	t.Fatalf("Tab never reaches %s", id)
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
func seatBots(w *gametest.User) {
	for _, c := range w.WaitText("Players").Controls {
		if strings.HasPrefix(c.ID, "chair-") {
			w.Click(c.ID, "expert")
		}
	}
	w.Click("close")
}

func wantSeedsGame(t *testing.T, w *gametest.User) {
	t.Helper()
	_, want := script(t)
	if _, got := history(t, w); !slices.Equal(got.Moves, want) {
		t.Errorf("the moves were %q, want %q", got.Moves, want)
	}
}

// flow runs a test on a fake clock, beside the others.
func flow(t *testing.T, test func(t *testing.T)) {
	t.Parallel()
	synctest.Test(t, test)
}

// open starts the seeded program.
func open(t *testing.T, speed string, o gametest.Options) *gametest.User {
	t.Helper()
	o.Args = append(o.Args, "--seed", strconv.Itoa(seed), "--speed", speed)
	w := gametest.Start(t, o)
	w.WaitScreen("lcr-setup")
	return w
}

func start(t *testing.T, args ...string) *gametest.User {
	t.Helper()
	return gametest.Start(t, gametest.Options{Args: args})
}

// untilVictory repeats a press until the victory is on show.
func untilVictory(w *gametest.User, press func()) inspect.Screen {
	w.Wait("the victory", func(s inspect.Screen) bool {
		if s.Name != "victory" {
			press()
		}
		return w.FrontLayer() == "victory"
	})
	return w.Screen()
}

// waitHistory waits for so many finished games, and returns their paths.
func waitHistory(w *gametest.User, count int) (paths []string) {
	w.Wait(fmt.Sprint(count, " records in the history"), func(inspect.Screen) bool {
		paths, _ = filepath.Glob(filepath.Join(w.DataDir, "history", "*.json"))
		return len(paths) == count
	})
	return paths
}

// history waits for the only finished game, and returns its path and record.
func history(t *testing.T, w *gametest.User) (string, record.Record) {
	t.Helper()
	path := waitHistory(w, 1)[0]
	return path, readRecord(t, "", path)
}

// command runs a subcommand, and returns what it prints.
func command(t *testing.T, args ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	if exitCode := cli.Run(args, cli.Streams{Out: &out, Err: &out}, "test", nil); exitCode != 0 {
		t.Fatalf("%q: %s", args, &out)
	}
	return out.Bytes()
}

func replayJSON(t *testing.T, path string) []byte {
	t.Helper()
	return command(t, "replay", "--json", path)
}
