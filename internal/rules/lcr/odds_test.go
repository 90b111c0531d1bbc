package lcr_test

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

// tolerance is in standard errors. The dice are seeded, so a run never varies.
const tolerance = 4

type odds struct {
	Exact []struct {
		Rules          lcr.RuleSet
		Players, Chips int
		Win            []float64
		Rolls          float64
	} `json:"lcr_exact"`
	Published []struct {
		Players int
		Wins    []float64
	} `json:"lcr_published"`
}

func readOdds(t *testing.T) (o odds) {
	t.Helper()
	data, err := os.ReadFile("../../../testdata/odds.json")
	if err == nil {
		err = json.Unmarshal(data, &o)
	}
	if err != nil || len(o.Exact) != 9 || len(o.Published) != 6 {
		t.Fatalf("read %d exact and %d published tables: %v", len(o.Exact), len(o.Published), err)
	}
	return o
}

type sample struct {
	games, rolls, squaredRolls float64
	wins                       []float64
}

func simulate(t *testing.T, set lcr.RuleSet, players, chips int) sample {
	t.Helper()
	games := 10_000
	if os.Getenv("LCR_SOAK") != "" {
		games = 500_000
	}
	dice := table.NewDice(new(uint64(1)))
	result := sample{games: float64(games), wins: make([]float64, players)}
	for range games {
		s, rolls := deal(t, set, players, chips), 0.0
		for ; !s.Status().Over; rolls++ {
			apply(t, s, s.Roll(dice))
		}
		result.wins[s.Status().Winner.Index()]++
		result.rolls += rolls
		result.squaredRolls += rolls * rolls
	}
	return result
}

// checkChance compares with a chance that was itself found from so many games.
func (s sample) checkChance(t *testing.T, index int, want, games float64) {
	t.Helper()
	got := s.wins[index] / s.games
	if math.Abs(got-want) > tolerance*math.Sqrt(want*(1-want)*(1/s.games+1/games)) {
		t.Errorf("seat %d of %d wins %.4f, want %.4f", index+1, len(s.wins), got, want)
	}
}

func TestSimulationAgreesWithExactOdds(t *testing.T) {
	for _, want := range readOdds(t).Exact {
		t.Run(string(want.Rules), func(t *testing.T) {
			got := simulate(t, want.Rules, want.Players, want.Chips)
			for i, chance := range want.Win {
				got.checkChance(t, i, chance, math.Inf(1))
			}
			mean := got.rolls / got.games
			if variance := got.squaredRolls/got.games - mean*mean; math.Abs(mean-want.Rolls) > tolerance*math.Sqrt(variance/got.games) {
				t.Errorf("%d players take %.3f rolls, want %.3f", want.Players, mean, want.Rolls)
			}
		})
	}
}

func TestSimulationAgreesWithPublishedOdds(t *testing.T) {
	for _, want := range readOdds(t).Published {
		got, games := simulate(t, lcr.Classic, want.Players, 3), 0.0
		for _, wins := range want.Wins {
			games += wins
		}
		for i, wins := range want.Wins {
			got.checkChance(t, i, wins/games, games)
		}
	}
}

// Counting whole throws also shows up dice that depend on one another.
func TestDiceAreFair(t *testing.T) {
	const throws, critical = 216_000, 103.4 // Chi-square, 63 degrees of freedom, p = 0.001.
	s, dice := deal(t, lcr.Knockout, 3, 3), table.NewDice(new(uint64(2)))
	seen := map[rules.Move]float64{}
	for range throws {
		seen[s.Roll(dice)]++
	}
	sides, chiSquare := map[rune]float64{'L': 1, 'C': 1, 'R': 1, '.': 3}, 0.0
	for throw, count := range seen {
		expected := float64(throws)
		for _, face := range throw {
			expected *= sides[face] / 6
		}
		chiSquare += (count - expected) * (count - expected) / expected
	}
	if len(seen) != 64 || chiSquare > critical {
		t.Errorf("%d different throws, chi-square %.1f", len(seen), chiSquare)
	}
}
