// Package settings holds the user's preferences, and the flags that override them.
package settings

import (
	"slices"
	"strings"

	"lcr/internal/text/lang"
)

// Speed is how fast the animations run. It never changes what the dice show.
type Speed string

// The speeds.
const (
	Slow    Speed = "slow"
	Normal  Speed = "normal"
	Fast    Speed = "fast"
	Instant Speed = "instant"
)

// Speeds lists the speeds, slowest first.
func Speeds() []Speed { return []Speed{Slow, Normal, Fast, Instant} }

// Title is the speed's name on a button.
func (s Speed) Title() lang.Text {
	return map[Speed]lang.Text{Slow: "Slow", Normal: "Normal", Fast: "Fast", Instant: "Instant"}[s]
}

// Rate is how many times faster than normal the animations run. Instant has
// none: it skips them.
func (s Speed) Rate() float64 {
	switch s {
	case Slow:
		return 0.6
	case Fast:
		return 2.2
	default:
		return 1
	}
}

// parseSpeed reads a speed's name in any letter case.
func parseSpeed(text string) (speed Speed, ok bool) {
	speed = Speed(strings.ToLower(strings.TrimSpace(text)))
	return speed, slices.Contains(Speeds(), speed)
}
