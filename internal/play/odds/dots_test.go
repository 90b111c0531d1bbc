package odds

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lenient"
)

func newDotsTable(set lcr.RuleSet, players int, seed uint64) *table.Table {
	setup := newTable(lcr.ID, set, players, 3, seed).Setup()
	setup.Options = setup.Options.With(lcr.DotsKey, lenient.Switch(true))
	return must(table.New(setup, table.NewDice(&seed)))
}

func TestDotsToWinPlaysTheSameGamesAsTheRules(t *testing.T) {
	for _, variant := range lcr.Variants() {
		rapid.Check(t, func(t *rapid.T) {
			seed := rapid.Uint64().Draw(t, "seed")
			game := newDotsTable(variant.Rules, rapid.IntRange(3, 20).Draw(t, "players"), seed)
			for moves := rapid.IntRange(0, 30).Draw(t, "moves"); moves > 0 && !game.Status().Over; moves-- {
				must(game.PlayTurn())
			}
			if game.Status().Over {
				return
			}
			checkFastPath(t, game, seed)
		})
	}
}

// New antes are too rare in some rule sets to leave to the cases that a property draws.
func TestANewAnteIsPlayedAsTheRulesPlayIt(t *testing.T) {
	for _, variant := range lcr.Variants() {
		antes := 0
		for seed := range uint64(200) {
			game := newDotsTable(variant.Rules, 3, seed)
			checkFastPath(t, game, seed)
			antes += game.View().(*lcr.View).Antes - 1
		}
		if antes == 0 {
			t.Errorf("no game of %s had a new ante", variant.Rules)
		}
	}
}

func checkFastPath(t rapid.TB, game *table.Table, seed uint64) {
	fastWinner, fastRolls := must(At(game.View())).game.playOut(rand.NewPCG(seed, 1))
	winner, rolls := byTheRules(game, rand.NewPCG(seed, 1))
	if winner != fastWinner || rolls != fastRolls {
		t.Fatalf("the rules give winner %d in %d rolls, the fast path %d in %d", winner, rolls, fastWinner, fastRolls)
	}
}

func TestAPotOfManyAntesDoesNotWrapRound(t *testing.T) {
	game := newDotsTable(lcr.Wild, 3, 0)
	view := game.View().(*lcr.View)
	view.Pot = 1<<16 - 3 // With the roller's three chips, 16 bits would make it none.
	fast := must(At(view)).game.(*dotsCircle)
	for range 10_000 {
		fast.pot += 9
		fast.anteAgain()
	}
	roller := fast.turn
	fast.useWilds(lcr.MaxDice)
	if got := fast.chips[roller]; got != mostInAPile+3 {
		t.Errorf("three W leave the roller with %d chips", got)
	}
}

func TestTheLastHolderHasNotYetWon(t *testing.T) {
	game := newDotsTable(lcr.Classic, 3, 0)
	for _, move := range []rules.Move{"CCC", "CCC"} {
		must(game.Apply(move))
	}
	result := must(must(At(game.View())).Answer(t.Context(), 1, nil))
	if result.Method != Simulated || slices.Min(result.Win) < 0.05 || slices.Max(result.Win) != result.Win[2] {
		t.Errorf("the odds are %+v", result)
	}
}
