package flying_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/text/lang"
)

func names() rules.Names { return rules.Names{"Ada", "Ben", "Cleo", "Dev"} }

func view(s *flying.State) *flying.View { return s.View(names(), lang.English).(*flying.View) }

func squares(s *flying.State) (all []int) {
	for _, seat := range view(s).Seats {
		all = append(all, seat.Square)
	}
	return all
}

// play applies moves with spaces between, and returns what the last one did.
func play(t rapid.TB, s *flying.State, moves string) (events []rules.Event) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		var err error
		if events, err = s.Apply(rules.Move(move)); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	return events
}

func TestExamples(t *testing.T) {
	for _, c := range []struct {
		name     string
		from     []int
		moves    string
		want     []int
		turn     rules.Seat
		sentence string
	}{
		{"a plain square", []int{1, 1}, "3", []int{4, 1}, 2, "Ada flies 3 squares to 4."},
		{"a mine", []int{11, 1}, "3", []int{8, 1}, 2, "thrown back to 8."},
		{"a tunnel", []int{20, 1}, "1", []int{27, 1}, 2, "tunnel to 27."},
		{"a mine stops at the start", []int{1, 2}, "5", []int{1, 2}, 2, "back to 1."},
		{"a bomb stops at the start", []int{1, 4}, "6 bomb:2", []int{7, 1}, 2, "Ada bombs Ben back to 1."},
		{"flying over a rival", []int{1, 3}, "3", []int{4, 3}, 2, "to 4."},
		{"all rivals are captured", []int{1, 4, 5, 4}, "3", []int{4, 1, 5, 1}, 2, "lands on Dev"},
		{"a capture on a mine", []int{11, 14}, "3", []int{14, 1}, 2, "switches the mine off"},
		{"a capture on a tunnel", []int{20, 21}, "1", []int{21, 1}, 2, "switches the time tunnel off"},
		{"a capture on a wheel", []int{20, 24}, "4", []int{24, 1}, 2, "switches the lucky wheel off"},
		{"a capture on a pause", []int{9, 10}, "1 1", []int{10, 2}, 1, "Ben flies"},
		{"a mine onto a pause", []int{33, 1}, "1 1", []int{28, 2}, 1, "Ben flies"},
		{"a mine onto a tunnel", []int{94, 1}, "1", []int{89, 1}, 2, "time tunnel there does nothing"},
		{"a tunnel onto a wheel", []int{63, 1}, "1", []int{70, 1}, 2, "lucky wheel there does nothing"},
		{"a tunnel onto a rival", []int{20, 27}, "1", []int{27, 27}, 2, "tunnel to 27."},
		{"a bomb onto the bomber", []int{1, 13}, "6 bomb:2", []int{7, 7}, 2, "Effects do not chain"},
		{"a swap onto a mine", []int{1, 2, 95}, "6 SWAP:3", []int{95, 2, 7}, 2, "Ada swaps to 95, and Cleo to 7."},
		{"a pause", []int{9, 1}, "1 1", []int{10, 2}, 2, "Ada misses this turn."},
		{"a pause is served once", []int{9, 1}, "1 1 1", []int{10, 3}, 1, "Ben flies"},
		{"everyone paused", []int{9, 27}, "1 1", []int{10, 28}, 1, "Ben misses this turn."},
		{"a pause is owed after a swap", []int{9, 1}, "1 6 swap:1", []int{7, 10}, 2, "Ada misses this turn."},
		{"a pause is owed after a capture", []int{9, 8}, "1 2", []int{1, 10}, 2, "Ada misses this turn."},
		{"reaching 100", []int{97, 1}, "3", []int{100, 1}, rules.Nobody, "Ada reaches square 100 and wins!"},
		{"passing 100", []int{1, 98}, "1 6", []int{2, 100}, rules.Nobody, "Ben flies 2 squares to 100."},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := flying.At(c.from)
			events := play(t, s, c.moves)
			if !slices.Equal(squares(s), c.want) || s.Status().Turn != c.turn || view(s).Choosing {
				t.Errorf("got %+v, want the squares %v and turn %d", view(s), c.want, c.turn)
			}
			flying.Game().Tell(events, names(), lang.English)
			if !slices.ContainsFunc(events, func(e rules.Event) bool { return strings.Contains(e.Text, c.sentence) }) {
				t.Errorf("%q is not said in %+v", c.sentence, events)
			}
		})
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	for _, c := range []struct{ before, moves, want string }{
		{"", "0 7 66 x swap:2", "a roll from 1 to 6"},
		{"6", "1 swap swap:1 bomb:3 bomb:0 take:2", "swap:2 or bomb:2"},
		{"1 6", "1 swap:2", rules.ErrOver.Error()},
	} {
		s := flying.At([]int{1, 98})
		play(t, s, c.before)
		before := view(s)
		for _, move := range append(strings.Fields(c.moves), "") {
			if _, err := s.Apply(rules.Move(move)); err == nil || !strings.Contains(err.Error(), c.want) || !reflect.DeepEqual(view(s), before) {
				t.Errorf("%q after %q: error %v, view %+v", move, c.before, err, view(s))
			}
		}
	}
}

