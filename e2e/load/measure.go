package main

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/text/lang"
)

const (
	// grace is how long the last answers may take before they count as lost.
	grace = 5 * time.Second
	// seatedPerInterval is how fast the players arrive.
	seatedPerInterval = 1000
)

type bench struct {
	tb        harness.TB
	binary    string
	span      time.Duration
	eagerness float64
	languages []lang.Language
}

// result is what one server did while it was measured.
type result struct {
	tables  []table
	players int
	span    time.Duration
	traffic
	// waits are those of claims.
	waits, moveWaits waits
	// cpu and generatorCPU are shares of one core.
	cpu, generatorCPU float64
	// idle and peak are resident bytes.
	idle, peak float64
	faults     map[string]int
}

func (b bench) measureLCR(tables []table) result {
	players, _, _ := census(tables)
	addr := freeAddress(b.tb)
	s := startServer(b.tb, addr, exec.Command(b.binary, "serve", "--addr", addr, "--data-dir", b.tb.TempDir(),
		"--max-players", strconv.Itoa(players), "--max-games", strconv.Itoa(players),
		"--piece-interval", interval.String(), "--start-delay", "0s", "--end-delay", "1s"))
	return b.measure(s, tables, b.eagerness)
}

// measureBare has the bare server send what lcr did.
func (b bench) measureBare(like result) result {
	if like.claims == 0 || like.answers == 0 || like.others == 0 {
		b.tb.Fatalf("lcr served nothing to compare: %+v; faults: %v", like.traffic, like.faults)
	}
	orders := bareOrders{
		Addr:       freeAddress(b.tb),
		AnswerSize: int(like.answerBytes / like.answers), TableSize: int(like.otherBytes / like.others),
		News: float64(like.others-like.calls) / float64(like.claims*perTable),
	}
	text, err := json.Marshal(orders)
	must(b.tb, err)
	self, err := os.Executable()
	must(b.tb, err)
	cmd := exec.Command(self)
	cmd.Env = append(os.Environ(), bareVariable+"="+string(text))
	return b.measure(startServer(b.tb, orders.Addr, cmd), like.tables, float64(like.claims)/float64(like.calls))
}

func (b bench) measure(s *server, tables []table, eagerness float64) result {
	defer s.stop()
	players, _, _ := census(tables)
	r := result{tables: tables, players: players, span: b.span, idle: memory(b.tb, s.pid, "VmRSS:")}
	c := &crowd{eagerness: eagerness, languages: b.languages, faults: map[string]int{}}
	defer c.disperse()
	b.gather(c, s.addr, tables)
	time.Sleep(2 * interval) // Until every table is in its stride.

	cpu, generator := cpuTime(b.tb, s.pid), cpuTime(b.tb, os.Getpid())
	c.measuring.Store(true)
	time.Sleep(b.span)
	c.measuring.Store(false)
	r.cpu = (cpuTime(b.tb, s.pid) - cpu).Seconds() / b.span.Seconds()
	r.generatorCPU = (cpuTime(b.tb, os.Getpid()) - generator).Seconds() / b.span.Seconds()
	r.peak = memory(b.tb, s.pid, "VmHWM:")

	c.resting.Store(true)
	for deadline := time.Now().Add(grace); c.unanswered() > 0 && time.Now().Before(deadline); {
		time.Sleep(interval / 10)
	}
	c.collect(&r)
	slices.Sort(r.waits)
	slices.Sort(r.moveWaits)
	return r
}

// gather fills the tables side by side. It starts them at an even pace over a
// whole number of intervals, so that their calls are spread evenly too.
func (b bench) gather(c *crowd, addr string, tables []table) {
	players, _, _ := census(tables)
	intervals := (players + seatedPerInterval - 1) / seatedPerInterval
	gap := time.Duration(intervals) * interval / time.Duration(len(tables))
	began := time.Now()
	failures := make([]error, len(tables))
	var filling sync.WaitGroup
	for i, t := range tables {
		time.Sleep(time.Until(began.Add(time.Duration(i) * gap)))
		filling.Go(func() { failures[i] = c.fill(addr, t, i+1) })
	}
	filling.Wait()
	if err := cmp.Or(failures...); err != nil {
		b.tb.Fatalf("seating the players: %v", err)
	}
}

func must(tb harness.TB, err error) {
	if err != nil {
		tb.Fatalf("%v", err)
	}
}
