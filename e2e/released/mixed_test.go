package released

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/inspect"
)

func TestTheReleaseAndTodaysProgramPlayTogether(t *testing.T) {
	if os.Getenv("LCR_SOAK") == "" {
		t.Skip("make soak builds the release")
	}
	released, today := build(t, releasedSource(t)), harness.Binary(t)
	t.Run("released window", func(t *testing.T) { playEveryGame(t, released, today) })
	t.Run("released server", func(t *testing.T) { playEveryGame(t, today, released) })
	t.Run("released window at a new ante", func(t *testing.T) { showANewAnte(t, released, today) })
	t.Run("released window at a party", func(t *testing.T) { joinAParty(t, released, today) })
	t.Run("released server without dots to win", func(t *testing.T) { leaveOutDotsToWin(t, today, released) })
}

// hostTable has Ada make a table, and returns its link.
func hostTable(r *recorder, fields string) string {
	r.greet("Ada")
	r.ask("Ada", `{"type":"create",%s}`, fields)
	return r.address + "/#" + r.players["Ada"].table.Code
}

// joinAsBen seats a window at Ada's table.
func joinAsBen(r *recorder, binary, link string) *harness.Window {
	w := open(r.t, binary, r.t.TempDir(), "--join", link, "--name", "Ben", "--speed", "instant")
	r.until("Ada", func(m message) bool { return len(m.Table.Players) == 2 })
	return w
}

// playAgainstBen starts Ada's game of turns, in which Ben has seat 2 and she has the others.
// It plays until an event of some kind, and reports whether one came before the end.
func playAgainstBen(r *recorder, moveBen func(view), kind string) bool {
	r.ask("Ada", `{"type":"turn-time","seconds":600}`)
	r.ask("Ada", `{"type":"start"}`)
	for found := false; !found; {
		before := r.players["Ada"].table.View
		switch {
		case before.Over:
			return false
		case before.Turn == 2:
			moveBen(before)
		default:
			r.tell("Ada", "%s", nextMove(before))
		}
		r.until("Ada", func(m message) bool {
			found = slices.ContainsFunc(m.Events, func(e event) bool { return e.Kind == kind })
			return m.Table.View.Moves > before.Moves
		})
	}
	return true
}

// inWindow presses keys until Ada hears of a move, as a choice can take two.
func inWindow(r *recorder, w *harness.Window) func(view) {
	return func(v view) {
		w.WaitText(v.Prompt)
		harness.Eventually(r.t, "Ben's answer to: "+v.Prompt, func() bool {
			key := turnKey(w.Screen())
			moved := len(r.connection("Ada").inbox) > 0
			if key != "" && !moved {
				w.Key(key)
			}
			return moved
		})
	}
}

func playEveryGame(t *testing.T, window, server string) {
	for _, game := range []string{`"game":"lcr","options":{"rules":"wild"}`, `"game":"flying-chess"`} {
		r := newRecorder(t, server, t.TempDir())
		w := joinAsBen(r, window, hostTable(r, game))
		r.ask("Ada", `{"type":"add-seat","name":"Cleo"}`)
		playAgainstBen(r, inWindow(r, w), "won")
		wantGameKept(r, w)
	}

	const lotto = `"game":"lotto"`
	r := newRecorder(t, server, t.TempDir(), "--seed", seedWhere(t, server, lotto, benNeedsTheFirstPiece))
	w := joinAsBen(r, window, hostTable(r, lotto))
	r.ask("Ada", `{"type":"start"}`)
	waitLabel(w, "piece", strconv.Itoa(r.players["Ada"].table.View.Piece))
	harness.Eventually(t, "Ben's claim", func() bool {
		w.DoubleClick("piece") // On a busy machine the clicks can be too far apart.
		return len(r.connection("Ada").inbox) > 0
	})
	r.until("Ada", func(m message) bool { return len(m.Events) > 0 && m.Events[0].Kind == "took" })
	r.ask("Ada", `{"type":"leave"}`)
	wantGameKept(r, w)
}

// wantGameKept expects the window to show the victory, and to add the game to its history.
func wantGameKept(r *recorder, w *harness.Window) {
	r.t.Helper()
	w.WaitScreen("victory")
	harness.Eventually(r.t, "the game in the history", func() bool { return len(records(r.t, w.DataDir, "history")) == 1 })
	w.Kill()
}

