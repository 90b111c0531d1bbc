package flows

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

func TestWholeGameByKeyboard(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		tabTo(t, w, "players")
		w.Key(ui.Down)
		tabTo(t, w, "house-rules")
		w.Key(ui.Confirm)
		w.WaitScreen("house-rules")
		tabTo(t, w, "classic")
		w.Key(ui.Space, ui.Back)
		w.WaitScreen("lcr-setup")
		tabTo(t, w, "name-1")
		w.Type("Ada")
		w.Key(ui.Confirm)
		begin(w)
		w.WaitText("Ada to roll 3 dice")
		w.Key(ui.Space)
		w.WaitText("Hopper to roll")

		w.Key(ui.Back)
		w.WaitScreen("paused")
		w.Key(ui.Confirm)
		w.WaitText("Hopper to roll")
		w.Key(ui.Back)
		tabTo(t, w, "restart")
		w.Key(ui.Confirm)
		w.WaitText("Restart?")
		w.Key(ui.Confirm)
		wantFreshTable(t, w.WaitText("Ada to roll 3 dice"), 3)

		wantReplayAgrees(t, w, untilVictory(w, func() { w.Key(ui.Space) }))
		if _, r := history(t, w); lcr.RulesOf(r.Options) != "classic" ||
			!slices.Equal(r.Players, []string{"Ada", "Hopper", "Hoot"}) {
			t.Errorf("the set-up was recorded as %q, %+v", r.Players, r.Options)
		}
		w.Key(ui.Back)
		w.WaitLabel("name-1", "Ada")
		tabTo(t, w, "quit")
		w.Key(ui.Confirm)
		w.WaitExit()
	})
}

func TestWholeGameByMouse(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Click("how", "close", "players-less", "chips-more", "chips-less",
			"house-rules", "last-seat", "close", "start", "roll", "pause", "resume")
		w.WaitText("Hopper to roll")
		w.Click("pause", "restart", "no", "resume")
		w.WaitText("Hopper to roll")
		w.Click("pause", "restart", "yes")
		wantFreshTable(t, w.WaitText("Rusty to roll 3 dice"), 3)

		wantReplayAgrees(t, w, untilVictory(w, func() { w.Click("roll") }))
		if _, r := history(t, w); lcr.RulesOf(r.Options) != "last-seat" || r.Options.Number(lcr.ChipsKey) != 3 {
			t.Errorf("the options were recorded as %+v", r.Options)
		}
		w.Click("again")
		wantFreshTable(t, w.WaitText("Hopper to roll 3 dice"), 3) // The first roll moves round.
		w.Click("roll", "pause", "quit")
		w.WaitExit()
	})
}

func wantFreshTable(t *testing.T, s inspect.Screen, players int) {
	t.Helper()
	counts := map[string]int{}
	for _, text := range s.Texts {
		counts[text.Text]++
	}
	if counts["3"] != players || counts["0"] != 1 {
		t.Errorf("want %d seats of 3 chips and an empty pot, got %v", players, counts)
	}
}

func wantReplayAgrees(t *testing.T, w *gametest.User, victory inspect.Screen) {
	t.Helper()
	path, r := history(t, w)
	var end struct {
		Prompt    string
		Standings []rules.Place
	}
	must(t, json.Unmarshal(replayJSON(t, path), &end))
	if !harness.HasText(victory, end.Prompt) {
		t.Errorf("the replay ends in %q, but the victory shows %+v", end.Prompt, victory.Texts)
	}
	w.Click("standings")
	standings := w.WaitScreen("standings")
	w.Click("close")
	w.WaitScreen("victory")
	want := []string{end.Prompt}
	for _, place := range end.Standings {
		want = append(want, place.Note, place.Name)
	}
	for _, text := range standings.Texts {
		if len(want) > 0 && text.Text == want[0] {
			want = want[1:]
		}
	}
	if len(want) > 0 || len(end.Standings) != len(r.Players) {
		t.Errorf("the replay ends in %+v, but the screen shows %+v", end, standings.Texts)
	}
}

func TestSameSeedGivesSameGameAtAnySpeed(t *testing.T) {
	t.Parallel()
	for _, speed := range []string{"instant", "fast"} {
		t.Run(speed, func(t *testing.T) {
			flow(t, func(t *testing.T) {
				w := open(t, speed, gametest.Options{})
				begin(w)
				w.Key(ui.AutoRoll)
				w.WaitScreen("victory")
				wantSeedsGame(t, w)
			})
		})
	}
}

func TestSkipToResultPlaysTheBotsGameOut(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "normal", gametest.Options{})
		begin(w)
		if _, offered := harness.FindControl(w.Screen(), "result"); offered {
			t.Error("Skip to result is offered while people play")
		}
		w.Click("pause", "menu")
		seatBots(w)
		begin(w)
		w.Click("result")
		w.WaitScreen("victory")
		wantSeedsGame(t, w)
	})
}

func TestHistoryFailureIsToldAndPlayGoesOn(t *testing.T) {
	flow(t, func(t *testing.T) {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "history"), nil, 0o600))
		w := open(t, "instant", gametest.Options{DataDir: dir})
		begin(w)
		untilVictory(w, func() { w.Key(ui.Space) })
		w.WaitText("Play goes on, and LCR will keep trying.")
		w.Click("again", "roll")
		w.WaitText("Hoot to roll")
	})
}
