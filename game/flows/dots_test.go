package flows

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lenient"
)

// dotsSeed gives four players a short game of dots to win, with an ante while somebody is out.
const dotsSeed = 12953

func dotsTable(t *testing.T) *table.Table {
	t.Helper()
	options := lcr.Game().Defaults().With(lcr.DotsKey, lenient.Switch(true))
	setup := table.Setup{Game: lcr.ID, Players: newcomers(4), Options: options}
	game, err := table.New(setup, table.NewDice(new(uint64(dotsSeed))))
	must(t, err)
	return game
}

// untilAnte plays up to the first new ante. It gives the position before that move, and the ante's sentence.
func untilAnte(t *testing.T, game *table.Table) (before *lcr.View, sentence string) {
	t.Helper()
	for {
		before = game.View().(*lcr.View)
		update, err := game.PlayTurn()
		must(t, err)
		if last := update.Events[len(update.Events)-1]; last.Kind == lcr.Anted {
			return before, last.Text
		}
	}
}

// countsOnShow reads the pot, which is lowest, and then the seats' chips from left to right.
func countsOnShow(s inspect.Screen) (counts []string) {
	numbers := slices.DeleteFunc(slices.Clone(s.Texts), func(text inspect.Text) bool {
		_, err := strconv.ParseUint(text.Text, 10, 0)
		return err != nil
	})
	if len(numbers) == 0 {
		return nil
	}
	slices.SortFunc(numbers, func(a, b inspect.Text) int { return cmp.Compare(b.Y, a.Y) })
	slices.SortFunc(numbers[1:], func(a, b inspect.Text) int { return cmp.Compare(a.X, b.X) })
	for _, number := range numbers {
		counts = append(counts, number.Text)
	}
	return counts
}

// waitTable waits for a position: its pot, and the chips of just those seats that hold any.
func waitTable(w *gametest.User, view *lcr.View) inspect.Screen {
	want := []string{strconv.Itoa(view.Pot)}
	for _, seat := range view.Seats {
		if seat.Chips > 0 {
			want = append(want, strconv.Itoa(seat.Chips))
		}
	}
	return w.Wait("the pot and chips "+strings.Join(want, " "), func(s inspect.Screen) bool {
		return slices.Equal(countsOnShow(s), want)
	})
}

func TestWholeGameOfDotsToWin(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := start(t, "--seed", strconv.Itoa(dotsSeed), "--speed", "instant")
		w.Click("house-rules", "dotsToWin")
		w.Wait("the switch on", func(s inspect.Screen) bool { return control(s, "dotsToWin").Selected })
		w.WaitText("Knockout now plays as Last seat")
		w.Tidy()
		w.Click("close")
		if s := w.WaitText("needs dots to win"); harness.HasText(s, "with chips wins") {
			t.Errorf("the instructions contradict the rule: %+v", s.Texts)
		}
		begin(w)
		w.Key(ui.Odds)
		game := dotsTable(t)
		told, antes := 0, 0
		for !game.Status().Over {
			view := game.View().(*lcr.View)
			w.WaitText(strings.TrimSuffix(view.Prompt, "."))
			s := waitTable(w, view)
			if harness.HasText(s, "has chips, and needs") != view.NeedsDots {
				t.Fatalf("needsDots is %v, but the screen has %+v", view.NeedsDots, s.Texts)
			}
			if view.NeedsDots {
				told++
				w.Tidy()
			}
			if view.Antes > 1+antes {
				antes++
				w.WaitText("Everyone is back in!")
				w.Wait("four chances", func(s inspect.Screen) bool { return strings.Count(percents(s), "%") == 4 })
				w.Tidy()
			}
			w.Key(ui.Space)
			step(t, game, table.Roll)
		}
		if told == 0 || antes == 0 {
			t.Fatalf("the seed's game has %d last holders and %d new antes", told, antes)
		}
		wantReplayAgrees(t, w, w.WaitScreen("victory"))
		if _, r := history(t, w); !r.Options.On(lcr.DotsKey) || !slices.Equal(r.Moves, game.Record().Moves) {
			t.Errorf("the history has %v and the moves %q, want %q", r.Options, r.Moves, game.Record().Moves)
		}
		w.Click("menu")
		w.Click("more", "history")
		w.WaitText("Dots to win")
		w.Tidy()
	})
}

func encode(t *testing.T, r record.Record) string {
	t.Helper()
	text, err := record.Encode(r)
	must(t, err)
	return string(text)
}

func TestContinuedDotsGameWaitsForAPersonWhoIsOut(t *testing.T) {
	flow(t, func(t *testing.T) {
		game := dotsTable(t)
		before, _ := untilAnte(t, game)
		save := game.Record()
		save.Moves = save.Moves[:len(save.Moves)-1]
		for i, seat := range before.Seats {
			if !seat.Out {
				save.Bots = append(save.Bots, rules.SeatAt(i))
			}
		}
		dir := folderWith(t, map[string]string{lcrSave: encode(t, save)})
		w := open(t, "slow", gametest.Options{DataDir: dir})
		w.Click("continue")
		if _, offered := harness.FindControl(waitTable(w, before), "result"); offered {
			t.Error("Skip to result is offered, though an ante would bring a person back in")
		}
	})
}

func TestReplayAnimatesAnAnteAndStepsBackOverIt(t *testing.T) {
	flow(t, func(t *testing.T) {
		game := dotsTable(t)
		before, sentence := untilAnte(t, game)
		after := game.View().(*lcr.View)
		dir := folderWith(t, map[string]string{"ante.json": encode(t, game.Record())})
		w := start(t, "watch", filepath.Join(dir, "ante.json"), "--speed", "instant")
		waitMove(w, after.Moves, after.Moves)
		waitTable(w, after)
		w.Key(ui.Left)
		waitTable(w, before)

		w.Key(ui.Faster) // From instant to slow.
		w.Key(ui.Right)
		w.WaitText(sentence)
		w.Wait("the new ante, with the pot and no chips yet", func(s inspect.Screen) bool {
			return slices.Equal(countsOnShow(s), []string{strconv.Itoa(after.Pot)}) &&
				harness.HasText(s, sentence)
		})
		waitTable(w, after)
		w.WaitText(sentence)
		w.Tidy()
	})
}
