package main

import (
	"fmt"
	"time"

	"lcr/e2e/harness"
)

const (
	starts = 15
	// settleTime lets a window finish starting, or a scene finish arriving.
	settleTime = 2 * time.Second
	// dozeTime is the wait after which a table goes still, and its music has faded.
	dozeTime = 30*time.Second + 3*time.Second
)

type row struct {
	measure, ours, beside, target string
	met                           bool
}

// example is what the 2048 example uses: a percentage of one core, and megabytes.
type example struct{ cpu, memory float64 }

func (b bench) measureExample(binary string) example {
	w := b.start(binary, harness.Options{Blind: true})
	defer w.Kill()
	time.Sleep(settleTime)
	var used []float64
	cpu := b.cpu([]*harness.Window{w}, func() { used = append(used, b.megabytes(w)) })
	return example{cpu[0], percentile(used, 50)}
}

// background is the frames a second of the window that draws only our room.
func (b bench) background() float64 {
	const span = 3 * time.Second
	log := newFrameLog(b.tb)
	options := log.options()
	options.Blind = true
	w := b.start(b.backgroundBinary, options)
	defer w.Kill()
	time.Sleep(settleTime)
	return rate(log.during(span), span)
}

// backgroundAround plays a scene in a new window, and is the mean of the background just before and just after,
// as a shared machine's speed drifts.
func (b bench) backgroundAround(scene func(*harness.Window, frameLog)) float64 {
	before, log := b.background(), newFrameLog(b.tb)
	w := b.start(b.ours, log.options())
	scene(w, log)
	w.Kill()
	return (before + b.background()) / 2
}

// startup takes turns between the two programs, so both meet the same machine.
func (b bench) startup() []row {
	once := func(binary string) float64 {
		w := b.start(binary, harness.Options{Blind: true})
		w.Kill()
		return milliseconds(w.Startup)
	}
	var our, their []float64
	for range starts {
		our, their = append(our, once(b.ours)), append(their, once(b.exampleBinary))
	}
	ours, example := percentile(our, 50), percentile(their, 50)
	return []row{{
		fmt.Sprintf("Start to first frame, median of %d", starts),
		fmt.Sprintf("%.0f ms (%.2fx)", ours, ours/example), fmt.Sprintf("2048: %.0f ms", example),
		"at most 1.4x", ours <= 1.4*example,
	}}
}

// idle has all its windows wait at once, as together they leave the machine nearly idle.
func (b bench) idle() []row {
	example := b.example().cpu
	var states []string
	var windows []*harness.Window
	open := func(state string) *harness.Window {
		w := b.start(b.ours, harness.Options{WindowManager: true})
		states, windows = append(states, state), append(windows, w)
		return w
	}
	for _, g := range games() {
		g.walk(open(g.title+": CPU, a table that has waited 30 s"), g.crowd)
	}
	dozed := time.After(dozeTime)
	open("CPU, the start screen minimised").Minimise()
	for _, g := range games() {
		w := open(g.title + ": CPU, minimised while it plays itself")
		g.walk(w, g.unattended)
		w.Minimise()
	}
	time.Sleep(2 * settleTime)
	<-dozed

	var rows []row
	for i, used := range b.cpu(windows, func() {}) {
		if b.records(windows[i]) > 0 {
			b.tb.Fatalf("%s: the game ended before it was measured", states[i])
		}
		windows[i].Kill()
		rows = append(rows, row{
			states[i], fmt.Sprintf("%.1f%% (1/%.0f)", used, example/used), fmt.Sprintf("2048, idle: %.0f%%", example),
			fmt.Sprintf("at most 1/%d", idleShare), used <= example/idleShare,
		})
	}
	return rows
}

// idleShare divides the example's CPU into a resting window's limit. The engine's audio package wakes a hundred
// times a second, which is about half of what a resting window uses.
const idleShare = 22
