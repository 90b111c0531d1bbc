package table_test

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

func setupFor(game rules.Game, players int, level rules.Level) table.Setup {
	return table.Setup{Game: game.ID, Options: game.Defaults(), Players: slices.Repeat([]table.Player{{Bot: level}}, players)}
}

func seat(t rapid.TB, setup table.Setup, seed uint64) *table.Table {
	t.Helper()
	game, err := table.New(setup, table.NewDice(&seed))
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func playOut(t rapid.TB, game *table.Table) (updates []table.Update) {
	t.Helper()
	for !game.Status().Over {
		update, err := game.PlayTurn()
		if err != nil || len(updates) > 100_000 {
			t.Fatalf("stuck after %d moves: %v", len(updates), err)
		}
		updates = append(updates, update)
	}
	return updates
}

func TestRefusalsChangeNothingNotEvenTheDice(t *testing.T) {
	setup := setupFor(lcr.Game(), 4, rules.Person)
	want := playOut(t, seat(t, setup, 7))[1:]
	for name, c := range map[string]struct {
		command table.Command
		want    error
	}{
		"a second click":    {table.Command{Seat: 1, Intent: table.Roll, Turn: 0}, table.ErrStale},
		"a turn to come":    {table.Command{Seat: 2, Intent: table.Roll, Turn: 2}, table.ErrStale},
		"another's turn":    {table.Command{Seat: 3, Intent: table.Roll, Turn: 1}, table.ErrNotYours},
		"no such seat":      {table.Command{Seat: 99, Intent: table.Roll, Turn: 1}, table.ErrNotYours},
		"naming one's dice": {table.Command{Seat: 2, Intent: "...", Turn: 1}, table.ErrNotAllowed},
		"no such choice":    {table.Command{Seat: 2, Intent: "take:1", Turn: 1}, table.ErrNotAllowed},
	} {
		game := seat(t, setup, 7)
		if _, err := game.Do(table.Command{Seat: 1, Intent: table.Roll}); err != nil {
			t.Fatal(err)
		}
		if _, err := game.Do(c.command); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		if !reflect.DeepEqual(playOut(t, game), want) {
			t.Errorf("%s changed the game", name)
		}
		if _, err := game.Do(c.command); !errors.Is(err, rules.ErrOver) {
			t.Errorf("%s after the end: got %v", name, err)
		}
	}
}

func TestTheSeedAloneDecidesTheDice(t *testing.T) {
	moves := func(level rules.Level, seed uint64) []rules.Move {
		game := seat(t, setupFor(lcr.Game(), 6, level), seed)
		playOut(t, game)
		return game.Record().Moves
	}
	if !slices.Equal(moves(rules.Person, 1), moves(rules.Expert, 1)) {
		t.Error("one seed gave people and bots different games")
	}
	if slices.Equal(moves(rules.Person, 1), moves(rules.Person, 2)) {
		t.Error("two seeds gave the same game")
	}
	if first, second := table.NewDice(nil), table.NewDice(nil); first.Uint64() == second.Uint64() {
		t.Error("unseeded dice repeat")
	}
}

func TestEveryBotGameFinishes(t *testing.T) {
	games := uint64(500)
	if os.Getenv("LCR_SOAK") != "" {
		games = 10_000
	}
	for _, kind := range []rules.Game{lcr.Game(), flying.Game()} {
		for seed := range games {
			game := seat(t, setupFor(kind, kind.MinPlayers+int(seed%3), rules.Expert), seed)
			if !game.BotToAct() {
				t.Fatalf("%s, seed %d: waits for a person", kind.ID, seed)
			}
			if playOut(t, game); game.Status().Winner == rules.Nobody || game.BotToAct() {
				t.Fatalf("%s, seed %d: ended as %+v", kind.ID, seed, game.Status())
			}
		}
	}
}

func TestARecordReplaysToTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := setupFor(lcr.Game(), rapid.IntRange(lcr.MinPlayers, lcr.MaxPlayers).Draw(t, "players"), rules.Person)
		setup.Players[1] = table.Player{Name: "Zoë <3", Bot: rules.Expert}
		set := rapid.SampledFrom(lcr.Variants()).Draw(t, "variant").Rules
		setup.Options = lcr.Options(set, rapid.IntRange(3, 6).Draw(t, "chips"))
		game := seat(t, setup, rapid.Uint64().Draw(t, "seed"))
		want := playOut(t, game)

		text, err := record.Encode(game.Record())
		if err != nil {
			t.Fatal(err)
		}
		r, err := record.Decode(text)
		if err != nil {
			t.Fatal(err)
		}
		var got []table.Update
		if _, err := table.Retell(r, nil, lang.English, func(u table.Update) { got = append(got, u) }); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("the updates differ (error: %v)", err)
		}
		quiet, err := table.Replay(r, nil)
		if err != nil || !reflect.DeepEqual(quiet.View(), game.View()) || !reflect.DeepEqual(quiet.Setup(), setup) {
			t.Fatalf("the tables differ (error: %v)", err)
		}
	})
}
