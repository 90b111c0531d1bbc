package flows

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// wildSeed gives five players a short game of wild, with several takes.
const wildSeed = 22

func TestWholeWildGameByClickAndKey(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := start(t, "--seed", strconv.Itoa(wildSeed), "--speed", "instant")
		w.Click("players-more")
		w.Click("house-rules", "wild", "close")
		wantRefusals(t, w, "lcr-setup", []refusal{{"chips", "11", "from 3 to 10", "3"}})
		w.WaitScreen("lcr") // Enter in a number starts the game.
		setup := table.Setup{Game: lcr.ID, Players: newcomers(5), Options: lcr.Options(lcr.Wild, 3)}
		game, err := table.New(setup, table.NewDice(new(uint64(wildSeed))))
		must(t, err)
		takes := 0
		for !game.Status().Over {
			w.Wait(fmt.Sprint("the position after ", game.Moves()), func(s inspect.Screen) bool { return shows(s, game) })
			w.Tidy()
			choices := game.View().Common().Choices
			if len(choices) == 0 {
				w.Key(ui.Space)
				step(t, game, table.Roll)
				continue
			}
			last := choices[len(choices)-1]
			takes++
			if takes%2 == 0 {
				w.Key(ui.Action(strconv.Itoa(len(choices))))
			} else {
				w.Click(fmt.Sprint("choice-", len(choices)))
			}
			step(t, game, last.Move)
		}
		wantReplayAgrees(t, w, w.WaitScreen("victory"))
		if _, r := history(t, w); takes < 4 || !slices.Equal(r.Moves, game.Record().Moves) {
			t.Errorf("after %d takes the moves were %q, want %q", takes, r.Moves, game.Record().Moves)
		}
	})
}

func TestATakeAsksFromWhomAndTheArrowsStayWithTheMove(t *testing.T) {
	flow(t, func(t *testing.T) {
		w, _ := continued(t, lcr.Wild, func(view *rules.Overview) bool { return len(view.Choices) == 3 })
		wantFocus := func(id string) {
			t.Helper()
			w.Wait("the focus on "+id, func(s inspect.Screen) bool { return control(s, id).Focused })
		}
		w.WaitText(". From whom?")
		w.Key(ui.Left)
		wantFocus("choice-3")
		w.Key(ui.Right)
		wantFocus("choice-1")
		for w.Offers("choice-1") {
			w.Key(ui.Right, ui.Confirm)
			w.Watch(time.Second)
		}
		wantFocus("roll")
		w.Key(ui.Right)
		wantFocus("roll")
		w.Key(ui.Next)
		wantFocus("pause")
	})
}
