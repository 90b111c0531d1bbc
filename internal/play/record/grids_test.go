package record_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
)

func lottoSample(tb testing.TB, oldNew ...string) string {
	tb.Helper()
	data, err := os.ReadFile("../../../testdata/lotto.json")
	if err != nil {
		tb.Fatal(err)
	}
	return strings.NewReplacer(oldNew...).Replace(string(data))
}

func TestTypedGridsReadLikeCleanOnes(t *testing.T) {
	want := decode(t, lottoSample(t))
	if game, err := table.Replay(want, nil); err != nil || game.Status().Winner != 1 {
		t.Errorf("seat 1 should win (error: %v)", err)
	}
	typed := lottoSample(t, "[1, 10, 20, 30, 40]", `["40", " 01", 30.0, 10, 20]`, "lotto", " Lotto", `"grids"`, `"chips": 0, "grids"`)
	if got := decode(t, typed); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := decode(t, edit(`"chips"`, `"grids": 7, "chips"`)); got.Options.Grids != nil {
		t.Errorf("LCR took the grids %v", got.Options.Grids)
	}
}

func TestIllegalGridsNameTheCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"options"`, `"x"`, `"grids" is missing`},
		{`"grids": [`, `"grids": 3, "x": [`, `"grids" must be a list`},
		{`, "Cleo"`, "", "one grid for each of the 2 players, not 3"},
		{`, "Ben", "Cleo"`, "", "2 to 20 players, not 1"},
		{", [3, 13, 23, 63, 83]", "", "the grid of player 2 must have 3 lines, not 2"},
		{"52, ", "", "line 2 of the grid of player 2 must have 5 numbers, not 4"},
		{"52", `"x"`, `a number in line 2 of the grid of player 2 must be a whole number, not "x"`},
		{"52", "null", "must be a whole number, not null"},
		{"90", "91", "the grid of player 1: line 3 has 91, but numbers go from 1 to 90"},
		{"90", "80", "80 is there twice"},
		{"90", "62", "line 3 has both 61 and 62, which share a column"},
		{"[4,", "[6,", "player 3: 6 is above 5"},
		{"52", "33", "no number from 50 to 59"},
	} {
		if _, err := record.Decode([]byte(lottoSample(t, c.old, c.new))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s for %s: got %v, want %q", c.new, c.old, err, c.want)
		}
	}
}
