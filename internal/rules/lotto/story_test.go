package lotto_test

import (
	"testing"

	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

func TestAStoryTellsOnlyWhatTheWinnerDid(t *testing.T) {
	took := rules.Event{Kind: lotto.Took, Seat: 1}
	beats := rules.Event{Kind: lotto.Beaten, Seat: 2, Other: 1}
	for want, events := range map[string][]rules.Event{
		"Stayed to the end":                    {{Kind: lotto.Took, Seat: 2}},
		"Took 2 pieces with no wrong claim":    {took, {Kind: lotto.Erred, Seat: 2}, took},
		"Took 2 pieces, despite 1 wrong claim": {took, {Kind: lotto.Erred, Seat: 1}, took},
		"Quicker than a rival twice":           {took, beats, took, beats},
	} {
		if got := lotto.Game().Story(events, 1).String(); got != want {
			t.Errorf("%q, not %q", got, want)
		}
	}
}
