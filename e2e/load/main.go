// Load measures `lcr serve` under thousands of players, at Lotto beside a bare
// WebSocket server, and then at all three games. It starts the servers itself,
// on loopback, and needs Linux.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/text/lang"
)

const (
	perTable   = 10
	interval   = time.Second
	maxPlayers = 25_000 // Each takes one of Linux's 28,000 outgoing ports.
	maxSeconds = 600
	// slips is the share of the calls that a careful player claims wrongly.
	slips = 0.02
)

func main() {
	if orders := os.Getenv(bareVariable); orders != "" {
		fmt.Fprintln(os.Stderr, serveBare(orders))
		os.Exit(1)
	}
	players := flag.String("players", "500,5000", "how many players, in tens; a list gives one run for each")
	seconds := flag.Int("seconds", 60, "how long each server is measured")
	careful := flag.Bool("careful", false, "claim as a person would, so that games end and are played again")
	mix := flag.Bool("mixed", true, "end with a run of all three games")
	polyglot := flag.Bool("languages", false, "spread each table's players over all the languages")
	flag.Parse()
	os.Exit(harness.Run(func(tb harness.TB) {
		sizes := readSizes(tb, *players)
		if *seconds < 1 || *seconds > maxSeconds {
			tb.Fatalf("-seconds must be from 1 to %d, not %d", maxSeconds, *seconds)
		}
		checkFileLimit(tb, slices.Max(sizes))
		span := time.Duration(*seconds) * time.Second
		b := bench{tb: tb, binary: harness.Binary(tb), span: span, eagerness: 1}
		if *careful {
			b.eagerness = slips
		}
		if *polyglot {
			b.languages = lang.All()
		}
		var runs []run
		var missed []string
		for _, size := range sizes {
			ours := b.measureLCR(lottoTables(size))
			r := run{ours, b.measureBare(ours)}
			r.print()
			runs = append(runs, r)
			missed = append(missed, r.judge(runs[0])...)
		}
		if *mix {
			largest := runs[len(runs)-1]
			mixed := b.measureLCR(mixedTables(largest.ours.players))
			mixed.printMixed()
			missed = append(missed, mixed.judgeMixed(largest)...)
		}
		if len(missed) > 0 {
			tb.Fatalf("missed:\n  %s", strings.Join(missed, "\n  "))
		}
	}))
}

func readSizes(tb harness.TB, list string) (sizes []int) {
	for text := range strings.SplitSeq(list, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < perTable || n > maxPlayers || n%perTable != 0 {
			tb.Fatalf("-players must be multiples of %d up to %d, not %q", perTable, maxPlayers, text)
		}
		sizes = append(sizes, n)
	}
	slices.Sort(sizes)
	return sizes
}
