package store

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"go.etcd.io/bbolt"

	"lcr/internal/lobby"
	"lcr/internal/protocol"
	"lcr/internal/rules"
)

func TestMovesAddUpAndGoWithTheirTable(t *testing.T) {
	dir := t.TempDir()
	tables, _, _ := OpenTables(dir)
	seats := new(lobby.SavedTable)
	for _, changes := range [][]lobby.Change{
		{{ID: 1, Table: seats, Moves: []rules.Move{"x"}}, {ID: 2, Table: seats, Moves: []rules.Move{"a", "b"}}},
		{{ID: 1, From: 1, Moves: []rules.Move{"y"}}, {ID: 2, From: 2, Moves: []rules.Move{"c"}}, {ID: 1, Gone: true}},
	} {
		if err := tables.Write(&Batch{Saved: lobby.Saved{Changes: changes}}); err != nil {
			t.Fatal(err)
		}
	}
	tables.Close()
	tables, found, notice := OpenTables(dir)
	defer tables.Close()
	if c := found.Changes; len(c) != 1 || !slices.Equal(c[0].Moves, []rules.Move{"a", "b", "c"}) {
		t.Errorf("%+v %s", c, notice)
	}
	err := errors.Join(tables.Write(&Batch{Saved: lobby.Saved{Changes: []lobby.Change{{ID: 2, Gone: true}}}}), tables.db.View(func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte(movesBucket)).ForEach(func(_, left []byte) error { return fmt.Errorf("left behind: %q", left) })
	}))
	if err != nil || len(tables.journal.runs)+len(tables.journal.entriesOf) > 0 {
		t.Error(err, tables.journal)
	}
}

// BenchmarkTables is one transaction with a call and ten claims at each of 250
// tables: half a second of play by 5,000 players.
func BenchmarkTables(b *testing.B) {
	tables, _, _ := OpenTables(b.TempDir())
	defer tables.Close()
	moves := slices.Repeat([]rules.Move{"claim:7"}, 11)
	batch := Batch{Saved: lobby.Saved{Changes: make([]lobby.Change, 250)}}
	for round := 0; b.Loop(); round++ {
		for i := range batch.Changes {
			batch.Changes[i] = lobby.Change{ID: protocol.TableID(2*i + round%2), From: round / 2 * len(moves), Moves: moves}
		}
		if err := tables.Write(&batch); err != nil {
			b.Fatal(err)
		}
	}
}
