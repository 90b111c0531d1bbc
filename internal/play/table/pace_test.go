package table_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lenient"
)

// lastMove plays some moves of LCR for three, and returns the table and the last move's events.
func lastMove(t *testing.T, options rules.Options, moves ...rules.Move) (game *table.Table, events []rules.Event) {
	t.Helper()
	game, err := table.New(table.Setup{Game: lcr.ID, Players: make([]table.Player, 3), Options: options}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		if events, err = game.Tell(move); err != nil {
			t.Fatal(err)
		}
	}
	return game, events
}

func TestADecidingRollIsLongWhateverItShows(t *testing.T) {
	for _, c := range []struct {
		moves []rules.Move
		ms    int
	}{
		{[]rules.Move{"CCC"}, 1145},
		{[]rules.Move{"CCC", "..."}, 3895},
		{[]rules.Move{"CCC", "CCC"}, 3895},
		{[]rules.Move{"CCC", "...", "..."}, 2345},
		{[]rules.Move{"CCC", "...", "...", "..."}, 1145},
	} {
		if _, events := lastMove(t, lcr.Options(lcr.Knockout, 3), c.moves...); events[0].Ms != c.ms {
			t.Errorf("the last roll of %v takes %d ms, want %d", c.moves, events[0].Ms, c.ms)
		}
	}
}

func TestANewAnteIsLong(t *testing.T) {
	dots := lcr.Options(lcr.Knockout, 3).With(lcr.DotsKey, lenient.Switch(true))
	_, events := lastMove(t, dots, "CCC", "CCC", "CCC")
	if ante := events[len(events)-1]; ante.Kind != lcr.Anted || ante.Ms < 4000 {
		t.Errorf("the last event is %+v, want an ante of at least 4 s", ante)
	}
}

func TestASeatIsOutOnlyIfNoAnteCanBringItBack(t *testing.T) {
	for _, dots := range []bool{false, true} {
		options := lcr.Options(lcr.Knockout, 3).With(lcr.DotsKey, lenient.Switch(dots))
		game, _ := lastMove(t, options, "CCC", "...", "...", "...", "...")
		out := game.Game().Out
		if first, second := out(game.View(), 1), out(game.View(), 2); first == dots || second {
			t.Errorf("with dots to win %v, seats 1 and 2 are out: %v, %v", dots, first, second)
		}
	}
}

func TestEveryEventHasATimeAndEverySentenceCanBeRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := rapid.SampledFrom([]table.Setup{
			{Game: flying.ID},
			{Game: lcr.ID, Options: lcr.Options(lcr.Wild, 3)},
			{Game: lcr.ID, Options: lcr.Options(lcr.Knockout, 3).With(lcr.DotsKey, lenient.Switch(true))},
		}).Draw(t, "setup")
		setup.Players = make([]table.Player, 4)
		game, err := table.New(setup, table.NewDice(new(rapid.Uint64().Draw(t, "seed"))))
		for turn := 0; err == nil && turn < 80 && !game.Status().Over; turn++ {
			var update table.Update
			update, err = game.PlayTurn()
			wantTimeToRead(t, update.Events)
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}

func wantTimeToRead(t *rapid.T, events []rules.Event) {
	for i, e := range events {
		stands := table.ShowTime(events[i:]) + table.BotPause
		if next := slices.IndexFunc(events[i+1:], func(e rules.Event) bool { return e.Text != "" }); next >= 0 {
			stands = table.ShowTime(events[i : i+1+next])
		}
		if e.Ms <= 0 || e.Text != "" && e.Kind != rules.Rolled && stands < time.Second {
			t.Fatalf("%+v stands for %v", e, stands)
		}
	}
}
