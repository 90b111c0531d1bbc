package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"text/tabwriter"
	"time"
)

// The targets. Those of memory and CPU hold from fullSize, below which fixed costs outweigh the players'.
const (
	fullSize    = 5000
	maxKB       = 100
	maxCPURatio = 1.7
	maxGrowth   = 1.25
	// The claims' 99th percentile is at most maxWaitRatio times the bare server's, or under shortWait.
	maxWaitRatio = 5
	shortWait    = 20 * time.Millisecond
)

// run is both servers at one size.
type run struct{ ours, bare result }

// waits are times from a request to its answer.
type waits []time.Duration

// at is a percentile of waits that are sorted.
func (w waits) at(percent float64) time.Duration {
	if len(w) == 0 {
		return 0
	}
	return w[int(math.Ceil(percent*float64(len(w))/100))-1].Round(10 * time.Microsecond)
}

func (r result) kbEach() float64   { return (r.peak - r.idle) / 1000 / float64(r.players) }
func (r result) cpuEach() float64  { return r.cpu / float64(r.players) }
func (r result) messages() float64 { return float64(r.answers + r.others) }
func (r result) bytes() float64    { return float64(r.answerBytes + r.otherBytes) }

func (r result) cells() string {
	return fmt.Sprintf("%d\t%.0f\t%.1f\t%v\t%v\t%v\t%.1f%%\t%.1f%%\t%.0f\t%.1f", r.claims, r.messages(), r.bytes()/1e6,
		r.waits.at(50), r.waits.at(99), r.waits.at(100), 100*r.cpu, 100*r.generatorCPU, r.peak/1e6, r.kbEach())
}

func (r run) cpuRatio() float64  { return r.ours.cpu / r.bare.cpu }
func (r run) waitRatio() float64 { return float64(r.ours.waits.at(99)) / float64(r.bare.waits.at(99)) }

// maxWait is the target for the 99th percentile of claims, given how the bare server did.
func (r run) maxWait() time.Duration { return max(shortWait, maxWaitRatio*r.bare.waits.at(99)) }

func (r run) print() {
	fmt.Printf("%d players in %d games for %v, with %d rematches: %.2fx the bare CPU, %.2fx its 99th percentile\n",
		r.ours.players, r.ours.players/perTable, r.ours.span, r.ours.rematches/perTable, r.cpuRatio(), r.waitRatio())
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\tclaims\tmessages\tMB sent\tmedian\t99th\tslowest\tCPU\tgenerator\tpeak MB\tKB a player")
	fmt.Fprintf(w, "lcr\t%s\nbare\t%s\n\n", r.ours.cells(), r.bare.cells())
	_ = w.Flush()
}

// losses lists what a server failed to deliver.
func (r result) losses(name string) (lost []string) {
	for fault, times := range r.faults {
		lost = append(lost, fmt.Sprintf("%s, %d players: %s (%d times)", name, r.players, fault, times))
	}
	_, atLotto, _ := census(r.tables)
	// The slack is for the pause between a game and its rematch.
	if due := int64(atLotto) * int64(r.span/interval); r.calls < due*9/10 {
		lost = append(lost, fmt.Sprintf("%s, %d players: %d calls arrived of %d due", name, r.players, r.calls, due))
	}
	return lost
}

// judge lists the targets that a run has missed. Its CPU a player is held to that of the smallest run.
func (r run) judge(smallest run) []string {
	ours, bare := r.ours, r.bare
	v := verdict{
		subject: fmt.Sprintf("%d players", ours.players),
		missed:  slices.Concat(ours.losses("lcr"), bare.losses("bare")),
	}
	sentAlike := alike(bare.messages(), ours.messages()) && alike(bare.bytes(), ours.bytes())
	v.want(sentAlike, "the two servers did not send alike")
	v.want(ours.waits.at(99) <= r.maxWait(), "the 99th percentile is %v, over %v", ours.waits.at(99), r.maxWait())
	if ours.players >= fullSize {
		growth := ours.cpuEach() / smallest.ours.cpuEach()
		v.want(ours.kbEach() <= maxKB, "%.1f KB a player is over %d", ours.kbEach(), maxKB)
		v.want(r.cpuRatio() <= maxCPURatio, "CPU is %.2fx the bare server's, over %vx", r.cpuRatio(), maxCPURatio)
		v.want(growth <= maxGrowth, "CPU a player is %.2fx that of the smallest run, over %vx", growth, maxGrowth)
	}
	return v.missed
}

// verdict gathers the targets that one run has missed.
type verdict struct {
	subject string
	missed  []string
}

func (v *verdict) want(met bool, format string, args ...any) {
	if !met {
		v.missed = append(v.missed, v.subject+": "+fmt.Sprintf(format, args...))
	}
}

func alike(a, b float64) bool { return math.Abs(a-b) <= b/20 }
