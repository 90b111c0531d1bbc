package games_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

func withCoin() games.List { return append(games.All(), coinGame()) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestARegisteredGamePlaysAtATableAndInRecords(t *testing.T) {
	const typed = `{"format": 1, "game": "Coin", "players": ["Ada", "Ben"], "options": {"heads": "3"}, "moves": ["H"]}`
	r := must(record.DecodeAmong(withCoin(), []byte(typed)))
	game := must(table.ReplayOf(coinGame(), r, table.NewDice(new(uint64(1)))))
	for !game.Status().Over {
		must(game.PlayTurn())
	}
	again := must(record.DecodeAmong(withCoin(), must(record.Encode(game.Record()))))
	view := must(table.ReplayOf(coinGame(), again, nil)).View()
	if winner := view.Common().Winner; winner != game.Status().Winner || view.Scores()[winner.Index()] != 3 {
		t.Errorf("the record replays to %+v", view)
	}
	_, err := record.DecodeAmong(withCoin(), []byte(strings.Replace(typed, `"3"`, "10", 1)))
	if err == nil || err.Error() != "heads must be from 1 to 9, not 10" {
		t.Errorf("ten heads: %v", err)
	}
}

func TestARegisteredGamePlaysInTheLobbyAcrossARestart(t *testing.T) {
	now := time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	open := func(saved lobby.Saved) *lobby.Lobby {
		l := lobby.NewAmong(withCoin(), lobby.Defaults(), table.NewDice(new(uint64(1))))
		if faults := l.Restore(now, saved); faults != nil {
			t.Fatal(faults)
		}
		return l
	}
	l := open(lobby.Saved{})
	for _, request := range []string{
		`{"type": "hello", "version": 1, "name": "Ada"}`,
		`{"type": "create", "game": "coin", "options": {"heads": 5}}`,
		`{"type": "add-bot"}`, `{"type": "start"}`,
		`{"type": "move", "seat": 1, "intent": "roll"}`,
	} {
		l.Handle(now, 1, must(protocol.Decode([]byte(request))))
	}
	out := l.Drain()
	welcome := out.Deliveries[0].Message
	if !slices.Equal(welcome.Features, []protocol.Feature{"dotsToWin", "family", "heads", "party", "react", "language", "people", "lending", "crews", "cup"}) {
		t.Errorf("the features are %v", welcome.Features)
	}
	stored := &out.Saved.Changes[0]
	stored.Table = new(parse[lobby.SavedTable](t, must(json.Marshal(stored.Table))))

	l = open(out.Saved)
	l.Handle(now, 1, protocol.Request{Type: protocol.Hello, Version: protocol.Version, Token: welcome.Token})
	var scores []protocol.Score
	for len(scores) == 0 { // The timer plays for Ada.
		l.Tick(l.Deadline())
		scores = l.Drain().Scores
	}
	if score := scores[0]; score.Ending != protocol.Won || score.Players[score.Winner.Index()].Score != 5 {
		t.Errorf("the game ended as %+v", score)
	}
}

func TestDescriptionsAreComplete(t *testing.T) {
	stored := parse[map[string]any](t, must(json.Marshal(lobby.SavedTable{})))
	for _, game := range games.All() {
		if game.Style == "" || game.NewView == nil || len(game.Levels) == 0 || (game.Die != nil) != (game.Style == rules.Turns) {
			t.Errorf("%s lacks its style, view, levels or die", game.ID)
		}
		if read, refused := game.ReadOptions(game.Defaults()); refused != nil || !read.Same(game.Defaults()) {
			t.Errorf("%s refuses its own defaults: %v", game.ID, refused)
		}
		for _, option := range game.Options {
			// A stored table has its options among its other fields.
			if _, taken := stored[string(option.Key)]; taken || option.Flag == "" || option.Label == "" {
				t.Errorf("option %s of %s lacks a key, flag or label of its own", option.Key, game.ID)
			}
		}
	}
}
