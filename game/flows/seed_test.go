package flows

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/internal/screen/ui"
)

// wantReleasedMoves compares the history with the games that the release ea087d6 played after the same presses.
func wantReleasedMoves(t *testing.T, w *gametest.User, game string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "seed7-"+game+".txt"))
	must(t, err)
	games := strings.Split(strings.TrimSpace(string(text)), "\n")
	for i, path := range waitHistory(w, len(games)) {
		if got := fmt.Sprint(readRecord(t, "", path).Moves); got != "["+games[i]+"]" {
			t.Errorf("game %d has the moves\n%s, want\n[%s]", i+1, got, games[i])
		}
	}
}

func TestASeedGivesTheReleasesFirstTwoGames(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"lcr", "flying-chess"} {
		t.Run(game, func(t *testing.T) {
			flow(t, func(t *testing.T) {
				w := start(t, "--seed", "7", "--speed", "instant", "--game", game)
				if game == "flying-chess" { // The release set out two chairs.
					w.Fill("players", "2")
				}
				w.Click("chair-2", "easy", "close")
				for _, button := range []string{"start", "again"} {
					w.Click(button)
					w.WaitScreen(game)
					w.Key(ui.AutoRoll)
					untilVictory(w, func() {
						if w.Offers("choice-1") {
							w.Key("1")
						}
					})
					w.Watch(time.Second) // The history's files are named by the time.
				}
				wantReleasedMoves(t, w, game)
			})
		})
	}
}

func TestASeedGivesTheReleasesLottoAgainstBots(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := start(t, "--seed", "7", "--speed", "instant", "--game", "lotto", "--name", "Ada")
		w.Click("house-rules", "race", "close", "start", "quick")
		for w.Frame(time.Second/4, ui.Input{}) != "victory" {
			w.WantScreen("lotto")
		}
		wantReleasedMoves(t, w, "lotto")
	})
}
