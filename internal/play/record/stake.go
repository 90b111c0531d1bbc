package record

import (
	"lcr/internal/text/lenient"
	"lcr/internal/text/names"
)

// The limits of a stake.
const (
	// MaxWorth keeps every sum of an evening exact, in a browser too.
	MaxWorth Hundredths = 100_000_00
	MaxUnit  int        = 12
)

// Hundredths is an amount of money, or of sweets.
type Hundredths int64

// Stake is what a chip is worth. A Worth of zero is no stake.
type Stake struct {
	Worth Hundredths `json:"worth"`
	// Unit is a currency sign, a word such as "sweets", or empty.
	Unit string `json:"unit"`
}

// ReadStake reads a stored stake. It reports false for one that is malformed, and reads a missing one as none.
func ReadStake(v lenient.Value) (stake Stake, ok bool) {
	if v.Missing() {
		return Stake{}, true
	}
	object, _ := v.Object("")
	worth, err := object.At("worth").Number("")
	unit, _ := object.At("unit").Text("")
	stake = Stake{Hundredths(worth), names.Clean(unit)}
	if err != nil || stake.Worth < 0 || stake.Worth > MaxWorth || names.Length(stake.Unit) > MaxUnit {
		return Stake{}, false
	}
	return stake, true
}
