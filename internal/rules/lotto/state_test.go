package lotto_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// grids have nothing in common but the 1 of the first two.
func grids() []rules.Grid {
	return []rules.Grid{
		{{1, 10, 20, 30, 40}, {41, 50, 60, 70, 80}, {2, 11, 21, 61, 90}},
		{{1, 12, 22, 32, 42}, {43, 52, 62, 72, 82}, {3, 13, 23, 63, 83}},
		{{4, 14, 24, 34, 44}, {45, 54, 64, 74, 84}, {5, 15, 25, 65, 85}},
	}
}

func names() rules.Names { return rules.Names{"Ada", "Ben", "Cleo"} }

func view(s *lotto.State) *lotto.View { return s.View(names(), lang.English).(*lotto.View) }

const start = "join:1 join:2 "

// play returns the game after some moves, and the sentences of the last.
func play(t *testing.T, moves string) (*lotto.State, string) {
	t.Helper()
	s, err := lotto.New(3, grids())
	var events []rules.Event
	for move := range strings.FieldsSeq(moves) {
		if err == nil {
			events, err = s.Apply(rules.Move(move))
		}
	}
	if err != nil {
		t.Fatalf("%s: %v", moves, err)
	}
	lotto.Game().Tell(events, names(), lang.English)
	var texts []string
	for _, e := range events {
		texts = append(texts, e.Text)
	}
	return s, strings.Join(texts, " ")
}

// wins are the moves by which Ada wins some pieces.
func wins(pieces ...int) (moves string) {
	for _, piece := range pieces {
		moves += fmt.Sprintf("call:%d claim:1 ", piece)
	}
	return moves
}

func TestClaims(t *testing.T) {
	for _, c := range []struct {
		moves, text string
		marked      []int
		score       int
	}{
		{"call:1 claim:1", "Ada takes the piece.", []int{1}, 1},
		{"call:1 claim:2 claim:1", "Ada is beaten to the piece by Ben.", nil, 0},
		{wins(1) + "call:1 claim:1", "Ada has the piece already.", []int{1}, 1},
		{wins(1) + "call:1 claim:1 claim:2", "Ben takes the piece.", []int{1}, 1},
		{"call:3 claim:1", "Ada claims the piece wrongly, but has none to lose.", nil, 0},
		{wins(90, 2) + "call:3 claim:2 claim:1", "Ada claims the piece wrongly, and loses the last one won.", []int{90}, 1},
		{wins(90, 2) + "call:3 claim:1 claim:1", "Ada claims the piece again, which changes nothing.", []int{90}, 1},
		{wins(2, 90, 10) + "call:3 claim:1 call:3 claim:1 call:90", "Number 90 is called.", []int{2}, 1},
		{"call:1 join:3 claim:3 leave:3 claim:1", "Ada takes the piece.", []int{1}, 1},
		{wins(41, 50, 60, 70, 80), "Ada takes the piece. Ada fills the middle line!", []int{41, 50, 60, 70, 80}, 10},
		{wins(41, 50, 60, 70, 80) + "call:3 claim:1 join:3", "Cleo joins the game.", []int{41, 50, 60, 70}, 4},
		{wins(2) + "leave:1", "Ada leaves the game. Ben is the last one in the game and wins!", []int{2}, 1},
	} {
		s, text := play(t, start+c.moves)
		if ada := view(s).Seats[0]; text != c.text || !slices.Equal(ada.Marked, c.marked) || ada.Score != c.score {
			t.Errorf("%s: got %q and %+v", c.moves, text, ada)
		}
	}
}

func TestAFullGridWinsWithSixty(t *testing.T) {
	s, text := play(t, start+wins(numbers(grids()[0])...))
	v := view(s)
	if !strings.HasSuffix(text, "bottom line! Ada fills the grid and wins!") || v.Winner != 1 || v.Seats[0].Points != (lotto.Points{Boxes: 15, Lines: 15, Grid: 30}) {
		t.Errorf("got %q and %+v", text, v)
	}
	if note := v.Standings[0].Note; note != "scores 60 points: 15 for boxes, 15 for lines and 30 for the grid" {
		t.Error(note)
	}
	if v.Call != 15 || v.Piece != 90 || v.TakenBy != 1 || !slices.Equal(v.Recent, []int{61, 21, 11, 2, 80}) {
		t.Errorf("got %+v", v)
	}
}

