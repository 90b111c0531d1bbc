package table_test

import (
	"reflect"
	"strings"
	"testing"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

func TestLatecomersAreSeatedAndRecorded(t *testing.T) {
	dice := table.NewDice(new(uint64(1)))
	setup := setupFor(lotto.Game(), 2, rules.Person)
	setup.Options.Grids = []rules.Grid{lotto.NewGrid(dice), lotto.NewGrid(dice)}
	game := seat(t, setup, 1)
	apply := func(move rules.Move) {
		t.Helper()
		if _, err := game.Apply(move); err != nil {
			t.Fatal(err)
		}
	}
	apply("join:1")
	apply("join:2")
	apply(game.State().Roll(dice))
	if _, err := game.Seat(table.Player{}, rules.Grid{}); err == nil {
		t.Error("seated a player with an empty grid")
	}
	for want := rules.Seat(3); want <= lotto.MaxPlayers; want++ {
		if got, err := game.Seat(table.Player{Name: "Late"}, lotto.NewGrid(dice)); got != want || err != nil {
			t.Fatalf("got seat %d, %v; want %d", got, err, want)
		}
		apply(lotto.Join.On(int(want)))
		apply(lotto.Claim.On(int(want)))
	}
	if _, err := game.Seat(table.Player{}, lotto.NewGrid(dice)); err == nil || !strings.Contains(err.Error(), "2 to 20 players") {
		t.Errorf("a 21st player: got %v", err)
	}

	text, err := record.Encode(game.Record())
	if err != nil {
		t.Fatal(err)
	}
	r, err := record.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := table.Replay(r, nil); err != nil || !reflect.DeepEqual(again.View(), game.View()) || !reflect.DeepEqual(again.Setup(), game.Setup()) {
		t.Errorf("the replay differs (error: %v)", err)
	}
}

func TestAGameOfTurnsTakesNoLatecomer(t *testing.T) {
	game := seat(t, setupFor(lcr.Game(), 3, rules.Person), 1)
	if _, err := game.Seat(table.Player{}, rules.Grid{}); err == nil || len(game.Setup().Players) != 3 {
		t.Errorf("got %v", err)
	}
}
