package window

import (
	"encoding/json"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/files/store"
	"lcr/internal/screen/inspect"
)

// tally is an evening worked out by hand: the wins, and the nets in whole dollars.
type tally struct{ wins, nets map[string]int }

// finish plays the game on the table to its victory, and counts it. Everyone has paid some dollars.
func (c tally) finish(w *harness.Window, players, each int) {
	w.WaitScreen("lcr")
	w.Key("a")
	winner := strings.Fields(w.WaitScreen("victory").Texts[0].Text)[0]
	w.WaitText(fmt.Sprintf("%s takes $%d.", winner, players*each))
	for _, player := range newcomers(players) {
		c.nets[player.Name] -= each
	}
	c.wins[winner]++
	c.nets[winner] += players * each
}

func (c tally) wantSettledBy(t *testing.T, s inspect.Screen) {
	t.Helper()
	got := map[string]int{}
	for _, text := range s.Texts {
		var from, to string
		var dollars int
		if _, err := fmt.Sscanf(text.Text, "%s pays %s $%d.", &from, &to, &dollars); err == nil {
			got[from] -= dollars
			got[to] += dollars
		}
	}
	for name, net := range c.nets {
		if got[name] != net {
			t.Errorf("the payments on %s come to %v, want %v", s.Name, got, c.nets)
		}
	}
}

func (c tally) wantInStats(t *testing.T, dir string) {
	t.Helper()
	out, err := exec.Command(harness.Binary(t), "stats", "--json", "--data-dir", dir).Output()
	must(t, err)
	var stats struct {
		Tonight []struct {
			Name      string
			Wins, Net int
		}
	}
	must(t, json.Unmarshal(out, &stats))
	if len(stats.Tonight) != len(c.nets) {
		t.Fatalf("tonight has %+v, want %v", stats.Tonight, c.nets)
	}
	for _, got := range stats.Tonight {
		if got.Wins != c.wins[got.Name] || got.Net != 100*c.nets[got.Name] {
			t.Errorf("tonight has %+v, want wins %v and nets %v", got, c.wins, c.nets)
		}
	}
}

func TestAnEveningForStakesOutlastsAnArrivalAndAKill(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	score := tally{map[string]int{}, map[string]int{}}
	w.Click("house-rules")
	fill(w, "stake", "lots")
	w.Click("close")
	w.WaitText("Type an amount in digits")
	fill(w, "stake", "3")
	fill(w, "unit-word", "toffee")
	w.WaitText("For 3 × toffee a chip.")
	fill(w, "stake", "1 sweet")
	w.WaitText("For 1 sweet a chip.")
	w.Click("unit-1")
	click(w, "close", "start")
	w.WaitText("For $1 a chip.")
	score.finish(w, 4, 3)
	w.Click("again")
	score.finish(w, 4, 3)

	click(w, "menu", "players-more", "start", "roll", "restart")
	w.WaitText("for nothing")
	click(w, "no", "pause", "menu", "house-rules")
	fill(w, "stake", "2 sweets")
	w.WaitText("the unit stays")
	fill(w, "stake", "2")
	w.Click("close")
	harness.Eventually(t, "the new stake to be stored", func() bool {
		evening, _ := store.New(w.DataDir).Evening(time.Now())
		return evening.Stake.Worth == 200
	})
	w.Kill()

	w = open(t, "instant", harness.Options{DataDir: w.DataDir})
	w.Click("continue")
	w.WaitText("For $1 a chip.")
	score.finish(w, 5, 3)
	w.Click("again")
	score.finish(w, 5, 6)
	w.Click("tonight")
	score.wantSettledBy(t, w.WaitText("4 games"))
	w.Tidy()
	harness.Eventually(t, "four records", func() bool {
		paths, _ := filepath.Glob(filepath.Join(w.DataDir, "history", "*.json"))
		return len(paths) == 4
	})
	score.wantInStats(t, w.DataDir)

	click(w, "end-evening", "yes")
	crowning := w.WaitScreen("crowning")
	score.wantSettledBy(t, crowning)
	most := slices.Max(slices.Collect(maps.Values(score.wins)))
	for name := range score.nets {
		tagged := slices.ContainsFunc(crowning.Texts, func(text inspect.Text) bool { return text.Text == name })
		if tagged != (score.wins[name] == most) {
			t.Errorf("%s is crowned: %v, with the wins %v", name, tagged, score.wins)
		}
	}

	click(w, "close", "again")
	w.WaitScreen("lcr")
	w.Key("a")
	w.Click("tonight")
	if next := w.WaitText("1 game"); harness.HasText(next, "$") {
		t.Errorf("the next evening is still for stakes: %+v", next.Texts)
	}
	click(w, "close", "menu", "more", "history", "delete-1", "yes", "back", "more", "statistics")
	w.WaitText("Latest evening")
}
