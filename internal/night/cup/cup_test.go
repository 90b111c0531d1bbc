package cup_test

import (
	"slices"
	"testing"
	"time"

	"lcr/internal/night/cup"
	"lcr/internal/night/party"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

func TestAPlanIsMostlyLCRWithTheOtherGamesBetween(t *testing.T) {
	for players := 1; players <= party.MaxChairs; players++ {
		for _, length := range cup.Lengths() {
			checkPlan(t, length, players)
		}
	}
}

func checkPlan(t *testing.T, length, players int) {
	plan, dice := cup.Fill(make([]cup.Game, length), players), 0
	for i, game := range plan {
		if !slices.ContainsFunc(cup.Choices(), game.Checked().Same) || !game.Same(game.Checked()) {
			t.Fatalf("%+v is no game to play", game)
		}
		if i > 0 && (game.Same(plan[i-1]) || game.Game != lcr.ID && plan[i-1].Game != lcr.ID) {
			t.Errorf("game %d of %d for %d follows its like", i+1, length, players)
		}
		if game.Game == lcr.ID {
			dice++
		}
	}
	if dice != 2*length/3 {
		t.Errorf("%d of %d games for %d are LCR", dice, length, players)
	}
}

// timeToPlay simulates a game at normal speed and pace.
func timeToPlay(t *testing.T, game cup.Game, players int, seed uint64) (total time.Duration) {
	const call = 6 * time.Second
	dice := table.NewDice(&seed)
	if game.Game == flying.ID {
		players = min(players, flying.MaxPlayers)
	}
	for i := 0; game.Game == lotto.ID && i < players; i++ {
		game.Options.Grids = append(game.Options.Grids, lotto.NewGrid(dice))
	}
	played, err := table.New(table.Setup{Game: game.Game, Options: game.Options, Players: make([]table.Player, players)}, dice)
	for err == nil && !played.Status().Over {
		var update table.Update
		if played.Game().Style == rules.Calls {
			_, err = played.Tell(played.State().Roll(dice))
			total += call
		} else {
			update, err = played.PlayTurn()
			total += table.BotPause + table.ShowTime(update.Events)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return total
}

func TestACupTakesAboutAsLongAsItSays(t *testing.T) {
	const cups = 8
	for _, players := range []int{3, 8, 20} {
		plan := cup.Fill(make([]cup.Game, cup.MaxGames), players)
		minutes := float64(len(plan)) // A minute passes between games.
		for i := range cups * len(plan) {
			minutes += timeToPlay(t, plan[i%len(plan)], players, uint64(i)).Minutes() / cups
		}
		if said := float64(cup.Minutes(plan, players)); said < 0.8*minutes || said > 1.2*minutes {
			t.Errorf("a cup for %d is said to take %g minutes, and takes %.0f", players, said, minutes)
		}
	}
}
