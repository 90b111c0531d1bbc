package main

import (
	"fmt"
	"os"
	"text/tabwriter"
	"time"

	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// maxMoveWait is longer than a claim's, as a move is on the disk before it is answered.
const maxMoveWait = 100 * time.Millisecond

// table is one to be filled.
type table struct {
	game  rules.GameID
	seats int
}

func lottoTables(players int) (tables []table) {
	for range players / perTable {
		tables = append(tables, table{lotto.ID, perTable})
	}
	return tables
}

// mixedTables gives each ten players in turn to Lotto, LCR and Flying Chess.
func mixedTables(players int) (tables []table) {
	tens := [][]table{
		{{lotto.ID, perTable}},
		{{lcr.ID, 5}, {lcr.ID, 5}},
		{{flying.ID, 4}, {flying.ID, 3}, {flying.ID, 3}},
	}
	for i := range players / perTable {
		tables = append(tables, tens[i%len(tens)]...)
	}
	return tables
}

// census counts the players, those of them at Lotto, and the tables of the other games.
func census(tables []table) (players, atLotto, ofTurns int) {
	for _, t := range tables {
		players += t.seats
		if t.game == lotto.ID {
			atLotto += t.seats
		} else {
			ofTurns++
		}
	}
	return players, atLotto, ofTurns
}

func (r result) printMixed() {
	fmt.Printf("%d players in %d mixed games for %v: CPU %.1f%%, generator %.1f%%, peak %.0f MB, %.1f KB a player\n",
		r.players, len(r.tables), r.span, 100*r.cpu, 100*r.generatorCPU, r.peak/1e6, r.kbEach())
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	row := func(name string, waits waits) {
		fmt.Fprintf(w, "%s\t%d\t%v\t%v\t%v\n", name, len(waits), waits.at(50), waits.at(99), waits.at(100))
	}
	fmt.Fprintln(w, "\tanswered\tmedian\t99th\tslowest")
	row("claims", r.waits)
	row("moves", r.moveWaits)
	_ = w.Flush()
}

// judgeMixed lists the targets that a mixed run has missed. Its claims have those of Lotto alone, at the same size.
func (r result) judgeMixed(lottoAlone run) []string {
	v := verdict{subject: fmt.Sprintf("mixed, %d players", r.players), missed: r.losses("mixed")}
	_, _, ofTurns := census(r.tables)
	due := ofTurns * int(r.span/interval)
	claims, moves := r.waits.at(99), r.moveWaits.at(99)
	// The slack is for the players' uneven pace, and the pause before a rematch.
	v.want(len(r.moveWaits) >= due*3/4, "%d moves were made of %d due", len(r.moveWaits), due)
	v.want(claims <= lottoAlone.maxWait(), "the 99th percentile of claims is %v, over %v", claims, lottoAlone.maxWait())
	v.want(moves <= maxMoveWait, "the 99th percentile of moves is %v, over %v", moves, maxMoveWait)
	v.want(r.players < fullSize || r.kbEach() <= maxKB, "%.1f KB a player is over %d", r.kbEach(), maxKB)
	return v.missed
}
