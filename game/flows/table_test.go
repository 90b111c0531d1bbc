package flows

import (
	"encoding/json"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// continued opens a window on a saved game of four, some way into it, and returns its sentences so far.
func continued(t *testing.T, set lcr.RuleSet, reached func(*rules.Overview) bool) (*gametest.User, []string) {
	t.Helper()
	players := []table.Player{{Name: "Ada"}, {Name: "Ben"}, {Name: "Cy"}, {Name: "Di"}}
	setup := table.Setup{Game: lcr.ID, Players: players, Options: lcr.Options(set, 3)}
	game, err := table.New(setup, table.NewDice(new(uint64(1))))
	must(t, err)
	var sentences []string
	for !reached(game.View().Common()) {
		update, err := game.PlayTurn()
		must(t, err)
		for _, event := range update.Events {
			if event.Text != "" {
				sentences = append(sentences, event.OnScreen())
			}
		}
	}
	saved, err := json.Marshal(game.Record())
	must(t, err)
	w := open(t, "instant", gametest.Options{DataDir: folderWith(t, map[string]string{lcrSave: string(saved)})})
	w.Click("continue")
	w.WaitText(strings.TrimSuffix(game.View().Common().Prompt, "."))
	return w, sentences
}

func afterMoves(moves int) func(*rules.Overview) bool {
	return func(view *rules.Overview) bool { return view.Moves == moves }
}

// chairs finds where each name stands.
func chairs(s inspect.Screen, names []string) map[string]image.Point {
	places := map[string]image.Point{}
	for _, text := range s.Texts {
		if slices.Contains(names, text.Text) {
			places[text.Text] = image.Pt(harness.Centre(text.Box))
		}
	}
	return places
}

func TestGamesInARowKeepTheChairsAndEndAutoRoll(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		names := []string{"Rusty", "Hopper", "Hoot", "Misty"}
		begin(w)
		first := chairs(w.Screen(), names)
		if len(first) != len(names) {
			t.Fatalf("the table shows only %v", first)
		}
		for games, starter := range names[1:] {
			w.Key(ui.AutoRoll)
			w.WaitScreen("victory")
			w.WaitText(starter + " starts")
			w.Click("standings")
			if wins := winsShown(w.WaitScreen("standings")); wins != games+1 {
				t.Errorf("the standings show %d wins after %d games", wins, games+1)
			}
			w.Click("close", "again")
			s := w.WaitText(starter + " to roll 3 dice")
			if _, on := harness.FindControl(s, "auto"); on {
				t.Error("Auto-roll stayed on into the next game")
			}
			if now := chairs(s, names); !maps.Equal(now, first) {
				t.Errorf("the chairs moved from %v to %v", first, now)
			}
		}
	})
}

func winsShown(s inspect.Screen) (total int) {
	for _, text := range s.Texts {
		count, _, found := strings.Cut(text.Text, " win")
		if wins, err := strconv.Atoi(count); found && err == nil {
			total += wins
		}
	}
	return total
}

func TestMovesAreListedNewestFirstAfterContinue(t *testing.T) {
	flow(t, func(t *testing.T) {
		w, sentences := continued(t, lcr.Classic, afterMoves(12))
		w.Click("moves")
		newest := w.WaitScreen("moves")
		w.Tidy()
		pages := []inspect.Screen{newest}
		for !control(w.Screen(), "moves-next").Disabled {
			w.Click("moves-next")
			pages = append(pages, w.Screen())
		}
		if !harness.HasText(newest, sentences[len(sentences)-1]) || !harness.HasText(w.Screen(), sentences[0]) {
			t.Errorf("the list does not run from the newest to the oldest: %+v", pages)
		}
		for _, sentence := range sentences {
			if !slices.ContainsFunc(pages, func(s inspect.Screen) bool { return harness.HasText(s, sentence) }) {
				t.Errorf("the list lacks %q", sentence)
			}
		}
	})
}

func TestAWildSaysHowToTakeAndTheMenuHasTheSwitches(t *testing.T) {
	flow(t, func(t *testing.T) {
		w, _ := continued(t, lcr.Wild, func(view *rules.Overview) bool { return len(view.Choices) == 3 })
		w.WaitText("Click a rival, or press 1, 2 or 3")
		w.Tidy()

		w.Click("restart")
		w.WaitText("will be lost")
		w.Click("no", "pause", "how", "close", "odds", "auto")
		w.Tidy()
		w.Click("resume")
		w.Wait("the meter", func(s inspect.Screen) bool { return percents(s) != "" })
		w.WaitLabel("auto", "Stop Auto-roll")
		w.Click("auto", "pause", "pause-more")
		w.WaitLabel("auto", "Off")
	})
}
