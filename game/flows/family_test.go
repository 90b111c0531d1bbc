package flows

import (
	"image"
	"slices"
	"strconv"
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/game/room"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// nearlyALine is a saved family game in which LYNN and MAX, who have the same grid, lack only 41 for a line.
func nearlyALine(goal lotto.Goal) string {
	return `{"format": 3, "game": "lotto", "players": ["LYNN", "MAX", "BO"], "options": {"rules": "family", "goal": "` + string(goal) + `",
	"grids": [[[1, 11, 21, 31, 41], [2, 12, 52, 62, 72], [3, 23, 53, 63, 83]],
	[[1, 11, 21, 31, 41], [2, 12, 52, 62, 72], [3, 23, 53, 63, 83]],
	[[4, 14, 24, 34, 41], [5, 15, 52, 62, 72], [6, 25, 53, 63, 83]]]},
	"moves": ["call:1", "call:11", "call:21", "call:31"]}`
}

func calls(w *gametest.User) *lotto.View {
	return w.Scene.(*room.Room).Session().View.(*lotto.View)
}

// familyByHand starts the default party's game, with calls made by a press.
func familyByHand(t *testing.T, args ...string) *gametest.User {
	t.Helper()
	w := openLotto(t, nil, "Ada", args...)
	w.Click("house-rules", "press", "close")
	w.Key(ui.Confirm)
	w.WaitControl("call")
	return w
}

func TestFamilyLottoNeedsNoPhoneAndStopsForALine(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openLotto(t, nil, "Ada")
		w.WaitLabel("house-rules", "Family")
		w.Click("house-rules", "quick", "close", "start")
		w.WaitText("First to a line")
		w.Tidy()
		for len(calls(w).FirstLine) == 0 {
			w.Frame(time.Second/4, ui.Input{})
		}
		lined := calls(w).Call
		w.WaitText("Line!")
		w.Tidy()
		w.Watch(3 * time.Second)
		if !w.Shows("Line!") || calls(w).Call != lined {
			t.Errorf("the line of call %d gave way to call %d: %q", lined, calls(w).Call, w.Words())
		}
		w.WaitText("First to a full card")
		for !calls(w).Over {
			w.Frame(time.Second/4, ui.Input{})
		}
		w.WaitText("Full card!")
		w.WaitScreen("victory")
		if _, game := history(t, w); !lotto.IsFamily(game.Options) || len(game.Players) != 4 {
			t.Errorf("the record is of %v, by %v", game.Players, game.Options)
		}
	})
}

func TestTheHostCallsEachNumberByAPress(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := familyByHand(t)
		wantCalls := func(want int) {
			t.Helper()
			w.Watch(10 * time.Second)
			if got := calls(w).Call; got != want {
				t.Fatalf("%d calls were made, not %d", got, want)
			}
		}
		wantCalls(0)
		w.Key(ui.Space, ui.Space) // The second comes before the ball can be read.
		wantCalls(1)
		w.Click("call")
		wantCalls(2)
		w.WaitLabel("pause", "Pause")
		w.Click("pause")
		w.WaitLabel("resume", "Resume")
		w.WaitLabel("menu", "Menu")
		if w.Offers("break") {
			t.Error("the menu has a second way to resume")
		}
		w.Key(ui.Space)
		wantCalls(2)
		w.Click("resume", "pace")
		w.Wait("a call by the clock", func(inspect.Screen) bool { return calls(w).Call == 3 })

		w.Key(ui.Back)
		w.WaitScreen("paused")
		wantCalls(3)
		w.Click("resume")
		w.Wait("the calls to go on", func(inspect.Screen) bool { return calls(w).Call == 4 })
		w.Click("restart", "yes")
		w.WaitText("Cards ready!")
	})
}

func TestAFamilyGameIsContinued(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := familyByHand(t, "--speed", "instant")
		w.Click("call", "call", "call")
		called := calls(w).Called
		w.Click("pause", "menu", "continue")
		w.WaitControl("call")
		w.Kill()

		w = gametest.Start(t, gametest.Options{DataDir: w.DataDir})
		w.WaitScreen("lcr-setup")
		w.WantText("Lotto")
		w.Key(ui.Confirm)
		w.WaitText("First to a line")
		w.WaitControl("call") // The pace is still By hand.
		if got := calls(w).Called; len(got) != 3 || !slices.Equal(got, called) {
			t.Errorf("the game was left after %v, and goes on after %v", called, got)
		}
	})
}

