package table_test

import (
	"slices"
	"testing"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
)

// Scan reuses the room of each move's events, which must change none of them.
func TestScanGivesTheEventsOfTheGame(t *testing.T) {
	players := []table.Player{{Name: "Ada"}, {Name: "Ben"}, {Name: "Cleo"}, {Name: "Dan"}}
	for _, setup := range []table.Setup{
		{Game: lcr.ID, Players: players, Options: lcr.Options(lcr.Knockout, 3)},
		{Game: lcr.ID, Players: players, Options: lcr.Options(lcr.Wild, 3)},
		{Game: flying.ID, Players: players},
	} {
		var played, scanned []rules.Event
		game, err := table.New(setup, table.NewDice(new(uint64(1))))
		for err == nil && !game.Status().Over {
			var update table.Update
			update, err = game.PlayTurn()
			played = append(played, update.Events...)
		}
		if err == nil {
			_, err = table.Scan(game.Record(), func(e rules.Event) { scanned = append(scanned, e) })
		}
		for i := range played {
			played[i].Text, played[i].Caption, played[i].Ms = "", "", 0
		}
		if err != nil || !slices.Equal(scanned, played) {
			t.Errorf("%s: %v\nscanned %+v\nplayed  %+v", setup.Game, err, scanned, played)
		}
	}
}
