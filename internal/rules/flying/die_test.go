package flying_test

import (
	"testing"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
)

// Counting pairs also shows up a roll that depends on the one before.
func TestDieIsFair(t *testing.T) {
	const expected, critical = 5000, 66.6 // Chi-square, 35 degrees of freedom, p = 0.001.
	s, dice := flying.At([]int{1, 1}), table.NewDice(new(uint64(2)))
	seen, chiSquare := map[rules.Move]float64{}, 0.0
	for range 36 * expected {
		seen[s.Roll(dice)+s.Roll(dice)]++
	}
	for _, count := range seen {
		chiSquare += (count - expected) * (count - expected) / expected
	}
	if len(seen) != 36 || chiSquare > critical {
		t.Errorf("%d different pairs, chi-square %.1f", len(seen), chiSquare)
	}
}
