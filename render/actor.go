package render

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// Still is so many seconds that all acting ends at once.
const Still = 60

// Actor gives one character's figure its follow-through, from frame to frame.
type Actor struct {
	begun bool
	mood  art.Mood
	// wobbling is the seconds for which the last change of mood still shakes the body.
	wobbling float64
	// The head is where the body's height and lean were a moment ago.
	height, lean float64
}

// Act is the figure some seconds after the last one: a new mood squashes and stretches it, and its head lags.
func (a *Actor) Act(f Figure, seconds float64) Figure {
	const wobble, catchUp = 0.45, 16
	if !a.begun {
		a.begun, seconds = true, Still
	}
	if f.Mood != a.mood {
		a.mood, a.wobbling = f.Mood, wobble
	}
	a.wobbling = max(0, a.wobbling-seconds)
	if left := a.wobbling / wobble; left > 0 {
		f.Squash += 0.17 * left * math.Sin(3*math.Pi*(1-left))
	}
	behind, height := math.Exp(-catchUp*seconds), f.Hop-0.4*f.Squash
	a.height, a.lean = follow(a.height, height, behind), follow(a.lean, f.Lean, behind)
	f.Nod += geom.Clamp(0.6*(height-a.height), -0.035, 0.06)
	f.Tilt += geom.Clamp(a.lean-f.Lean, -0.3, 0.3)
	return f
}

// follow leaves a share of the way to a value. It arrives in the end, so that a figure at rest is not painted.
func follow(from, to, left float64) float64 {
	if math.Abs(from-to)*left < 0.002 {
		return to
	}
	return geom.Lerp(to, from, left)
}
