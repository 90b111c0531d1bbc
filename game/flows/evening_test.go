package flows

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/files/store"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// tally is an evening worked out by hand: the wins, and the nets in whole dollars.
type tally struct{ wins, nets map[string]int }

// finish plays the game on the table to its victory, and counts it. Everyone has paid some dollars.
func (c tally) finish(w *gametest.User, players, each int) {
	w.WaitScreen("lcr")
	w.Key(ui.AutoRoll)
	winner := winnerOf(w)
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
	out := command(t, "stats", "--json", "--data-dir", dir)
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
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		score := tally{map[string]int{}, map[string]int{}}
		w.Click("house-rules")
		w.Fill("stake", "lots")
		w.Click("close")
		w.WaitText("Type an amount in digits")
		w.Fill("stake", "3")
		w.Fill("unit-word", "toffee")
		w.WaitText("For 3 × toffee a chip.")
		w.Fill("stake", "1 sweet")
		w.WaitText("For 1 sweet a chip.")
		w.Click("unit-1")
		w.Click("close", "start")
		w.WaitText("For $1 a chip.")
		score.finish(w, 4, 3)
		w.Click("again")
		score.finish(w, 4, 3)

		w.Click("menu", "players-more", "start", "roll", "restart")
		w.WaitText("for nothing")
		w.Click("no", "pause", "menu", "house-rules")
		w.Fill("stake", "2 sweets")
		w.WaitText("the unit stays")
		w.Fill("stake", "2")
		w.Click("close")
		w.Wait("the new stake to be stored", func(inspect.Screen) bool {
			stored, _, _ := store.New(w.DataDir).Ledger(time.Now())
			return stored.Stake.Worth == 200
		})
		w.Kill()

		w = open(t, "instant", gametest.Options{DataDir: w.DataDir})
		w.Click("continue")
		w.WaitText("For $1 a chip.")
		score.finish(w, 5, 3)
		w.Click("again")
		score.finish(w, 5, 6)
		w.Click("tonight")
		w.WaitText("4 games")
		w.Tidy()
		w.Click("settle")
		score.wantSettledBy(t, w.WaitScreen("settling"))
		w.Tidy()
		waitHistory(w, 4)
		score.wantInStats(t, w.DataDir)

		w.Click("score", "end-evening", "yes")
		w.WaitScreen("finale")
		w.Watch(2 * time.Second) // The champion is named on landing.
		finale := w.Screen()
		most := slices.Max(slices.Collect(maps.Values(score.wins)))
		for name := range score.nets {
			tagged := slices.ContainsFunc(finale.Texts, func(text inspect.Text) bool { return text.Text == name })
			crowned := slices.ContainsFunc(finale.Texts, func(text inspect.Text) bool {
				return strings.Contains(text.Text, name) && strings.HasSuffix(text.Text, "the evening!")
			})
			if !tagged || crowned != (score.wins[name] == most) {
				t.Errorf("%s attends: %v, and is crowned: %v, with the wins %v", name, tagged, crowned, score.wins)
			}
		}
		w.Click("settle")
		score.wantSettledBy(t, w.WaitScreen("settling"))

		w.Click("close", "again")
		w.WaitScreen("lcr")
		w.Key(ui.AutoRoll)
		w.Click("tonight")
		if next := w.WaitText("1 game"); !harness.HasText(next, "$") {
			t.Errorf("the next evening has lost its stake: %+v", next.Texts)
		}
		w.Click("close", "menu", "more", "history", "delete-1", "yes", "back", "more", "statistics")
		if book := w.WaitText("The picture"); harness.HasText(book, "In the lead") {
			t.Errorf("the book still has the evening of the deleted game: %+v", book.Texts)
		}
	})
}

func TestAFullPageOfPaymentsLeadsToTheRest(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Click("house-rules")
		w.Fill("stake", "$1")
		w.Click("close")
		w.Fill("players", "12")
		w.Click("start")
		w.WaitScreen("lcr")
		w.Key(ui.AutoRoll)
		w.WaitScreen("victory")
		w.Click("tonight", "settle")
		w.WaitText("2 more payments")
		w.Tidy()
		w.Click("more-payments")
		w.WaitControl("paid-11")
	})
}
