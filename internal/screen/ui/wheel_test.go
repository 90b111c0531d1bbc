package ui

import (
	"math"
	"slices"
	"testing"
	"time"

	"lcr/internal/screen/geom"
)

// flick is a trackpad's steps at each frame: the fingers speed up, and the momentum fades.
func flick() []float64 {
	steps := []float64{0.1, 1, 3, 6}
	for step := 8.0; step > 0.1; step *= 0.93 {
		steps = append(steps, math.Round(step*10)/10)
	}
	return append(steps, 0, 0.1, 0, 0, 0.1, 0, 0, 0, 0, 0.1)
}

func TestPagesTurnedByScrolling(t *testing.T) {
	const quick, slow = time.Second / 60, time.Second / 10
	for name, c := range map[string]struct {
		frame time.Duration
		steps []float64
		want  int
	}{
		"a flick":                  {quick, flick(), 1},
		"a flick in slow frames":   {slow, []float64{12.3, 31.5, 20, 13.1, 8, 5.2, 3, 1.4, 0.6, 0.2}, 1},
		"a flick as another fades": {quick, slices.Concat(flick(), flick()), 2},
		"two flicks":               {quick, slices.Concat(flick(), make([]float64, 15), flick()), 2},
		"a flick and one back":     {quick, slices.Concat(flick()[:20], []float64{-0.4, -2, -5.5, -3}), 0},
		"a flick in X11's notches": {quick, []float64{1, 2, 2, 1, 1, 0, 1, 0, 0, 1}, 1},
		"notches":                  {quick, slices.Repeat([]float64{-1, 0, 0}, 5), -5},
		"notches in slow frames":   {slow, []float64{1, 2, 1, 0, 1}, 5},
		"the notches of a Mac":     {quick, []float64{0.1, 0, 0, 0, 0, 0.4, 0, 0, 0, 1.7}, 3},
	} {
		var w wheel
		now, got := time.Unix(0, 0), 0
		for _, step := range c.steps {
			now = now.Add(c.frame)
			got += w.turn(now, geom.Pt(0, step))
		}
		if got != c.want {
			t.Errorf("%s turned %d pages, want %d", name, got, c.want)
		}
	}
}

func TestASidewaysSwipeTurnsNoPage(t *testing.T) {
	if got := new(wheel).turn(time.Unix(0, 0), geom.Pt(4, 0.2)); got != 0 {
		t.Errorf("it turned %d", got)
	}
}
