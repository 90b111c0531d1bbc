package flows

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/play/games"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

func TestRefusalStandsBesideItsFieldAndKeepsTheText(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Fill("name-1", "Ada")
		wantRefusals(t, w, "lcr-setup", []refusal{
			{"players", "21", "from 3 to 20", "4"},
			{"chips", "1", "Must be from 3 to 99", "3"},
			{"chips", "x", "Type a number from 3 to 99", "3"},
			{"name-2", "ADA", "This name is taken", "B"},
			{"name-3", strings.Repeat("i", 17), "At most 16", "C"},
		})
		begin(w)
	})
}

type refusal struct{ field, typed, problem, mended string }

func wantRefusals(t *testing.T, w *gametest.User, screen string, refusals []refusal) {
	t.Helper()
	for _, c := range refusals {
		w.Fill(c.field, c.typed)
		w.Click("start")
		s := w.WaitText(c.problem)
		field := control(s, c.field)
		if s.Name != screen || field.Label != c.typed || !field.Focused {
			t.Fatalf("after %q was refused: screen %s, field %+v", c.typed, s.Name, field)
		}
		if !slices.ContainsFunc(s.Texts, func(text inspect.Text) bool {
			return strings.Contains(text.Text, c.problem) && under(text.Box, field.Box)
		}) {
			t.Errorf("%q is not under %+v", c.problem, field)
		}
		w.Tidy()
		w.Fill(c.field, c.mended)
	}
	w.Key(ui.Confirm) // It ends the last name.
}

func under(text, field inspect.Box) bool {
	_, middle := harness.Centre(text)
	return middle > field.Y+field.H && middle < field.Y+2*field.H && text.X < field.X+field.W && field.X < text.X+text.W
}

func TestEveryGameHasItsHowToPlay(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		for _, game := range games.All() {
			if game.ID != lcr.ID {
				w.Click("tab-" + string(game.ID))
			}
			w.Click("how")
			for _, lesson := range w.Kit(game.ID).Lessons(w.Stage) {
				w.WaitText(lesson.Text)
			}
			w.Tidy()
			w.Click("all-rules")
			options, _ := game.ReadOptions(w.InPlay(game.ID))
			w.WaitText(string(game.Tips(options)[0].Text))
			w.Tidy()
			w.Click("close")
		}
	})
}

func TestEnterInANameOnlyEndsIt(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Fill("name-1", "Ada")
		w.Key(ui.Confirm, "s", "a", ui.Mute, ui.Confirm) // Somebody types on, as if the next name had opened.
		w.WantScreen("lcr-setup")
		if name := w.Table().Chairs[0].Name; name != "Ada" || w.Settings.Muted {
			t.Fatalf("the name is %q, and muted is %v", name, w.Settings.Muted)
		}
		begin(w)
	})
}

func TestJustMeAndBotsIsOnePressEachWay(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		for _, want := range []string{" easy easy easy", "   "} {
			w.Click("just-me")
			var levels []string
			for _, chair := range w.Table().Chairs {
				levels = append(levels, string(chair.Bot))
			}
			if got := strings.Join(levels, " "); got != want {
				t.Fatalf("the levels are %q, want %q", got, want)
			}
		}
	})
}

func TestTheKeysPickAChestAndEveryGameOpensWithFourChairs(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		for _, screen := range []string{"flying-chess-setup", "lotto-setup", "lcr-setup"} {
			w.Click("games")
			w.Key(ui.Left, ui.Confirm)
			w.WaitScreen(screen)
			w.WaitLabel("players", "4")
		}
	})
}

func TestLettersOutlastTheClearingKeysOfTheirFrame(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Click("name-1")
		w.Key(ui.End)
		w.TypeWith("G", ui.SelectAll, ui.Erase)
		w.Type("ran")
		w.WaitLabel("name-1", "Gran")
		w.Key(ui.SelectAll)
		w.TypeWith("Jo", ui.Erase)
		w.WaitLabel("name-1", "Jo")
		w.TypeWith("ex", ui.Erase) // With nothing selected it mends a slip.
		w.WaitLabel("name-1", "Joe")
	})
}

func TestACrowdsNamesGoToTheirOwnChairsAndAreShownWhole(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Size.X, w.Size.Y = 1280, 720
		w.Pass(0)
		w.Fill("players", "11")
		for i, name := range []string{"Grandpa Joe", "Christopher"} {
			w.Click("name-" + strconv.Itoa(7+2*i))
			w.Key(ui.SelectAll)
			w.TypeWith(name, ui.Next)
		}
		w.Click("name-10")
		w.TypeWith("Zoe", ui.SelectAll)
		w.Click("games")
		if chairs := w.Table().Chairs; chairs[8].Name != "Christopher" || chairs[9].Name != "Zoe" {
			t.Errorf("chairs 9 and 10 have %s and %s", chairs[8].Name, chairs[9].Name)
		}
		for _, whole := range []string{"Grandpa Joe", "Christopher"} {
			w.WantText(whole)
		}
		if w.Shows("2–4 players") {
			t.Error("Flying Chess is said to be for only four")
		}
		w.Tidy()
	})
}
