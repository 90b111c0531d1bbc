package window

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/night/cast"
	"lcr/internal/screen/inspect"
)

// waitChairs waits for the names at the chairs, from left to right.
func waitChairs(w *harness.Window, want ...string) {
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
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	fill(w, "name-1", "Ada")
	w.Key("Tab")
	w.Type("Ben")
	w.Key("Tab", "BackSpace", "Escape") // A blank name is the character's.
	waitChairs(w, "Ada", "Ben", "Hoot", "Misty")

	click(w, "chair-3", "panda", "move-left")
	w.Tidy()
	click(w, "chair-1", "remove")
	waitChairs(w, "Bamboo", "Ben", "Misty")
	w.Click("add")
	w.WaitScreen("add")
	w.Tidy()
	w.Click("absent-1")
	waitChairs(w, "Bamboo", "Ben", "Misty", "Ada")

	w.Drag("chair-4", "chair-2")
	waitChairs(w, "Bamboo", "Ada", "Ben", "Misty")
	tabTo(t, w, "chair-1")
	w.Key("r", "r", "r", "r", "l")
	waitChairs(w, "Ada", "Ben", "Bamboo", "Misty")

	tabTo(t, w, "add")
	w.Key("Return")
	w.Wait("the new name", func(s inspect.Screen) bool { return control(s, "name-5").Focused })
	w.Type("Eve")
	click(w, "players-less", "players-less", "players-more", "players-more")
	waitChairs(w, "Ada", "Ben", "Bamboo", "Misty", "Eve")
}

func TestOnlyTheFirstRollMovesFromGameToGame(t *testing.T) {
	t.Parallel()
	o := harness.Options{DataDir: t.TempDir()}
	w := open(t, "instant", o)
	click(w, "chair-2", "pig", "close", "start")
	w.WaitScreen("lcr")
	w.Key("a")
	click(w, "again", "roll")
	waitSaved(t, o.DataDir, 1)
	want := []cast.Character{cast.Pig, cast.Owl, cast.Cat, cast.Fox}
	if r := readRecord(t, o.DataDir, lcrSave); !slices.Equal(r.Characters, want) || r.FirstChair != 1 {
		t.Errorf("the second game has %v, from chair %d", r.Characters, r.FirstChair)
	}
	click(w, "pause", "menu")
	waitChairs(w, "Rusty", "Truffle", "Hoot", "Misty")
	w.Click("quit")
	wantCleanExit(t, w)

	w = open(t, "instant", o)
	waitChairs(w, "Rusty", "Truffle", "Hoot", "Misty")
	w.Click("chair-2")
	waitSelected(w, "pig", "first")
}

func TestContinueFollowsARename(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, map[string]string{
		lcrSave: `{"format": 1, "game": "lcr", "players": ["Eve", "Hopper", "Hoot"], "moves": ["..."]}`,
	})
	w := open(t, "instant", harness.Options{DataDir: dir, Args: []string{"--listen", "127.0.0.1:0"}})
	w.WaitText("Saved after 1 move: Eve, Hopper and Hoot.")
	fill(w, "name-2", "Ben")
	begin(w)
	w.WaitText("Ben to roll")
	harness.Eventually(t, "the new name in the save", func() bool {
		text, _ := os.ReadFile(filepath.Join(dir, lcrSave))
		return strings.Contains(string(text), "Ben")
	})

	click(w, "pause", "menu", "language", "language-de", "close")
	w.WaitText("Gespeichert nach 1 Zug: Eve, Ben und Schuhu.")
	w.Click("open-host")
	w.WaitScreen("lcr-party")
	w.Click("add")
	w.WaitText("Brummi")
}

func TestTheHostPicksWhoFlies(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	click(w, "players-more", "players-more")
	fill(w, "name-6", "Rusty") // A refused name is left at a chair that the other game then takes away.
	click(w, "tab-flying-chess", "chair-6", "remove", "tab-lcr")
	waitChairs(w, "Rusty", "Hopper", "Hoot", "Misty", "Bruno")
	w.Click("tab-flying-chess")
	w.WaitText("Sits out")
	w.Tidy()
	click(w, "chair-5", "pick", "close", "start")
	waitPosition(w, twin(t, "Rusty", "Hopper", "Hoot", "Bruno"))
}
