package table_test

import (
	"reflect"
	"testing"

	"lcr/internal/night/cast"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

func TestNobodyChangesChairOrCharacterFromGameToGame(t *testing.T) {
	first := table.Setup{Game: lcr.ID, Players: []table.Player{{Name: "A"}, {Name: "B", Character: cast.Fox}, {Name: "C"}}}
	chairs := func(setup table.Setup) (inChair [3]table.Player) {
		for i, character := range setup.Lineup() {
			inChair[setup.Chair(rules.SeatAt(i))] = table.Player{Name: setup.Players[i].Name, Character: character}
		}
		return inChair
	}
	setup := first
	for _, starter := range []string{"B", "C", "A", "B"} {
		setup = setup.Next()
		game, err := table.New(setup, nil)
		if err != nil {
			t.Fatal(err)
		}
		text, _ := record.Encode(game.Record())
		read, err := record.Decode(text)
		if err != nil || read.Players[0] != starter || !reflect.DeepEqual(chairs(table.SetupOf(read)), chairs(first)) {
			t.Fatalf("%s should start, in the first game's chairs: %s (%v)", starter, text, err)
		}
	}
}

func TestAStoryIsTrueOfTheWinner(t *testing.T) {
	for want, moves := range map[string][]rules.Move{
		"":                                 {"CCC"},
		"Won without rolling once":         {"CCC", "CCC"},
		"Never ran out of chips":           {"...", "CCC", "CCC"},
		"Kept every chip on 2 rolls":       {"...", "CCC", "...", "...", "CCC"},
		"Came back from no chips":          {"CCC", "CCR", "CCC"},
		"One pass from out, and came back": {"CCC", "...", "...", "CCR", "CCC"},
		"Back from no chips twice":         {"CCC", "R..", "...", "C", "CR", "CCC"},
	} {
		r := record.Record{Game: lcr.ID, Players: make([]string, 3), Options: lcr.Options(lcr.Knockout, 3), Moves: moves}
		if got := table.Story(r).String(); got != want {
			t.Errorf("%v: %q, not %q", moves, got, want)
		}
	}
}
