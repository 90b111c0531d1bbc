package main

import (
	"fmt"
	"time"

	"lcr/e2e/harness"
)

const (
	starts = 7
	rolls  = 10
	// rollTime is the part of each turn, from its first frame, in which dice tumble.
	rollTime = time.Second
	// settleTime lets a window finish starting, or a scene finish arriving.
	settleTime = 3 * time.Second
	// Memory is flat if it grows by no more than a tenth after the first games.
	warmGames, allGames = 20, 200
)

type row struct {
	measure, ours, beside, target string
	met                           bool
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
		our, their = append(our, once(b.ours)), append(their, once(b.example))
	}
	ours, example := percentile(our, 50), percentile(their, 50)
	return []row{{
		fmt.Sprintf("Start to first frame, median of %d", starts),
		fmt.Sprintf("%.0f ms (%.2fx)", ours, ours/example), fmt.Sprintf("2048: %.0f ms", example),
		"at most 1.25x", ours <= 1.25*example,
	}}
}

func (b bench) idle(g game) []row {
	example := b.start(b.example, harness.Options{Blind: true})
	beside := fmt.Sprintf("2048, idle: %.0f%%", b.cpu(example))
	example.Kill()

	w := b.start(b.ours, harness.Options{WindowManager: true})
	var rows []row
	take := func(state string) {
		used := b.cpu(w)
		rows = append(rows, row{g.title + ": CPU, " + state, fmt.Sprintf("%.1f%%", used), beside, "at most 5%", used <= 5})
	}
	w.Minimise()
	take("start screen minimised")
	w.Restore()
	g.walk(w, g.crowd)
	take("awaiting a roll")
	w.Kill()

	w = b.start(b.ours, harness.Options{WindowManager: true})
	defer w.Kill()
	g.walk(w, g.unattended)
	w.Minimise()
	take("minimised while it plays itself")
	return rows
}

func (b bench) frames(g game) []row {
	rehearsal := b.start(b.ours, harness.Options{})
	walk := g.walk(rehearsal, g.crowd)
	rehearsal.Kill()

	log := newFrameLog(b.tb)
	w := b.start(b.ours, log.options())
	time.Sleep(settleTime)
	walk(w)
	log.waitStill()
	var rates, costs []float64
	for range rolls {
		before := len(log.read())
		w.Key("space")
		log.waitStill()
		turn := log.read()[before:]
		rates = append(rates, b.rate(turn, rollTime))
		for _, f := range turn {
			costs = append(costs, milliseconds(f.cost))
		}
		w.Key(g.answer...)
		log.waitStill()
	}
	w.Kill()

	ours, background, slowest := percentile(rates, 50), b.backgroundRate(), percentile(costs, 99)
	return []row{{
		fmt.Sprintf("%s: frames a second during a roll, %s, median of %d", g.title, g.crowded, rolls),
		fmt.Sprintf("%.1f (%.2fx)", ours, ours/background), fmt.Sprintf("background only: %.1f", background),
		"at least 0.7x", ours >= 0.7*background,
	}, {
		fmt.Sprintf("%s: Update + Draw, 99th percentile of %d frames", g.title, len(costs)),
		fmt.Sprintf("%.2f ms", slowest), fmt.Sprintf("our median: %.2f ms", percentile(costs, 50)),
		"at most 2 ms", slowest <= 2,
	}}
}

func (b bench) backgroundRate() float64 {
	log := newFrameLog(b.tb)
	w := b.start(b.background, log.options())
	defer w.Kill()
	time.Sleep(settleTime)
	before := len(log.read())
	time.Sleep(sampleTime)
	return b.rate(log.read()[before:], sampleTime)
}

func (b bench) memory(g game) []row {
	w := b.start(b.example, harness.Options{Blind: true})
	example := b.resident(w)
	w.Kill()

	w = b.start(b.ours, harness.Options{})
	g.walk(w, g.unattended)
	ours := b.resident(w)
	w.Kill()

	warm, last := b.manyGames(g)
	return []row{{
		fmt.Sprintf("%s: resident memory in play, %s", g.title, g.crowded),
		fmt.Sprintf("%.0f MB (%.2fx)", ours, ours/example), fmt.Sprintf("2048: %.0f MB", example),
		"at most 1.4x", ours <= 1.4*example,
	}, {
		fmt.Sprintf("%s: resident memory after %d games", g.title, allGames),
		fmt.Sprintf("%.0f MB (%.2fx)", last, last/warm), fmt.Sprintf("after %d games: %.0f MB", warmGames, warm),
		"flat: at most 1.1x", last <= 1.1*warm,
	}}
}

// manyGames returns the memory in use early and late in a long evening. Each is
// the median of ten games, as the garbage collector makes single readings swing.
func (b bench) manyGames(g game) (warm, last float64) {
	w := b.start(b.ours, harness.Options{Args: []string{"--speed", "instant"}})
	defer w.Kill()
	g.walk(w, g.quick)
	var used []float64
	for range allGames {
		if auto, found := harness.FindControl(w.Screen(), "auto"); found && !auto.Selected {
			w.Key("a")
		}
		w.WaitScreen("victory")
		used = append(used, b.megabytes(w))
		w.WaitControl("again")
		w.Key("Return")
	}
	if saved := b.records(w); saved < allGames {
		b.tb.Fatalf("only %d of %d games were played", saved, allGames)
	}
	return percentile(used[warmGames-10:warmGames], 50), percentile(used[allGames-10:], 50)
}
