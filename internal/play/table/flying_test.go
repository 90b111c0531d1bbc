package table_test

import (
	"errors"
	"os"
	"slices"
	"testing"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
)

func TestSampleFlyingChessRecordStopsAtAWheel(t *testing.T) {
	data, err := os.ReadFile("../../../testdata/flying-chess.json")
	if err != nil {
		t.Fatal(err)
	}
	r, err := record.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	game, err := table.Replay(r, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, intent := range []rules.Move{table.Roll, "3", "swap:1"} {
		if _, err := game.Do(table.Command{Seat: 1, Intent: intent, Turn: len(r.Moves)}); !errors.Is(err, table.ErrNotAllowed) {
			t.Errorf("%s at a wheel: got %v", intent, err)
		}
	}
	update, err := game.Do(table.Command{Seat: 1, Intent: "swap:2", Turn: len(r.Moves)})
	if err != nil {
		t.Fatal(err)
	}
	want := []flying.SeatView{{Name: "Ada", Square: 10}, {Name: "Ben", Square: 7}}
	if got := update.View.(*flying.View); !slices.Equal(got.Seats, want) || got.Turn != 1 {
		t.Errorf("got %+v, want %+v, and Ada's turn as Ben serves his pause", got, want)
	}
}
