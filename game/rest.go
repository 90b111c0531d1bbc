package game

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// A screen that has not changed for restAfter, or is minimised, rests.
	restAfter = time.Second
	// restingFrame is how often a resting screen is still made, for what happens by the clock.
	restingFrame = 240 * time.Millisecond
)

// rest makes the engine wait for input, where it would ask for news 60 times a
// second. Only a deprecated mode of the engine does that.
type rest struct{ alarm *time.Timer }

// set must be called at every frame.
//
//nolint:staticcheck // See rest.
func (r *rest) set(resting bool) {
	if !resting {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
		return
	}
	if r.alarm == nil {
		r.alarm = time.AfterFunc(restingFrame, interruptRest)
	}
	r.alarm.Reset(restingFrame)
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
}

// interruptRest gets a resting window one frame. Any goroutine may call it.
func interruptRest() { ebiten.ScheduleFrame() } //nolint:staticcheck // See rest.
