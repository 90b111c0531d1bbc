package main

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/screen/inspect"
)

const longestGame = 3 * time.Minute

// length holds the start screen's estimate against auto-rolled games by the clock. Their
// time is scaled to a game with the usual number of moves, which takes the luck out of so few.
func (b bench) length() []row {
	const games = 4
	w := b.start(b.ours, harness.Options{Args: []string{"--speed", "fast", "--lang", "en"}})
	defer w.Kill()
	w.Click("house-rules")
	w.Click("odds")
	time.Sleep(settleTime)
	var estimate float64
	w.Wait("the estimate", func(s inspect.Screen) bool {
		for _, text := range s.Texts {
			if found := regexp.MustCompile(`^About (\d+) seconds`).FindStringSubmatch(text.Text); found != nil {
				estimate, _ = strconv.ParseFloat(found[1], 64)
			}
		}
		return estimate > 0
	})
	w.Click("close")
	w.WaitScreen("house-rules")
	w.Click("close")
	var played time.Duration
	for range games {
		w.Key("Return")
		w.WaitScreen("lcr")
		start := time.Now()
		w.Key("a")
		for w.Screen().Name != "victory" && time.Since(start) < longestGame {
			time.Sleep(100 * time.Millisecond)
		}
		played += time.Since(start)
		w.WaitControl("again")
	}
	moves, setup := b.movesPlayed(w)
	usual := played.Seconds() * b.usualMoves(setup) / float64(moves)
	return []row{{
		fmt.Sprintf("LCR: estimated length at fast speed, beside %d auto-rolled games", games),
		fmt.Sprintf("%.0f s (%.2fx)", estimate, estimate/usual), fmt.Sprintf("a usual game at their pace: %.1f s", usual),
		"within 15%", math.Abs(estimate/usual-1) <= 0.15,
	}}
}

// movesPlayed adds up the moves of a window's finished games, and says how the last was set up.
func (b bench) movesPlayed(w *harness.Window) (moves int, setup table.Setup) {
	for _, path := range b.history(w) {
		data, err := os.ReadFile(path)
		if err != nil {
			b.tb.Fatalf("%v", err)
		}
		game, err := record.Decode(data)
		if err != nil {
			b.tb.Fatalf("%s: %v", path, err)
		}
		moves, setup = moves+len(game.Moves), table.SetupOf(game)
	}
	return moves, setup
}

// usualMoves is the mean number of moves in a game.
func (b bench) usualMoves(setup table.Setup) float64 {
	const games = 3000
	dice, moves := table.NewDice(new(uint64)), 0
	for range games {
		t, err := table.New(setup, dice)
		for ; err == nil && !t.Status().Over; moves++ {
			_, err = t.PlayTurn()
		}
		if err != nil {
			b.tb.Fatalf("%v", err)
		}
	}
	return float64(moves) / games
}
