package record_test

import (
	"slices"
	"testing"

	"lcr/internal/play/record"
	"lcr/internal/rules"
)

func TestListsOfMovesThatAreNotAllPlain(t *testing.T) {
	for list, want := range map[string][]rules.Move{
		`[ "1" , " ·,]" ]`: {"1", ".,]"},
		`[ ]`:              {},
		`["1", 2]`:         {"1", "2"},
		`[1, "2"]`:         {"1", "2"},
		`["1", 2, "3"]`:    {"1", "2", "3"},
		`["\u0031"]`:       {"1"},
		`[["1"]]`:          {`["1"]`},
		`"1"`:              nil,
		`{"1": "2"}`:       nil,
	} {
		r, err := record.Decode([]byte(`{"format": 1, "game": "flying-chess", "players": ["A", "B"], "moves": ` + list + `}`))
		if (err != nil) != (want == nil) || !slices.Equal(r.Moves, want) {
			t.Errorf("%s: %q, %v", list, r.Moves, err)
		}
	}
}
