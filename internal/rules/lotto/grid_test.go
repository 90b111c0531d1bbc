package lotto_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

func dice(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// legal is the layout as the rules word it, apart from the package's own check.
func legal(grid rules.Grid) bool {
	for _, span := range [][2]int{{1, 9}, {10, 19}, {20, 29}, {30, 39}, {40, 49}, {50, 59}, {60, 69}, {70, 79}, {80, 90}} {
		above := 0
		for _, line := range grid {
			here := slices.DeleteFunc(line[:], func(n int) bool { return n < span[0] || n > span[1] })
			if len(here) > 1 || len(here) == 1 && here[0] <= above {
				return false
			}
			if len(here) == 1 {
				above = here[0]
			}
		}
		if above == 0 {
			return false
		}
	}
	all := numbers(grid)
	return slices.Min(all) >= 1 && slices.Max(all) <= 90
}

func numbers(grid rules.Grid) []int { return slices.Concat(grid[0][:], grid[1][:], grid[2][:]) }

func TestAHundredThousandGridsObeyTheLayout(t *testing.T) {
	const grids = 100_000
	source, seen, times := dice(1), map[rules.Grid]bool{}, map[int]float64{}
	for range grids {
		grid := lotto.NewGrid(source)
		if !legal(grid) || seen[grid] {
			t.Fatalf("%v is illegal, or came twice", grid)
		}
		seen[grid] = true
		for _, n := range numbers(grid) {
			times[n]++
		}
	}
	for n := 1; n <= lotto.Pieces; n++ {
		// Every column has a ninth of the 15 boxes, shared among its numbers.
		want := grids * 15.0 / 9 / []float64{9, 10, 10, 10, 10, 10, 10, 10, 11}[lotto.Column(n)]
		if ratio := times[n] / want; ratio < 0.97 || ratio > 1.03 {
			t.Errorf("%d is on %.0f grids, want about %.0f", n, times[n], want)
		}
	}
}

func TestAGameTakesExactlyTheLegalGrids(t *testing.T) {
	source := dice(2)
	for range 20_000 {
		grid := lotto.NewGrid(source)
		grid[source.IntN(3)][source.IntN(5)] = source.IntN(93) - 1
		if _, err := lotto.New(2, []rules.Grid{grid, grid}); (err == nil) != legal(grid) {
			t.Fatalf("%v: legal is %v, but the error is %v", grid, legal(grid), err)
		}
	}
}
