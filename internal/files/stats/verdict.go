package stats

import (
	"math"

	"lcr/internal/text/lang"
)

const (
	// leastExpected is how often each face must be due for a chi-square test to hold.
	leastExpected = 5
	// Below fewThrows, only a badly loaded die would show.
	fewThrows = 300
	// unusual and suspect are the chances at which the verdict changes.
	unusual, suspect = 0.05, 0.001
)

// verdict puts Pearson's chi-square test into plain words. The test can never
// prove a die fair, and fair dice fail it now and then; the words say both.
func verdict(t Throws, faces []Face) lang.Phrase {
	chiSquare, needed := 0.0, 0
	for i, face := range faces {
		due := face.Expected * float64(t.Total)
		chiSquare += math.Pow(float64(t.Counts[i])-due, 2) / due
		needed = max(needed, int(math.Round(leastExpected/face.Expected)))
	}
	if t.Total == 0 {
		return lang.Later("No throws yet.")
	}
	if t.Total < needed {
		return lang.Later("Too few throws to tell: it takes at least %d.", needed)
	}
	switch chance := tail(chiSquare, len(faces)-1); {
	case chance < suspect:
		return lang.Later("Very uneven: fair dice stray this far less than 1 time in 1,000. " +
			"That is hard to put down to chance.")
	case chance < unusual:
		return lang.Later("Uneven, but it may be chance: fair dice stray this far about 1 time in %.0f.", 1/chance)
	case t.Total < fewThrows:
		return lang.Later("Looks fair so far, but with so few throws only a badly loaded die would show.")
	default:
		return lang.Later("Looks fair: differences of this size are usual by chance alone.")
	}
}

// tail is the chance of a chi-square of at least x. It is the regularised upper
// gamma function Q(freedom/2, x/2), built up from Q(1/2) or Q(1) in whole steps.
func tail(x float64, freedom int) float64 {
	half := x / 2
	shape, chance := 1.0, math.Exp(-half)
	if freedom%2 == 1 {
		shape, chance = 0.5, math.Erfc(math.Sqrt(half))
	}
	for ; shape < float64(freedom)/2; shape++ {
		chance += math.Pow(half, shape) * math.Exp(-half) / math.Gamma(shape+1)
	}
	return chance
}
