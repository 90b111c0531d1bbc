package web

import (
	"regexp"
	"testing"

	"lcr/internal/play/games"
)

// The same tips are shown on every device and under every set of rules.
func TestHowToPlayNamesNoKeyAndCountsNoFaces(t *testing.T) {
	narrow := regexp.MustCompile(`Space|Enter|click|\btap\b|(?i:half)`)
	for _, game := range games.All() {
		for _, tip := range game.HowTo() {
			if narrow.MatchString(string(tip.Text)) {
				t.Errorf("%s: %q is not true everywhere", game.ID, tip.Text)
			}
		}
	}
}
