package lotto_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// call plays a family game, and returns all its events, told.
func call(t *testing.T, goal lotto.Goal, pieces ...int) (*lotto.Family, []rules.Event) {
	t.Helper()
	f, err := lotto.NewFamily(3, grids(), goal)
	var all []rules.Event
	for _, piece := range pieces {
		var events []rules.Event
		if err == nil {
			events, err = f.Apply(lotto.Call.On(piece))
		}
		lotto.Game().Tell(events, names(), lang.English)
		all = append(all, events...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return f, all
}

func familyView(f *lotto.Family) *lotto.View { return f.View(names(), lang.English).(*lotto.View) }

func twoLines() []int { return []int{10, 20, 30, 40, 12, 22, 32, 42, 1} }

func TestLinesOnOneCallShareTheWin(t *testing.T) {
	f, events := call(t, lotto.OneLine, twoLines()...)
	var told []string
	for _, e := range events[len(events)-7:] {
		told = append(told, fmt.Sprintf("%s %d %s", e.Kind, e.Seat, e.Text))
	}
	want := "called 0 Number 1 is called.|marked 1 |marked 2 |" +
		"lined 1 Ada and Ben share the first line!|lined 2 |won 1 Ada and Ben share the win!|won 2 "
	if got := strings.Join(told, "|"); got != want {
		t.Errorf("got %s", got)
	}
	v := familyView(f)
	if got := fmt.Sprint(v.Winners, v.Standings[0].Rank, v.Standings[1].Rank, v.Standings[2].Rank); got != "[1 2] 1 1 3" {
		t.Errorf("got %s", got)
	}
	if story := lotto.Game().Story(events, v.Winner).String(); story != "A full line in 9 calls" {
		t.Errorf("got %s", story)
	}
}

func TestToGoIsForALineAndThenForTheGrid(t *testing.T) {
	for calls, want := range map[int]string{0: "5 5 5", 8: "1 1 5", 9: "10 10 15"} {
		f, _ := call(t, lotto.FullGrid, twoLines()[:calls]...)
		seats := familyView(f).Seats
		if got := fmt.Sprint(seats[0].ToGo, seats[1].ToGo, seats[2].ToGo); got != want {
			t.Errorf("after %d calls: got %s, want %s", calls, got, want)
		}
	}
}

func TestTheFamilyRuleTakesOnlyNewCalls(t *testing.T) {
	f, _ := call(t, lotto.FullGrid, 1)
	before := familyView(f)
	for move, want := range map[rules.Move]string{
		"call:1": "has not been called", "call:9": "on some grid", "call:91": "from 1 to 90",
		"join:1": "call:NUMBER", "claim:1": "call:NUMBER", "leave:1": "call:NUMBER", "7": "call:NUMBER",
	} {
		if _, err := f.Apply(move); err == nil || !strings.Contains(err.Error(), want) || !reflect.DeepEqual(familyView(f), before) {
			t.Errorf("%s: got %v", move, err)
		}
	}
}

func TestAFamilyViewThatCannotBeShownIsRefused(t *testing.T) {
	options := lotto.FamilyOptions(lotto.OneLine)
	for name, spoil := range map[string]func(*lotto.View){
		"nothing":    func(*lotto.View) {},
		"goal":       func(v *lotto.View) { v.Goal = "" },
		"call":       func(v *lotto.View) { v.Called[0] = 91 },
		"count":      func(v *lotto.View) { v.Call++ },
		"grid":       func(v *lotto.View) { v.Seats[2].Grid = rules.Grid{} },
		"to go":      func(v *lotto.View) { v.Seats[0].ToGo = -1 },
		"first line": func(v *lotto.View) { v.FirstLine[1] = 4 },
		"winners":    func(v *lotto.View) { v.Winners[1] = 1 },
		"winner":     func(v *lotto.View) { v.Winner = 2 },
		"place":      func(v *lotto.View) { v.Standings[0].Rank = 4 },
	} {
		f, events := call(t, lotto.OneLine, twoLines()...)
		v := familyView(f)
		spoil(v)
		if err := lotto.Game().Check(v, events, 3, options); (err == nil) != (name == "nothing") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestNoSeatOfElevenIsFavoured(t *testing.T) {
	const games, seats = 2200, 11
	dice := rand.New(rand.NewPCG(1, 2))
	wins, all, calls := make([]float64, seats), 0.0, 0
	for range games {
		dealt := make([]rules.Grid, seats)
		for i := range dealt {
			dealt[i] = lotto.NewGrid(dice)
		}
		f, _ := lotto.NewFamily(seats, dealt, lotto.FullGrid)
		var events []rules.Event
		for !f.Status().Over {
			events, _ = f.Apply(f.Roll(dice))
		}
		for _, seat := range rules.SeatsOf(events, rules.Won) {
			wins[seat.Index()]++
			all++
		}
		calls += f.Calls()
	}
	for i, won := range wins {
		if math.Abs(won-all/seats) > 3*math.Sqrt(all/seats) {
			t.Errorf("seat %d has %g of %g wins", i+1, won, all)
		}
	}
	if mean := calls / games; mean < 64 || mean > 66 {
		t.Errorf("a game takes %d calls", mean)
	}
	t.Log(wins, calls/games)
}
