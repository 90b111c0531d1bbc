package render

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestMeterSharesFillTheBarAndFitEveryFigure(t *testing.T) {
	const width, tiny = 920, 1e-9
	rapid.Check(t, func(t *rapid.T) {
		wins := append(rapid.SliceOfN(rapid.IntRange(0, 1000), 1, 19).Draw(t, "wins"), 1)
		games, whole := 0, 0.0
		for _, n := range wins {
			games += n
		}
		chances := make([]float64, len(wins))
		for i, n := range wins {
			chances[i] = float64(n) / float64(games)
		}
		for i, share := range MeterShares(chances, width) {
			whole += share
			if wins[i] == 0 && share != 0 || wins[i] > 0 && share*width < 46-tiny {
				t.Errorf("a chance of %v gets %v units", chances[i], share*width)
			}
		}
		if math.Abs(whole-1) > tiny {
			t.Errorf("the shares add up to %v", whole)
		}
	})
}

func TestMeterSharesAreTheChancesWhereAllFit(t *testing.T) {
	if got := MeterShares([]float64{0.25, 0, 0.75}, 920); got[0] != 0.25 || got[1] != 0 || got[2] != 0.75 {
		t.Errorf("got %v", got)
	}
}
