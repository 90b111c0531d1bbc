package flows

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join("..", "..", "testdata", name))
	must(t, err)
	return path
}

func waitMove(w *gametest.User, at, of int) inspect.Screen {
	want := fmt.Sprintf("%d of %d", at, of)
	return w.Wait("move "+want, func(s inspect.Screen) bool {
		return slices.ContainsFunc(s.Texts, func(text inspect.Text) bool { return text.Text == want })
	})
}

func TestHistoryListsWatchesAndDeletes(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		_, moves := script(t)
		w.Click("more", "history")
		w.WaitText("No finished games yet")
		w.Click("back")
		begin(w)
		w.Key(ui.AutoRoll)
		winner := winnerOf(w)
		path, _ := history(t, w)
		w.Click("menu")
		w.Click("more", "history")
		w.WaitText(winner + " won")

		w.Click("watch-1")
		waitMove(w, len(moves), len(moves))
		w.WaitText(winner + " is the last with chips")
		w.Click("step-back")
		waitMove(w, len(moves)-1, len(moves))
		w.Key(ui.Left, ui.Left, ui.Right)
		waitMove(w, len(moves)-2, len(moves))
		bar := w.WaitControl("scrubber").Box
		w.ClickAt(geom.Pt(float64(bar.X+2), float64(bar.Y+bar.H/2)))
		wantFreshTable(t, waitMove(w, 0, len(moves)), 4)
		w.Click("step")
		waitMove(w, 1, len(moves))
		w.Click("chart-1")
		w.Wait("the chart", func(s inspect.Screen) bool {
			return control(s, "chart-1").Selected && harness.HasText(s, "Misty")
		})
		w.Click("play")
		waitMove(w, len(moves), len(moves))

		w.Click("back", "delete-1", "no")
		history(t, w)
		w.Click("delete-1", "yes")
		w.WaitText("No finished games yet")
		if _, err := os.Stat(path); err == nil {
			t.Error("the record is still there")
		}
	})
}

func TestWatchOpensEveryGame(t *testing.T) {
	t.Parallel()
	for name, moves := range map[string]int{"format1.json": 6, "flying-chess.json": 6, "lotto.json": 22} {
		t.Run(name, func(t *testing.T) {
			flow(t, func(t *testing.T) {
				w := start(t, "watch", sample(t, name), "--speed", "instant")
				if first := w.Screen().Name; first != "loading" && first != "replay" {
					t.Errorf("the first screen is %q", first)
				}
				waitMove(w, moves, moves)
				w.WaitText("Ada")
				w.Tidy()
				w.Key(ui.Left)
				waitMove(w, moves-1, moves)
				w.Tidy()
				w.Key(ui.Back)
				w.WaitControl("more")
			})
		})
	}
}

func TestRematchesRotateAndAreCounted(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		begin(w)
		w.Key(ui.AutoRoll)
		w.WaitText("Hopper starts")
		w.Click("again")
		w.WaitText("Hopper to roll")
		w.Key(ui.AutoRoll) // Auto-roll ends with its game.
		w.WaitText("Hoot starts")
		w.Click("standings")
		wins := 0
		for _, text := range w.WaitScreen("standings").Texts {
			wins += map[string]int{"1 win": 1, "2 wins": 2}[text.Text]
		}
		if wins != 2 {
			t.Errorf("the standings count %d wins in two games", wins)
		}
		w.Tidy()
		w.Click("close", "menu")
		w.Click("more", "statistics", "people")
		var games []string
		texts := w.WaitText("Misty").Texts
		for i, text := range texts {
			if slices.Contains([]string{"Rusty", "Hopper", "Hoot", "Misty"}, text.Text) { // A row draws its games, wins and name last.
				games = append(games, texts[i-2].Text)
			}
		}
		if fmt.Sprint(games) != "[2 2 2 2]" {
			t.Errorf("want two games for each of four players: %+v", texts)
		}

		paths, err := filepath.Glob(filepath.Join(w.DataDir, "history", "*.json"))
		must(t, err)
		thrown := 0
		for _, path := range paths {
			for _, roll := range readRecord(t, "", path).Moves {
				thrown += len(roll)
			}
		}
		w.Click("fair-dice")
		w.WaitText(fmt.Sprint(thrown, " thrown"))
	})
}
