package bot_test

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"lcr/internal/play/bot"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
)

// tolerance is in standard errors. The dice are seeded, so a run never varies.
const tolerance = 3

// exactChance is the first player's chance at Flying Chess, from a solver.
func exactChance(t *testing.T, first, second string) float64 {
	t.Helper()
	var odds struct {
		Flying []struct {
			First, Second string
			Win           float64
		} `json:"flying_chess"`
	}
	data, err := os.ReadFile("../../../testdata/odds.json")
	if err == nil {
		err = json.Unmarshal(data, &odds)
	}
	for _, o := range odds.Flying {
		if o.First == first && o.Second == second {
			return o.Win
		}
	}
	t.Fatalf("no odds for %s against %s: %v", first, second, err)
	return 0
}

// duel returns the share of Flying Chess games that the first bot wins, and the margin of error.
func duel(t *testing.T, levels ...rules.Level) (share, margin float64) {
	t.Helper()
	games, wins := 100_000, 0.0
	if os.Getenv("LCR_SOAK") != "" {
		games = 1_000_000
	}
	game, dice := flying.Game(), table.NewDice(new(uint64(1)))
	var moves []rules.Move
	for range games {
		s, err := flying.New(len(levels))
		for moves = moves[:0]; err == nil && !s.Status().Over; {
			if choices := s.Choices(); len(choices) > 0 {
				moves = append(moves, bot.Choose(levels[s.Status().Turn.Index()], game, choices, moves).Move)
			} else {
				moves = append(moves, s.Roll(dice))
			}
			_, err = s.Apply(moves[len(moves)-1])
		}
		if err != nil {
			t.Fatal(err)
		}
		if s.Status().Winner == 1 {
			wins++
		}
	}
	share = wins / float64(games)
	margin = tolerance * math.Sqrt(share*(1-share)/float64(games))
	t.Logf("%s wins %.2f%% ± %.2f of %d games", levels[0], 100*share, 100*margin, games)
	return share, margin
}

func TestExpertIsNearlyPerfectAgainstEasy(t *testing.T) {
	share, margin := duel(t, rules.Expert, rules.Easy)
	if perfect := exactChance(t, "best", "random"); share-margin < 0.72 || share-margin > perfect {
		t.Errorf("Expert wins %.4f ± %.4f, want from 0.72 to %.4f", share, margin, perfect)
	}
}

func TestEasyAgainstEasyAgreesWithExactOdds(t *testing.T) {
	share, margin := duel(t, rules.Easy, rules.Easy)
	if want := exactChance(t, "random", "random"); math.Abs(share-want) > margin {
		t.Errorf("Easy wins %.4f ± %.4f, want %.4f", share, margin, want)
	}
}

// An even duel would not notice two bots with the same bias.
func TestEasyChoosesEvenly(t *testing.T) {
	const expected, critical = 2000, 20.5 // Chi-square, 5 degrees of freedom, p = 0.001.
	choices := []rules.Choice{{Count: 0}, {Count: 1}, {Count: 2}, {Count: 3}, {Count: 4}, {Count: 5}}
	seen, chiSquare := make([]float64, len(choices)), 0.0
	for n := range expected * len(choices) {
		seen[bot.Choose(rules.Easy, flying.Game(), choices, []rules.Move{flying.Swap.On(n)}).Count]++
	}
	for _, count := range seen {
		chiSquare += (count - expected) * (count - expected) / expected
	}
	if chiSquare > critical {
		t.Errorf("chose %v, chi-square %.1f", seen, chiSquare)
	}
}