func TestStandingsPutTheWinnerBeforeALeaver(t *testing.T) {
	s, _ := play(t, start+wins(2)+"leave:1")
	want := []rules.Place{{Seat: 2, Name: "Ben", Rank: 1, Note: "scores 0 points"}, {Seat: 1, Name: "Ada", Rank: 2, Note: "left with 1 point", Merit: 1}, {Seat: 3, Name: "Cleo", Rank: 3, Note: "never joined"}}
	if got := view(s).Standings; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if s, _ = play(t, start+"call:3 claim:2"); view(s).Standings != nil || s.Standings(names(), lang.English)[0].Seat != 2 {
		t.Errorf("unfinished: got %v, and %v in the view", s.Standings(names(), lang.English), view(s).Standings)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range []struct{ moves, move, want string }{
		{"join:1", "call:1", "2 players must join"},
		{start, "join:2", "joined already"},
		{start, "join:4", "a seat from 1 to 3"},
		{start, "claim:1", "has not started"},
		{start, "leave:1", "has not started"},
		{start, "take:1", "expected join:SEAT, call:NUMBER"},
		{start, "call:91", "from 1 to 90"},
		{start, "call:4", "still unfilled"},
		{start + wins(2), "call:2", "still unfilled"},
		{start + "call:1", "claim:3", "has not joined"},
		{start + "call:1 join:3 leave:3", "join:3", "has left"},
		{start + "call:1 leave:2", "claim:1", "already over"},
	} {
		s, _ := play(t, c.moves)
		if _, err := s.Apply(rules.Move(c.move)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s after %s: got %v, want %q", c.move, c.moves, err, c.want)
		}
	}
}

func TestWhatALobbyAsks(t *testing.T) {
	if s, _ := play(t, start); s.Claimed(1) || s.Calls() != 0 || s.Barren() != 0 {
		t.Error("something happened before the first call")
	}
	s, _ := play(t, start+"call:3 "+wins(2)+"call:10 call:10 claim:2")
	if s.Calls() != 4 || s.Barren() != 2 || s.Claimed(1) || !s.Claimed(2) {
		t.Errorf("%d calls, %d barren, claimed %v and %v", s.Calls(), s.Barren(), s.Claimed(1), s.Claimed(2))
	}
	if !s.Holds(1, 2) || s.Needs(1, 2) || !s.Needs(1, 10) || s.Holds(1, 3) {
		t.Error("Ada should have 2, need 10 and lack 3")
	}
}

func TestDrawIsEvenOverWhatThosePresentNeed(t *testing.T) {
	s, _ := play(t, start+wins(2))
	source, ada, ben := dice(3), numbers(grids()[0]), numbers(grids()[1])
	for away, pool := range map[rules.Seat][]int{rules.Nobody: slices.Concat(ada, ben[1:]), 2: ada} {
		times := map[int]int{}
		for range 4000 * (len(pool) - 1) {
			piece, _ := s.Draw(source, func(seat rules.Seat) bool { return seat != away })
			times[piece]++
		}
		for piece, n := range times {
			if piece == 2 || !slices.Contains(pool, piece) || n < 3650 || n > 4350 || len(times) != len(pool)-1 {
				t.Errorf("with seat %d away, %d came %d times", away, piece, n)
			}
		}
	}
	if piece, ok := s.Draw(source, func(rules.Seat) bool { return false }); ok {
		t.Errorf("drew %d for nobody", piece)
	}
}

func TestAnyMovesKeepTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source, players := dice(rapid.Uint64().Draw(t, "seed")), rapid.IntRange(2, 20).Draw(t, "players")
		cards := make([]rules.Grid, players)
		for i := range cards {
			cards[i] = lotto.NewGrid(source)
		}
		s, err := lotto.New(players, cards)
		if err != nil {
			t.Fatal(err)
		}
		for range 600 {
			seat := rules.SeatAt(source.IntN(players))
			move, before := lotto.Claim.On(int(seat)), view(s)
			switch n := source.IntN(200); {
			case n == 0:
				move = lotto.Leave.On(int(seat))
			case n < 20:
				move = lotto.Join.On(int(seat))
			case n < 100 && !s.Needs(seat, before.Piece), n < 185 && !s.Holds(seat, before.Piece):
				move = s.Roll(source)
			}
			if _, err := s.Apply(move); err != nil && !reflect.DeepEqual(before, view(s)) {
				t.Fatalf("the refused %s changed the game", move)
			}
			checkStep(t, cards, before, view(s), seat)
		}
	})
}

func checkStep(t *rapid.T, cards []rules.Grid, before, after *lotto.View, mover rules.Seat) {
	for i, seat := range after.Seats {
		gain := len(seat.Marked) - len(before.Seats[i].Marked)
		if gain != 0 && rules.SeatAt(i) != mover || gain < -1 || gain > 1 || gain == 1 && (before.TakenBy != rules.Nobody || after.TakenBy != mover) {
			t.Fatalf("seat %d gained %d: from %+v to %+v", i+1, gain, before, after)
		}
		score, filled := 0, 0
		for _, line := range cards[i] {
			n := len(slices.DeleteFunc(line[:], func(n int) bool { return !slices.Contains(seat.Marked, n) }))
			score, filled = score+n+n/5*5, filled+n
		}
		if filled != len(seat.Marked) || seat.Score != score+filled/15*30 || filled == 15 && after.Winner != rules.SeatAt(i) {
			t.Fatalf("%+v does not follow from %v", seat, cards[i])
		}
	}
}
