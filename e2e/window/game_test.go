package window

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
)

func TestWholeGameByKeyboard(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	tabTo(t, w, "players")
	w.Key("Down")
	tabTo(t, w, "house-rules")
	w.Key("Return")
	w.WaitScreen("house-rules")
	tabTo(t, w, "classic")
	w.Key("space", "Escape")
	w.WaitScreen("lcr-setup")
	tabTo(t, w, "name-1")
	w.Type("Ada")
	begin(w)
	w.WaitText("Ada to roll 3 dice.")
	w.Key("space")
	w.WaitText("Hopper to roll")

	w.Key("Escape")
	w.WaitScreen("paused")
	w.Key("Return")
	w.WaitText("Hopper to roll")
	w.Key("Escape")
	tabTo(t, w, "restart")
	w.Key("Return")
	w.WaitText("Restart?")
	w.Key("Return")
	wantFreshTable(t, w.WaitText("Ada to roll 3 dice."), 3)

	wantReplayAgrees(t, w, untilVictory(t, w, func() { w.Key("space") }))
	if _, r := history(t, w); lcr.RulesOf(r.Options) != "classic" ||
		!slices.Equal(r.Players, []string{"Ada", "Hopper", "Hoot"}) {
		t.Errorf("the set-up was recorded as %q, %+v", r.Players, r.Options)
	}
	w.Key("Escape")
	waitLabel(w, "name-1", "Ada")
	tabTo(t, w, "quit")
	w.Key("Return")
	wantCleanExit(t, w)
}

func TestWholeGameByMouse(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	for _, id := range []string{"how", "close", "players-less", "chips-more", "chips-less",
		"house-rules", "last-seat", "close", "start", "roll", "pause", "resume"} {
		w.Click(id)
	}
	w.WaitText("Hopper to roll")
	for _, id := range []string{"pause", "restart", "no", "resume"} {
		w.Click(id)
	}
	w.WaitText("Hopper to roll")
	for _, id := range []string{"pause", "restart", "yes"} {
		w.Click(id)
	}
	wantFreshTable(t, w.WaitText("Rusty to roll 3 dice."), 3)

	wantReplayAgrees(t, w, untilVictory(t, w, func() { w.Click("roll") }))
	if _, r := history(t, w); lcr.RulesOf(r.Options) != "last-seat" || r.Options.Number(lcr.ChipsKey) != 3 {
		t.Errorf("the options were recorded as %+v", r.Options)
	}
	w.Click("again")
	wantFreshTable(t, w.WaitText("Hopper to roll 3 dice."), 3) // The first roll moves round.
	for _, id := range []string{"roll", "pause", "quit"} {
		w.Click(id)
	}
	wantCleanExit(t, w)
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

func wantReplayAgrees(t *testing.T, w *harness.Window, victory inspect.Screen) {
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
			w := open(t, speed, harness.Options{})
			begin(w)
			w.Key("a")
			w.WaitScreen("victory")
			wantSeedsGame(t, w)
		})
	}
}

func TestSkipToResultPlaysTheBotsGameOut(t *testing.T) {
	t.Parallel()
	w := open(t, "normal", harness.Options{})
	begin(w)
	if _, offered := harness.FindControl(w.Screen(), "result"); offered {
		t.Error("Skip to result is offered while people play")
	}
	w.Click("pause")
	w.Click("menu")
	seatBots(w)
	begin(w)
	w.Click("result")
	w.WaitScreen("victory")
	wantSeedsGame(t, w)
}

func TestHistoryFailureIsToldAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "history"), nil, 0o600))
	w := open(t, "instant", harness.Options{DataDir: dir})
	begin(w)
	untilVictory(t, w, func() { w.Key("space") })
	w.WaitText("Play goes on.")
	w.Click("again")
	w.Click("roll")
	w.WaitText("Hoot to roll")
}
