package tabledb

import (
	"fmt"
	"slices"
	"testing"

	"go.etcd.io/bbolt"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

func TestMovesAddUpAndGoWithTheirTable(t *testing.T) {
	dir := t.TempDir()
	tables, _, _ := Open(dir)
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
	tables, found, err := Open(dir)
	check(t, err)
	defer tables.Close()
	if c := found.Changes; len(c) != 1 || !slices.Equal(c[0].Moves, []rules.Move{"a", "b", "c"}) {
		t.Errorf("%+v", c)
	}
	if err := tables.Write(&Batch{Saved: lobby.Saved{Changes: []lobby.Change{{ID: 2, Gone: true}}}}); err != nil {
		t.Fatal(err)
	}
	err = tables.bolt.View(func(tx *bbolt.Tx) error {
		_, _, moves := buckets(tx)
		return moves.ForEach(func(_, left []byte) error { return fmt.Errorf("left behind: %q", left) })
	})
	if err != nil || len(tables.journal.runs)+len(tables.journal.entriesOf) > 0 {
		t.Error(err, tables.journal)
	}
}

// BenchmarkWrite is one transaction with a call and ten claims at each of 250
// tables: half a second of play by 5,000 players.
func BenchmarkWrite(b *testing.B) {
	tables, _, _ := Open(b.TempDir())
	defer tables.Close()
	moves := slices.Repeat([]rules.Move{"claim:7"}, 11)
	batch := Batch{Saved: lobby.Saved{Changes: make([]lobby.Change, 250)}}
	for round := 0; b.Loop(); round++ {
		for i := range batch.Changes {
			id := protocol.TableID(2*i + round%2)
			batch.Changes[i] = lobby.Change{ID: id, From: round / 2 * len(moves), Moves: moves}
		}
		if err := tables.Write(&batch); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkOpen is a start with 1,000 tables, each 200 moves into its game.
func BenchmarkOpen(b *testing.B) {
	dir := b.TempDir()
	db := open(b, dir)
	for round := range 20 {
		batch := Batch{Saved: lobby.Saved{Changes: make([]lobby.Change, 1000)}}
		for i := range batch.Changes {
			moves := slices.Repeat([]rules.Move{"claim:7"}, 10)
			batch.Changes[i] = lobby.Change{ID: protocol.TableID(i + 1), From: round * len(moves), Moves: moves}
			if round == 0 {
				batch.Changes[i].Table = tableNamed("Friday")
			}
		}
		check(b, db.Write(&batch))
	}
	db.Close()
	for b.Loop() {
		open(b, dir).Close()
	}
}
