package lcr_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

func deal(t rapid.TB, set lcr.RuleSet, players, chips int) *lcr.State {
	t.Helper()
	s, err := lcr.New(players, lcr.Options(set, chips))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func apply(t rapid.TB, s *lcr.State, move rules.Move) []rules.Event {
	events, err := s.Apply(move)
	if err != nil {
		t.Fatalf("%q: %v", move, err)
	}
	return events
}

func view(s *lcr.State) *lcr.View {
	v, _ := s.View(nil, lang.English).(*lcr.View)
	return v
}

// draw writes each seat's chips, with > for the turn, * for the winner, ' for a
// pass and x for out.
func draw(s *lcr.State) string {
	v, text := view(s), ""
	for i, seat := range v.Seats {
		text += map[rules.Seat]string{v.Turn: ">", v.Winner: "*"}[rules.SeatAt(i)]
		if seat.Out {
			text += "x "
		} else {
			text += fmt.Sprint(seat.Chips, strings.Repeat("'", seat.Passes), " ")
		}
	}
	return fmt.Sprint(text, "pot ", v.Pot)
}

func TestPositions(t *testing.T) {
	for _, c := range []struct {
		name        string
		rules       lcr.RuleSet
		moves, want string
	}{
		{"left is the next seat", lcr.Knockout, "LLR", "0 >5 4 pot 0"},
		{"any letter case", lcr.Knockout, "l.c", "1 >4 3 pot 1"},
		{"a pass is counted", lcr.Knockout, "CCC ... ...", "0' >3 3 pot 3"},
		{"a chip resets the count", lcr.Knockout, "CCC ... ... R..", "1 2 >3 pot 3"},
		{"the second pass is out", lcr.Knockout, "CCC ... ... ... ...", "x >3 3 pot 3"},
		{"the circle closes", lcr.Knockout, "CCC ... ... ... ... LR.", "x 1 >5 pot 3"},
		{"the sole holder wins", lcr.Knockout, "CCC CCC", "0 0 *3 pot 6"},
		{"classic counts no passes", lcr.Classic, "CCC ... ... ... ...", "0 >3 3 pot 3"},
		{"the sole holder rolls on", lcr.LastSeat, "CCC CCC", "0 0 >3 pot 6"},
		{"the last seat wins", lcr.LastSeat, "CCC CCC ... ...", "x x *3 pot 6"},
		{"the very last chip wins", lcr.LastSeat, "CCC CCC CCC", "0 0 *0 pot 9"},
		{"a W holds the turn", lcr.Wild, "LwC", ">1 4 3 pot 1"},
		{"each W takes a chip", lcr.Wild, "WW. take:3 TAKE:2", "5 >2 2 pot 0"},
		{"three W take the pot, and play goes on", lcr.Wild, "CC. WWW", "1 5 >3 pot 0"},
		{"three W take an empty pot and nothing else", lcr.Wild, "WWW", "3 >3 3 pot 0"},
		{"one rival is still a choice", lcr.Wild, "CCC W..", "0 >3 3 pot 3"},
		{"a take lapses", lcr.Wild, "CCC CC. WW. take:2", "0 0 *4 pot 5"},
		{"a rival's last chip ends the game", lcr.Wild, "CC. CC. CCC W take:2", "*2 0 0 pot 7"},
		{"a chip just paid can be taken back", lcr.Wild, "CCC ... LW. take:1", "0 >3 3 pot 3"},
		{"wild counts no passes", lcr.Wild, "CCC ... ... ... ...", "0 >3 3 pot 3"},
	} {
		s := deal(t, c.rules, 3, 3)
		for move := range strings.FieldsSeq(c.moves) {
			apply(t, s, rules.Move(move))
		}
		if got := draw(s); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestIllegalMovesChangeNothing(t *testing.T) {
	s := deal(t, lcr.Knockout, 3, 3)
	for _, move := range []rules.Move{"", "LL", "LLLL", "LXL", "LWL", "L L", "take:2"} {
		if _, err := s.Apply(move); err == nil || !reflect.DeepEqual(s, deal(t, lcr.Knockout, 3, 3)) {
			t.Errorf("%q: error %v, position %s", move, err, draw(s))
		}
	}
}

func TestEveryGameKeepsItsChipsAndEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		variant := rapid.SampledFrom(lcr.Variants()).Draw(t, "variant")
		players := rapid.IntRange(lcr.MinPlayers, lcr.MaxPlayers).Draw(t, "players")
		chips := rapid.IntRange(lcr.MinChips, variant.MaxChips).Draw(t, "chips")
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		s := deal(t, variant.Rules, players, chips)
		// A chip reaches the pot every six dice on average, so this is ample.
		moves := 100 * players * chips
		if variant.Rules == lcr.Wild { // Each jackpot empties the pot again.
			moves = 1_000_000
		}
		for ; !s.Status().Over; moves-- {
			if moves == 0 {
				t.Fatalf("no end in sight: %s", draw(s))
			}
			shown := view(s)
			follow(t, shown, apply(t, s, botMove(s, dice)))
			checkPosition(t, shown, view(s), players*chips)
		}
		if v := view(s); len(v.Standings) != players || v.Standings[0].Seat != v.Winner {
			t.Fatalf("standings %v for %s", v.Standings, draw(s))
		}
	})
}

// follow updates a view from events alone, as a screen does.
func follow(t *rapid.T, v *lcr.View, events []rules.Event) {
	for _, e := range events {
		seat := &v.Seats[e.Seat.Index()]
		switch {
		case seat.Out:
			t.Fatalf("%+v happened to a seat that is out", e)
		case e.Kind == lcr.Passed:
			seat.Passes = e.Count
		case e.Kind == lcr.Anted:
			for i := range v.Seats {
				v.Seats[i] = lcr.SeatView{Name: v.Seats[i].Name, Chips: lcr.Event(e).Chips()}
			}
		case e.Kind == lcr.WentOut:
			seat.Out = true
		case e.Kind == lcr.ChipMoved && e.Other == rules.Nobody:
			seat.Chips, v.Pot = e.Count, e.OtherCount
		case e.Kind == lcr.Jackpot:
			seat.Chips, v.Pot = e.Count, v.Pot-e.Number
		case e.Kind == lcr.ChipMoved, e.Kind == lcr.Took:
			other := &v.Seats[e.Other.Index()]
			seat.Chips, other.Chips, other.Passes = e.Count, e.OtherCount, 0
		}
	}
}

func checkPosition(t *rapid.T, shown, actual *lcr.View, dealt int) {
	total := actual.Pot
	for i, seat := range actual.Seats {
		total += seat.Chips
		if seat != shown.Seats[i] || seat.Chips < 0 || seat.Out && seat.Chips > 0 {
			t.Fatalf("seat %+v, and from the events %+v", seat, shown.Seats[i])
		}
	}
	if total != dealt || shown.Pot != actual.Pot {
		t.Fatalf("%d of %d chips; pot %d, and from the events %d", total, dealt, actual.Pot, shown.Pot)
	}
}