func TestLottosRuleIsRememberedAndTaught(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openLotto(t, nil, "Ada")
		w.Click("house-rules", "line", "close")
		w.WaitText("Fill a line to win")
		w.Click("how")
		w.WaitText("The first full line wins.")
		w.Click("close", "house-rules", "race", "close", "tab-lcr")
		w.Close()

		w = gametest.Start(t, gametest.Options{DataDir: w.DataDir})
		w.Click("tab-lotto")
		w.WaitText("Double-click to claim")
		w.Click("how")
		w.WaitText("A wrong claim costs a piece.")
	})
}

func TestASharedWinIsAWinForEach(t *testing.T) {
	flow(t, func(t *testing.T) {
		dir := folderWith(t, map[string]string{"saves/lotto.json": nearlyALine(lotto.OneLine)})
		w := gametest.Start(t, gametest.Options{Args: []string{"--game", "lotto", "--seed", "1"}, DataDir: dir})
		w.Click("continue")
		w.WaitText("One away!")
		for w.Frame(time.Second, ui.Input{}) != "victory" {
			w.WantScreen("lotto")
		}
		w.WaitText("share the win!")
		w.Click("standings")
		w.WaitScreen("standings")
		medals := slices.DeleteFunc(w.Words(), func(word string) bool { return len(word) != 1 })
		if !slices.Equal(medals, []string{"1", "1", "3"}) {
			t.Errorf("the places are %q", medals)
		}
		history(t, w)
		w.Click("close", "menu", "more", "history")
		w.WaitText("Shared: LYNN and MAX")
		w.Click("watch-1")
		w.WaitText("Line!")
		w.WaitText("LYNN and MAX share the win!")
	})
}

func TestTheBigScreenIsTidyForAnyParty(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := familyByHand(t, "--speed", "instant")
		for _, players := range []int{2, 6, 11, 20} {
			w.Click("pause", "menu")
			w.Fill("players", strconv.Itoa(players))
			w.Fill("name-1", "WWWWWWWWWWWWWWWW")
			w.Click("start")
			if w.FrontLayer() == "question" {
				w.Click("yes")
			}
			for _, sight := range []string{"One away!", "Line!"} {
				for w.WaitControl("call"); !w.Shows(sight) && len(calls(w).FirstLine) == 0; w.Pass(1200 * time.Millisecond) {
					w.Mash(ui.Space)
				}
				w.WantText(sight)
				for _, w.Size = range []image.Point{{1280, 720}, {800, 600}} {
					w.Pass(0)
					w.Tidy()
				}
			}
		}
	})
}

func TestAGuestStampsTheirOwnCard(t *testing.T) {
	t.Parallel()
	live, address := new(gametest.Live), serveLotto(t, time.Second).Addr().String()
	ada := openLotto(t, live, "Ada", "--join", address, "--speed", "instant")
	ada.Click("options")
	if !ada.WaitControl("race").Selected {
		t.Error("an open lobby's table is not a race by default")
	}
	ada.Click("family", "close", "create", "press")
	ben := openLotto(t, live, "Ben", "--join", address)
	ben.Click("game-1", "enter")
	for marked := false; !marked; marked = len(calls(ben).Seats[1].Marked) > 0 {
		ada.WaitControl("call")
		made := calls(ada).Call
		ada.Click("call")
		ben.WaitText(strconv.Itoa(made+1) + " call")
	}
	if box := ben.WaitControl("called-box"); box.Label != strconv.Itoa(calls(ben).Piece) {
		t.Errorf("%d is called, and the box is that of %s", calls(ben).Piece, box.Label)
	}
	ben.Tidy()
	ben.Click("called-box")
	if ben.Offers("called-box") || ben.Offers("call") {
		t.Error("the guest can stamp twice, or call")
	}
}
