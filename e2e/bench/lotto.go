package main

import (
	"fmt"
	"time"

	"lcr/e2e/harness"
)

// sitAtLotto leads from the first screen to the countdown of a game against 19 bots.
func sitAtLotto(w *harness.Window) {
	game{id: "lotto"}.walk(w, []step{{click: "tab-lotto"}, {click: "bots"}, {text: "19"}, {click: "start"}})
}

// lottoCalls watches some calls at the quick pace, in which the cage turns most.
func (b bench) lottoCalls() []row {
	calls := scene{
		title: "Lotto", span: 2 * sampleTime, share: 0.8,
		rate: "frames a second during calls, 20 players", memory: "resident memory in play, 20 players",
	}
	return b.watch(calls, func(w *harness.Window) {
		sitAtLotto(w)
		w.Click("quick")
		w.Click("start")
		w.WaitControl("piece")
		time.Sleep(settleTime)
	})
}

// lottoIdle leaves one game waiting for its start, another paused, and a third waiting for the host's call.
func (b bench) lottoIdle() []row {
	example := b.example().cpu
	logs := []frameLog{newFrameLog(b.tb), newFrameLog(b.tb), newFrameLog(b.tb)}
	waiting := b.start(b.ours, logs[0].options())
	defer waiting.Kill()
	sitAtLotto(waiting)
	waiting.Click("new-grid") // It holds the countdown.
	paused := b.start(b.ours, logs[1].options())
	defer paused.Kill()
	sitAtLotto(paused)
	paused.WaitControl("piece")
	paused.Key("Escape")
	family := b.start(b.ours, logs[2].options())
	defer family.Kill()
	dealFamily(family)
	family.Key("space")
	time.Sleep(dozeTime)

	var rows []row
	before := []int{len(logs[0].read()), len(logs[1].read()), len(logs[2].read())}
	used := b.cpu([]*harness.Window{waiting, paused, family}, func() {})
	for i, state := range []string{"waited", "been paused", "awaited a family call"} {
		drawn := len(logs[i].read()) - before[i]
		rows = append(rows, row{
			fmt.Sprintf("Lotto: CPU, a game that has %s 30 s", state),
			fmt.Sprintf("%.1f%% (1/%.0f), %d frames", used[i], example/used[i], drawn),
			fmt.Sprintf("2048, idle: %.0f%%", example), fmt.Sprintf("at most 1/%d, no frames", idleShare), used[i] <= example/idleShare && drawn == 0,
		})
	}
	return rows
}
