package store

import (
	"slices"
	"testing"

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
		{{ID: 1, Table: seats}},
	} {
		if err := tables.Write(&Batch{Saved: lobby.Saved{Changes: changes}}); err != nil {
			t.Fatal(err)
		}
	}
	tables.Close()
	tables, found, notice := OpenTables(dir)
	defer tables.Close()
	if c := found.Changes; len(c) != 2 || len(c[0].Moves) != 0 || !slices.Equal(c[1].Moves, []rules.Move{"a", "b", "c"}) {
		t.Errorf("%+v %s", c, notice)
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
			batch.Changes[i] = lobby.Change{ID: protocol.TableID(2*i + round%2), From: round / 2 % 100 * len(moves), Moves: moves}
		}
		if err := tables.Write(&batch); err != nil {
			b.Fatal(err)
		}
	}
}