func TestTwoToFourPlay(t *testing.T) {
	for players := range 6 {
		if _, err := flying.New(players); (err == nil) != (players >= 2 && players <= 4) {
			t.Errorf("%d players: %v", players, err)
		}
	}
}

// A screen draws from events alone, so they must lead to the same position as the rules.
func TestEventsAndPreviewsAgreeWithTheState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := flying.At(rapid.SliceOfN(rapid.IntRange(1, 99), 2, 4).Draw(t, "squares"))
		seats := view(s).Seats
		for moves := 0; moves < 200 && !s.Status().Over; moves++ {
			for _, e := range playAny(t, s) {
				follow(seats, e)
			}
			if v := view(s); !slices.Equal(seats, v.Seats) || !v.Over && seats[v.Turn.Index()].Paused {
				t.Fatalf("the events lead to %+v, the rules to %+v", seats, v)
			}
			if all := squares(s); slices.Min(all) < 1 || slices.Max(all) > 100 || slices.Contains(all, 100) != s.Status().Over {
				t.Fatalf("squares %v with status %+v", all, s.Status())
			}
		}
		if v := view(s); v.Over && v.Standings[0].Seat != v.Winner {
			t.Fatalf("the winner is not first: %+v", v)
		}
	})
}

func playAny(t *rapid.T, s *flying.State) []rules.Event {
	choices, seat := s.Choices(), s.Status().Turn
	if len(choices) == 0 {
		return play(t, s, rapid.SampledFrom(strings.Split(flying.Faces, "")).Draw(t, "roll"))
	}
	c := rapid.SampledFrom(choices).Draw(t, "choice")
	events := play(t, s, string(c.Move))
	if all := squares(s); all[seat.Index()] != c.Count || all[c.Rival.Index()] != c.RivalCount {
		t.Fatalf("%+v led to %v", c, all)
	}
	return events
}

func follow(seats []flying.SeatView, e rules.Event) {
	seat := &seats[e.Seat.Index()]
	seat.Square = e.Count
	if e.Other != rules.Nobody {
		seats[e.Other.Index()].Square = e.OtherCount
	}
	if e.Kind == flying.Paused || e.Kind == flying.Missed {
		seat.Paused = e.Kind == flying.Paused
	}
}

func TestBestTakesOnTheLeader(t *testing.T) {
	for want, from := range map[rules.Move][]int{"swap:3": {40, 60, 80, 2}, "bomb:4": {40, 5, 20, 30}, "bomb:2": {40, 43}, "swap:2": {40, 45}} {
		s := flying.At(from)
		play(t, s, "1")
		if got := flying.Game().Best(s.Choices()).Move; got != want {
			t.Errorf("on %v: %s, want %s", squares(s), got, want)
		}
	}
}

func TestACaptionExplainsNoRule(t *testing.T) {
	events := play(t, flying.At([]int{33, 1}), "1")
	flying.Game().Tell(events, names(), lang.English)
	blast := events[len(events)-1]
	if blast.OnScreen() != "Ada hits a mine!" || !strings.Contains(blast.Text, "Effects do not chain") {
		t.Errorf("the screen says %q, and the record %q", blast.OnScreen(), blast.Text)
	}
}
