package flows

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lcr/game/gametest"
	"lcr/internal/night/cast"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// waitChairs waits for the names at the chairs, from left to right.
func waitChairs(w *gametest.User, want ...string) {
	w.Wait("the chairs "+strings.Join(want, ", "), func(s inspect.Screen) bool {
		var got []string
		for _, c := range s.Controls {
			if strings.HasPrefix(c.ID, "name-") {
				got = append(got, c.Label)
			}
		}
		return slices.Equal(got, want)
	})
}

func TestChairsAreChangedByMouseAndByKey(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Fill("name-1", "Ada")
		w.Key(ui.Next)
		w.Type("Ben")
		w.Key(ui.Next, ui.Erase, ui.Back) // A blank name is the character's.
		waitChairs(w, "Ada", "Ben", "Hoot", "Misty")

		w.Click("chair-3", "panda", "move-left")
		w.Tidy()
		w.Click("chair-1", "remove", "yes")
		waitChairs(w, "Bamboo", "Ben", "Misty")
		w.Click("add")
		w.WaitScreen("add")
		w.Tidy()
		w.Click("forget-1")
		w.WaitText("Ada will no longer be offered a chair.")
		w.Click("no", "absent-1")
		waitChairs(w, "Ada", "Bamboo", "Ben", "Misty")

		w.Drag("chair-1", "chair-2")
		waitChairs(w, "Bamboo", "Ada", "Ben", "Misty")
		tabTo(t, w, "chair-1")
		w.Key("r", "r", "r", "r", "l")
		waitChairs(w, "Ada", "Ben", "Bamboo", "Misty")

		tabTo(t, w, "add")
		w.Key(ui.Confirm)
		w.Wait("the new name", func(s inspect.Screen) bool { return control(s, "name-5").Focused })
		w.Type("Eve")
		w.Click("players-less", "players-less", "players-more", "players-more")
		waitChairs(w, "Ada", "Ben", "Bamboo", "Misty", "Eve")
	})
}

func TestOnlyTheFirstRollMovesFromGameToGame(t *testing.T) {
	flow(t, func(t *testing.T) {
		o := gametest.Options{DataDir: t.TempDir()}
		w := open(t, "instant", o)
		w.Click("chair-2", "pig", "close", "start")
		w.WaitScreen("lcr")
		w.Key(ui.AutoRoll)
		w.Click("again", "roll")
		waitSaved(t, o.DataDir, 1)
		want := []cast.Character{cast.Pig, cast.Owl, cast.Cat, cast.Fox}
		if r := readRecord(t, o.DataDir, lcrSave); !slices.Equal(r.Characters, want) || r.FirstChair != 1 {
			t.Errorf("the second game has %v, from chair %d", r.Characters, r.FirstChair)
		}
		w.Click("pause", "menu")
		waitChairs(w, "Rusty", "Truffle", "Hoot", "Misty")
		w.Click("quit")
		w.WaitExit()

		w = open(t, "instant", o)
		waitChairs(w, "Rusty", "Truffle", "Hoot", "Misty")
		w.Click("chair-2")
		waitSelected(w, "pig", "first")
	})
}

func TestContinueFollowsARename(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Fill("name-1", "Eve")
		w.Click("players-less", "start", "roll", "pause", "menu")
		w.WaitText("Saved after 1 move: Eve, Hopper and Hoot.")
		w.Fill("name-2", "Ben")
		w.Click("continue")
		w.WaitText("Ben to roll")
		w.Wait("the new name in the save", func(inspect.Screen) bool {
			text, _ := os.ReadFile(filepath.Join(w.DataDir, lcrSave))
			return strings.Contains(string(text), "Ben")
		})

		w.Click("pause", "menu", "language", "language-de", "close")
		w.WaitText("Gespeichert nach 1 Zug: Eve, Ben und Schuhu.")
		w.Click("open-host")
		w.WaitScreen("lcr-party")
		w.Click("add")
		w.WaitText("Mieze")
	})
}

func TestTheHostPicksWhoFlies(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Click("players-more", "players-more")
		w.Fill("name-6", "Rusty") // A refused name is left at a chair that the other game then takes away.
		w.Click("tab-flying-chess", "chair-6", "remove", "yes", "tab-lcr")
		waitChairs(w, "Rusty", "Hopper", "Hoot", "Misty", "Bruno")
		w.Click("tab-flying-chess")
		w.WaitText("Deal again")
		w.Click("chair-4", "pick", "close")
		w.WaitText("Takes a break")
		w.Tidy()
		w.Click("start")
		waitPosition(w, twin(t, "Rusty", "Hopper", "Hoot", "Bruno"))
	})
}
