package lcrtable

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lcr/e2e/harness"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// plans draws the areas that a board gets: a window is at least 960x720 units, and one side is exactly that.
// The bars come off it, and in a replay or with the odds on, more.
func plans() *rapid.Generator[Plan] {
	return rapid.Custom(func(t *rapid.T) Plan {
		window, extra := geom.Pt(960, 720), float64(rapid.IntRange(0, 1600).Draw(t, "extra"))
		if rapid.Bool().Draw(t, "wide") {
			window.X += extra
		} else {
			window.Y += extra
		}
		players := rapid.IntRange(3, 20).Draw(t, "players")
		return Plan{
			Area:   geom.R(14, 12, window.X-28, window.Y-88-float64(rapid.IntRange(0, 110).Draw(t, "less"))),
			Corner: geom.Pt(232, 42), Players: players, FirstChair: rapid.IntRange(0, players-1).Draw(t, "first"),
			TextScale: rapid.SampledFrom([]float64{1, 1.25}).Draw(t, "text"),
		}
	})
}

func usualPlan(players int) Plan {
	return Plan{Area: geom.R(14, 12, 1252, 632), Corner: geom.Pt(232, 42), Players: players, TextScale: 1}
}

func TestNothingOverlapsOrLeavesTheArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := NewLayout(plans().Draw(t, "plan"))
		if faults := faults(&l); len(faults) > 0 {
			t.Fatal(faults)
		}
	})
}

func faults(l *Layout) (faults []string) {
	corner := geom.R(l.Area.X, l.Area.Y, l.Corner.X, l.Corner.Y)
	names := []string{"the left buttons", "the right buttons", "the pot", "the stakes"}
	things := []geom.Rect{corner, corner.Shift(l.Area.W-corner.W, 0), l.count, l.stakes}
	for i, p := range l.Places {
		names = append(names, fmt.Sprint("chair ", i+1), fmt.Sprint("pile ", i+1))
		things = append(things, p.Chair, p.pile)
		if p.Chair.Overlaps(l.dish) || p.pile.Overlaps(l.dish) {
			faults = append(faults, fmt.Sprint("the dish touches seat ", i+1))
		}
		if p.figure.H < 36 {
			faults = append(faults, fmt.Sprintf("figure %d is too small: %g", i+1, p.figure.H))
		}
	}
	for i, r := range things {
		if r.W <= 0 || r.H <= 0 || l.Area.Inset(-0.01).Union(r).W > l.Area.W+0.1 || l.Area.Union(r).H > l.Area.H+0.1 {
			faults = append(faults, names[i]+" is empty or outside")
		}
		for j := range i {
			if r.Overlaps(things[j]) {
				faults = append(faults, names[i]+" overlaps "+names[j])
			}
		}
	}
	return faults
}

func TestTheLongestWordsFitInTheSmallestWindow(t *testing.T) {
	for _, at := range []struct {
		players int
		height  float64
	}{{3, 632}, {8, 603}, {14, 632}, {20, 632}, {20, 520}} { // The last is a replay with the odds on.
		players, area := at.players, geom.R(14, 12, 932, at.height)
		for _, large := range []bool{false, true} {
			c, err := canvas.New(func() {})
			if err != nil {
				t.Fatal(err)
			}
			c.LargeText = large
			l := NewLayout(Plan{Area: area, Corner: geom.Pt(232, 42), Players: players, TextScale: c.TextScale()})
			for _, language := range []lang.Language{lang.English, lang.Stretched, "es", "fr", "de"} {
				c.Begin(image.Pt(800, 600))
				c.Language = language
				wordiest(players, language).Draw(c, &l)
				if faults := harness.Untidy(inspect.Screen{Width: 800, Height: 600, Texts: c.Texts}); len(faults) > 0 {
					t.Errorf("%d players in %s, large text %v: %q", players, language, large, faults)
				}
			}
		}
	}
}

// wordiest is a table with the longest of everything on it.
func wordiest(players int, language lang.Language) *Table {
	name := strings.Repeat("W", 16)
	table := &Table{Pot: Pile{1979, 3, 1}, Headline: "L, C or R, and " + name + " wins!"}
	for i := range players {
		seat := Seat{Name: name, Pile: Pile{i % 2 * 1979, -3, 1}, Marks: 2, Offered: i%3 == 1}
		if i%3 == 2 {
			seat.Call = language.Say("Back in!")
		}
		if i%5 == 4 {
			seat.Out = 1
		}
		table.Seats = append(table.Seats, seat)
	}
	return table
}

func TestCharactersCanBeSeenFromASofa(t *testing.T) {
	for players, share := range map[int]float64{3: 0.2, 6: 0.19, 12: 0.13, 20: 0.09} {
		if got := NewLayout(usualPlan(players)).Places[0].figure.H / 720; got < share {
			t.Errorf("each of %d is %.3f of the screen's height, want %g", players, got, share)
		}
	}
}

// Someone who faces the centre has the next seat clockwise on their left.
func TestSeatsRunClockwise(t *testing.T) {
	for players := 3; players <= 20; players++ {
		l := NewLayout(usualPlan(players))
		for i, p := range l.Places {
			next := l.Places[(i+1)%players]
			if p.Chair.Center().Sub(l.Area.Center()).Cross(next.Chair.Center().Sub(l.Area.Center())) <= 0 {
				t.Errorf("of %d seats, the one after %d is not on its left", players, i+1)
			}
		}
	}
}

func TestNobodyMovesWhenTheFirstRollDoes(t *testing.T) {
	plan := usualPlan(7)
	before := NewLayout(plan)
	plan.FirstChair = 2
	for seat, p := range NewLayout(plan).Places {
		if was := before.Places[(seat+2)%7]; p.Chair != was.Chair || p.pile != was.pile {
			t.Errorf("seat %d is at %v, but its chair was at %v", seat+1, p, was)
		}
	}
}

func TestDiceNeverTouchEachOtherOrThePot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := NewLayout(plans().Draw(t, "plan"))
		seat := rapid.IntRange(0, l.Players-1).Draw(t, "seat")
		spots, ok := l.aim(seat, rapid.IntRange(0, 5000).Draw(t, "number"))
		if !ok {
			t.Fatal("there is no throw")
		}
		for flown := 0.0; flown <= 1; flown += 1.0 / 512 {
			if fault := touching(&l, seat, spots, flown); fault != "" {
				t.Fatalf("%s at %g", fault, flown)
			}
		}
	})
}

// touching says what touches at a moment of a throw, if anything does.
func touching(l *Layout, seat int, spots rests, flown float64) string {
	for i, spot := range spots {
		die := l.flying(seat, i, spot, flown)
		if die.Thrown == 0 {
			continue
		}
		at, size := die.Ground(spot), die.Scale()*l.dieSize
		if geom.Around(at, size, size).Overlaps(l.dish) {
			return fmt.Sprintf("die %d is in the pot", i+1)
		}
		for j := range i {
			other := l.flying(seat, j, spots[j], flown)
			if other.Ground(spots[j]).Sub(at).Len() < 1.25*(size+other.Scale()*l.dieSize)/2 {
				return fmt.Sprintf("dice %d and %d touch", j+1, i+1)
			}
		}
	}
	return ""
}

func TestTheHeapGrowsWithThePot(t *testing.T) {
	for chips := 1; chips <= 1980; chips *= 2 {
		if heaped(chips) <= heaped(chips/2) || heaped(chips) > min(chips, 100) {
			t.Errorf("%d chips are drawn as %d, and half as many as %d", chips, heaped(chips), heaped(chips/2))
		}
	}
}
