package games_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
)

func TestReferenceGames(t *testing.T) { checkGames(t, "games.jsonl", 82) }

func TestReferenceGamesOfDotsToWin(t *testing.T) { checkGames(t, "dots.jsonl", 54) }

func TestReferenceGamesOfTheFamilyRule(t *testing.T) { checkGames(t, "family.jsonl", 48) }

// checkGames is given the number of games, so that none drops out unnoticed.
func checkGames(t *testing.T, file string, want int) {
	data, err := os.ReadFile("../../../testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	line := 0
	for text := range bytes.Lines(data) {
		line++
		c := parse[struct{ Record, Expect json.RawMessage }](t, text)
		t.Run(fmt.Sprint("line ", line), func(t *testing.T) { checkGame(t, c.Record, c.Expect) })
	}
	if line != want {
		t.Errorf("played %d games, want %d", line, want)
	}
}

func checkGame(t *testing.T, text, expect []byte) {
	t.Helper()
	r, err := record.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	game, err := table.Replay(r, nil)
	if err != nil {
		t.Fatal(err)
	}
	view, err := json.Marshal(game.View())
	if err != nil {
		t.Fatal(err)
	}
	got := parse[map[string]any](t, view)
	for field, want := range parse[map[string]any](t, expect) {
		if value, ok := got[field]; !ok || !covers(value, want) {
			t.Errorf("%s = %v, want %v", field, value, want)
		}
	}
}

// covers reports whether got has all of want. A view may have more fields, at any depth.
func covers(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if field, ok := fields[name]; !ok || !covers(field, value) {
				return false
			}
		}
		return true
	case []any:
		items, ok := got.([]any)
		return ok && slices.EqualFunc(items, want, covers)
	default:
		return got == want
	}
}

func parse[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	return value
}
