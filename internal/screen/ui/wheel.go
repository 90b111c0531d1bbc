package ui

import (
	"math"
	"time"

	"lcr/internal/screen/geom"
)

const (
	// scrollPause ends a stroke of the wheel or the trackpad.
	scrollPause = 200 * time.Millisecond
	// notchGap is the least time between the notches of a wheel that a finger turns.
	notchGap = 25 * time.Millisecond
	// A flick is strong from strongStep, and has faded at faintStep. A step is a notch, or ten points on a trackpad.
	strongStep, faintStep = 1, 0.3
)

// wheel turns scrolling into pages: one for each notch of a wheel, and one for a
// whole flick of a trackpad. The engine reports both alike, but a flick is an unbroken stream.
type wheel struct {
	last time.Time
	// paused is set once a tick has passed without scrolling, so that a slow frame is not taken for a pause.
	paused bool
	stroke stroke
}

// stroke is scrolling in one direction without a pause.
type stroke struct {
	direction            int
	flick, strong, faded bool
}

// turn takes a tick's scrolling, and returns the pages to turn.
func (w *wheel) turn(now time.Time, scrolled geom.Point) int {
	steps := math.Abs(scrolled.Y)
	if steps <= math.Abs(scrolled.X) {
		w.paused = true
		return 0
	}
	gap, paused, direction := now.Sub(w.last), w.paused, int(math.Copysign(1, scrolled.Y))
	w.last, w.paused = now, false
	s := &w.stroke
	flickedAgain := steps >= strongStep && (s.faded || direction != s.direction)
	if s.direction == 0 || paused && gap >= scrollPause || flickedAgain {
		*s = stroke{direction: direction, strong: steps >= strongStep}
		return direction
	}
	s.strong = s.strong || steps >= strongStep
	s.faded = s.faded || s.flick && s.strong && steps <= faintStep
	switch {
	case s.flick:
		return 0
	case steps == math.Trunc(steps) && gap >= time.Duration(steps)*notchGap:
		return int(scrolled.Y)
	case paused && gap >= 2*notchGap: // On macOS a notch's size depends on the wheel's speed.
		return direction
	default:
		s.flick = true
		return 0
	}
}
