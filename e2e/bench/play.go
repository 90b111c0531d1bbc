package main

import (
	"fmt"
	"strings"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
	"lcr/internal/text/lang"
)

const (
	rolls = 10
	// victoryTime is the part of the victory in which the most moves.
	victoryTime = 4 * time.Second
	// duelTime is the part of a first duel that is left once it has slid in.
	duelTime = 2300 * time.Millisecond
	// Memory is flat if it grows by no more than a tenth after the first games.
	warmGames, allGames = 20, 200
)

// animating reports whether a turn is being shown, which a press would skip.
func (b bench) animating(s inspect.Screen) bool {
	roll, _ := harness.FindControl(s, "roll")
	return roll.Label == b.language.Say("Skip")
}

// awaitTurn looks seldom, so as not to slow the frames that it waits for.
func (b bench) awaitTurn(w *harness.Window) {
	w.Wait("the end of the turn", func(s inspect.Screen) bool {
		time.Sleep(100 * time.Millisecond)
		return !b.animating(s)
	})
}

// rolling plays some turns at the fullest table.
func (b bench) rolling(g game) []row {
	var rates, used []float64
	var frames []frame
	background := b.backgroundAround(func(w *harness.Window, log frameLog) {
		g.walk(w, g.crowd)
		time.Sleep(settleTime)
		b.awaitTurn(w)
		before := len(log.read())
		for range rolls {
			w.Key("space")
			rates = append(rates, rate(log.during(g.rollTime), g.rollTime))
			b.awaitTurn(w)
			w.Key(g.answer...)
			b.awaitTurn(w)
			used = append(used, b.megabytes(w))
		}
		frames = log.read()[before:]
	})
	return []row{
		rateRow(fmt.Sprintf("%s: frames a second in a roll, %s, median of %d", g.title, g.crowded, rolls),
			percentile(rates, 50), background, 0.8),
		costRow(g.title, frames, background),
		memoryRow(fmt.Sprintf("%s: resident memory in play, %s", g.title, g.crowded), percentile(used, 50), b.example()),
	}
}

// duel measures a game's first deciding roll, from the cup to the last die's fall.
func (b bench) duel() []row {
	duel := scene{title: "Duel", span: duelTime, share: 0.7, rate: "frames a second", memory: "resident memory"}
	return b.watch(duel, b.playToDuel)
}

// playToDuel lets a game play itself until the duel's roll. A skip could pass over that roll.
func (b bench) playToDuel(w *harness.Window) {
	g := games()[0]
	g.walk(w, g.quick)
	w.Key("a")
	atStake := strings.TrimSpace(lang.Plain(b.language.Say("%s at stake", "")))
	for began := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		if s := w.Screen(); harness.HasText(s, atStake) && b.animating(s) {
			return
		}
		if time.Since(began) > longestGame {
			b.tb.Fatalf("no duel came")
		}
	}
}

// victory measures the scene that all games share.
func (b bench) victory() []row {
	victory := scene{title: "Victory", span: victoryTime, share: 0.7, rate: "frames a second", memory: "resident memory"}
	return b.watch(victory, b.hurryToVictory)
}

func (b bench) hurryToVictory(w *harness.Window) {
	g := games()[0]
	g.walk(w, g.quick)
	for began := time.Now(); w.Screen().Name != "victory"; time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > longestGame {
			b.tb.Fatalf("the game never ended")
		}
		// The end is left to play out, as one press too many would skip the victory too.
		if roll, _ := harness.FindControl(w.Screen(), "roll"); !roll.Disabled && b.records(w) == 0 {
			w.Mash("space")
		}
	}
}

// scene is one that moves by itself for a span of time.
type scene struct {
	// title starts each of its rows, and rate and memory go on from it.
	title, rate, memory string
	span                time.Duration
	// share is the least part of the background's frame rate that it must reach.
	share float64
}

// watch opens a window, leads it to a scene, and measures that without touching it.
func (b bench) watch(s scene, reach func(*harness.Window)) []row {
	var frames []frame
	var used float64
	background := b.backgroundAround(func(w *harness.Window, log frameLog) {
		reach(w)
		frames = log.during(s.span)
		used = b.megabytes(w)
	})
	if len(frames) == 0 {
		b.tb.Fatalf("%s drew nothing", s.title)
	}
	return []row{
		rateRow(s.title+": "+s.rate, rate(frames, s.span), background, s.share),
		costRow(s.title, frames, background),
		memoryRow(s.title+": "+s.memory, used, b.example()),
	}
}

func rateRow(measure string, ours, background, share float64) row {
	return row{
		measure, fmt.Sprintf("%.1f (%.2fx)", ours, ours/background), fmt.Sprintf("background only: %.1f", background),
		fmt.Sprintf("at least %gx", share), ours >= share*background,
	}
}

func costRow(title string, frames []frame, background float64) row {
	var costs []float64
	for _, f := range frames {
		costs = append(costs, milliseconds(f.cost))
	}
	slowest, frameTime := percentile(costs, 99), 1000/background
	return row{
		fmt.Sprintf("%s: Update + Draw, 99th percentile of %d frames", title, len(costs)),
		fmt.Sprintf("%.2f ms (%.2fx; median %.2f ms)", slowest, slowest/frameTime, percentile(costs, 50)),
		fmt.Sprintf("a background frame: %.1f ms", frameTime), "at most 0.2x", slowest <= frameTime/5,
	}
}

func memoryRow(measure string, ours float64, beside example) row {
	return row{
		measure, fmt.Sprintf("%.0f MB (%.2fx)", ours, ours/beside.memory), fmt.Sprintf("2048: %.0f MB", beside.memory),
		"at most 1.75x", ours <= 1.75*beside.memory,
	}
}

// evening compares the memory in use early and late in a long run of games. Each
// is the median of ten games, as the garbage collector makes single readings swing.
func (b bench) evening(g game) []row {
	example := b.example()
	w := b.start(b.ours, harness.Options{Args: []string{"--speed", "instant"}})
	defer w.Kill()
	g.walk(w, g.quick)
	var used []float64
	for played := range allGames {
		// The last victory stays on the screen until the next game is dealt, which bots may finish unseen.
		w.Wait("the next game", func(s inspect.Screen) bool { return s.Name != "victory" || b.records(w) > played })
		if roll, found := harness.FindControl(w.Screen(), "roll"); found && !roll.Disabled {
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
	warm, last := percentile(used[warmGames-10:warmGames], 50), percentile(used[allGames-10:], 50)
	measure := fmt.Sprintf("%s: resident memory after %d games", g.title, allGames)
	return []row{memoryRow(measure, last, example), {
		measure + ", growth", fmt.Sprintf("%.2fx", last/warm), fmt.Sprintf("after %d games: %.0f MB", warmGames, warm),
		"flat: at most 1.1x", last <= 1.1*warm,
	}}
}
