package flying_test

import (
	"testing"

	"lcr/internal/rules"
	"lcr/internal/rules/flying"
)

func TestAStoryTellsOnlyWhatTheWinnerDid(t *testing.T) {
	roll := rules.Event{Kind: rules.Rolled, Seat: 1}
	mine := rules.Event{Kind: flying.Exploded, Seat: 1}
	captures := rules.Event{Kind: flying.Captured, Seat: 1, Other: 2}
	for want, events := range map[string][]rules.Event{
		"Home in 2 rolls":                              {roll, {Kind: rules.Rolled, Seat: 2}, {Kind: flying.Warped, Seat: 2}, roll},
		"Took a time tunnel once":                      {mine, {Kind: flying.Warped, Seat: 1}},
		"Sent a rival back to the start twice":         {captures, captures},
		"Flew on after 3 mines":                        {mine, mine, mine, captures},
		"Bombed once, and flew on":                     {{Kind: flying.Bombed, Seat: 2, Other: 1}},
		"Sent back to the start once, and still first": {captures, {Kind: flying.Captured, Seat: 2, Other: 1}},
	} {
		if got := flying.Game().Story(events, 1).String(); got != want {
			t.Errorf("%q, not %q", got, want)
		}
	}
}
