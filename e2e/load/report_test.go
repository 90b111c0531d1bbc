package main

import (
	"strings"
	"testing"
	"time"
)

func TestEachTargetCanBeMissed(t *testing.T) {
	const ms = time.Millisecond
	sample := func(wait time.Duration, cpu, kbEach float64) result {
		return result{players: fullSize, waits: waits{wait}, cpu: cpu, peak: kbEach * 1000 * fullSize}
	}
	for _, c := range []struct {
		run    run
		missed string
	}{
		{run{sample(19*ms, 0.8, 100), sample(ms, 0.5, 30)}, ""},
		{run{sample(50*ms, 0.8, 100), sample(10*ms, 0.5, 30)}, ""},
		{run{sample(21*ms, 0.8, 100), sample(ms, 0.5, 30)}, "99th percentile"},
		{run{sample(51*ms, 0.8, 100), sample(10*ms, 0.5, 30)}, "99th percentile"},
		{run{sample(ms, 0.9, 100), sample(ms, 0.5, 30)}, "CPU is 1.80x"},
		{run{sample(ms, 0.8, 101), sample(ms, 0.5, 30)}, "101.0 KB"},
	} {
		got := strings.Join(c.run.judge(c.run), "; ")
		if (got == "") != (c.missed == "") || !strings.Contains(got, c.missed) {
			t.Errorf("missed %q, want %q", got, c.missed)
		}
	}
}
