package main

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/inspect"
)

// length holds the start screen's estimate against auto-rolled games by the
// clock. Twelve games leave a sampling error of about 9% in their mean.
func (b bench) length() []row {
	const games = 12
	w := b.start(b.ours, harness.Options{Args: []string{"--speed", "fast"}})
	defer w.Kill()
	time.Sleep(settleTime)
	var estimate float64
	w.Wait("the estimate", func(s inspect.Screen) bool {
		for _, text := range s.Texts {
			if found := regexp.MustCompile(`^About (\d+) seconds`).FindStringSubmatch(text.Text); found != nil {
				estimate, _ = strconv.ParseFloat(found[1], 64)
			}
		}
		return estimate > 0
	})
	w.Key("Return")
	w.WaitScreen("lcr")
	w.Key("a")
	var played time.Duration
	for range games {
		start := time.Now()
		for w.Screen().Name != "victory" && time.Since(start) < 3*time.Minute {
			time.Sleep(100 * time.Millisecond)
		}
		played += time.Since(start)
		w.WaitControl("again")
		w.Key("Return")
	}
	mean := played.Seconds() / games
	return []row{{
		fmt.Sprintf("LCR: estimated length at fast speed, beside %d auto-rolled games", games),
		fmt.Sprintf("%.0f s (%.2fx)", estimate, estimate/mean), fmt.Sprintf("their mean: %.1f s", mean),
		"within 15%", math.Abs(estimate/mean-1) <= 0.15,
	}}
}
