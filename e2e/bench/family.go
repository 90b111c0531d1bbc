package main

import (
	"time"

	"lcr/e2e/harness"
)

const (
	// callTime is the part of a family call in which the ball and the benches move, and restTime the remainder.
	callTime, restTime = 1100 * time.Millisecond, 1100 * time.Millisecond
	// lineTime is the part of a line's celebration in which the most moves.
	lineTime = 2500 * time.Millisecond
)

// dealFamily leads from the first screen to the big screen, with 20 cards and calls made by a press.
func dealFamily(w *harness.Window) {
	game{id: "lotto"}.walk(w, []step{
		{click: "tab-lotto"}, {click: "house-rules"}, {click: "press"}, {click: "close"}, {click: "players"}, {text: "20"}, {click: "start"},
	})
	w.WaitControl("call")
	time.Sleep(settleTime)
}

// familyCalls makes calls up to the first line, and then watches its celebration.
func (b bench) familyCalls() []row {
	const title, mostCalls = "Family Lotto", 90
	var rates []float64
	var frames []frame
	var line, used float64
	background := b.backgroundAround(func(w *harness.Window, log frameLog) {
		dealFamily(w)
		before := len(log.read())
		for !harness.HasText(w.Screen(), b.language.Say("Line!")) {
			if len(rates) == mostCalls {
				b.tb.Fatalf("no line came")
			}
			time.Sleep(restTime)
			w.Key("space")
			rates = append(rates, rate(log.during(callTime), callTime))
			time.Sleep(200 * time.Millisecond)
		}
		line = rate(log.during(lineTime), lineTime)
		frames, used = log.read()[before:], b.megabytes(w)
	})
	return []row{
		rateRow(title+": frames a second in a call, 20 cards, median", percentile(rates, 50), background, 0.8),
		rateRow(title+": frames a second in a line's celebration", line, background, 0.7),
		costRow(title, frames, background),
		memoryRow(title+": resident memory in play, 20 cards", used, b.example()),
	}
}