// joinAParty has the window play LCR for stakes, and come along to Flying Chess and to Lotto.
func joinAParty(t *testing.T, window, server string) {
	r := newRecorder(t, server, t.TempDir())
	link := hostTable(r, `"game":"lcr","party":true`)
	w := joinAsBen(r, window, link+"-"+r.players["Ada"].table.Secret)
	r.ask("Ada", `{"type":"add-seat","name":"Cleo"}`)
	r.ask("Ada", `{"type":"stake","text":"$1"}`)
	for games, next := range []string{"flying-chess", "lotto"} {
		playAgainstBen(r, inWindow(r, w), "won")
		w.WaitScreen("victory")
		harness.Eventually(t, "the game in the history", func() bool { return len(records(t, w.DataDir, "history")) > games })
		r.ask("Ada", `{"type":"next","game":%q}`, next)
		r.ask("Ada", `{"type":"chair","name":"Ada","first":true}`) // So that Ben has seat 2 again.
	}
	r.ask("Ada", `{"type":"start"}`)
	waitLabel(w, "piece", strconv.Itoa(r.players["Ada"].table.View.Piece))
}

const dotsTable = `"game":"lcr","options":{"chips":3,"dotsToWin":true}`

// seedWhere tries seeds with no window, until a table of Ada and Ben meets a condition.
func seedWhere(t *testing.T, server, fields string, met func(*recorder) bool) string {
	t.Helper()
	for seed := range 100 {
		r := newRecorder(t, server, t.TempDir(), "--seed", strconv.Itoa(seed))
		hostTable(r, fields)
		r.greet("Ben")
		r.enter("Ben", "Ada")
		found := met(r)
		r.stop()
		if found {
			return strconv.Itoa(seed)
		}
	}
	t.Fatal("no seed gave such a game")
	return ""
}

func benNeedsTheFirstPiece(r *recorder) bool {
	r.ask("Ada", `{"type":"start"}`)
	ben := r.players["Ben"]
	return slices.Contains(ben.grid, ben.table.View.Piece)
}

func hasANewAnte(r *recorder) bool {
	r.ask("Ada", `{"type":"add-seat","name":"Cleo"}`)
	return playAgainstBen(r, func(v view) { r.send("Ben", nextMove(v)) }, "ante")
}

func showANewAnte(t *testing.T, window, server string) {
	r := newRecorder(t, server, t.TempDir(), "--seed", seedWhere(t, server, dotsTable, hasANewAnte))
	w := joinAsBen(r, window, hostTable(r, dotsTable))
	r.ask("Ada", `{"type":"add-seat","name":"Cleo"}`)
	if !playAgainstBen(r, inWindow(r, w), "ante") {
		t.Fatal("the game had no new ante")
	}
	// The release never lifts an OUT stamp, and draws no count under one.
	w.Wait("3 chips at each seat that has a count, and a pot of 9", func(s inspect.Screen) bool {
		counts := slices.Compact(numbersOn(s))
		return slices.Equal(counts, []string{"3", "9"}) && harness.HasText(s, r.players["Ada"].table.View.Prompt)
	})
}

// numbersOn are the texts that are only a number with no sign, in order of their digits.
func numbersOn(s inspect.Screen) (numbers []string) {
	for _, text := range s.Texts {
		if _, err := strconv.ParseUint(text.Text, 10, 0); err == nil {
			numbers = append(numbers, text.Text)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// leaveOutDotsToWin creates a table from a window whose last game had the rule. The release would refuse the option.
func leaveOutDotsToWin(t *testing.T, window, server string) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "settings.json"),
		`{"format":1,"setups":{"lcr":{"game":"lcr","options":{"rules":"wild","chips":4,"dotsToWin":true}}}}`)
	r := newRecorder(t, server, t.TempDir())
	w := open(t, window, dir)
	w.WaitText("Dots to win")
	click(w, "more", "open-join")
	fill(w, "address", r.address)
	click(w, "start", "options", "game-lcr")
	waitSelected(w, "wild")
	if _, offered := harness.FindControl(w.Screen(), "dotsToWin"); offered {
		t.Error("the form offers a rule that the host lacks")
	}
	click(w, "close", "create")
	w.WaitScreen("gathering")

	r.greet("Ada")
	r.ask("Ada", `{"type":"watch","table":1}`)
	if seen := r.lines[len(r.lines)-1]; !strings.Contains(seen, `"options":{"rules":"wild","chips":4}`) {
		t.Errorf("the table lacks the other options: %s", seen)
	}
}
