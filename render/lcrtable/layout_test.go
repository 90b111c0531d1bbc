package lcrtable

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lcr/e2e/harness"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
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
		plan := planIn(window, players)
		plan.Area.H -= float64(rapid.IntRange(0, 110).Draw(t, "less"))
		plan.FirstChair = rapid.IntRange(0, players-1).Draw(t, "first")
		plan.TextScale = rapid.SampledFrom([]float64{1, 1.25}).Draw(t, "text")
		plan.NameWidth = float64(rapid.IntRange(0, 300).Draw(t, "name"))
		return plan
	})
}

func planIn(window geom.Point, players int) Plan {
	return Plan{Area: geom.R(10, 50, window.X-20, window.Y-56), Players: players, TextScale: 1}
}

func usualPlan(players int) Plan { return planIn(geom.Pt(1280, 720), players) }

func TestNothingOverlapsOrLeavesTheArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := NewLayout(plans().Draw(t, "plan"))
		if faults := faults(&l); len(faults) > 0 {
			t.Fatal(faults)
		}
	})
}

func seatFaults(l *Layout) (faults []string) {
	dice := geom.Around(l.diceAt, 2*diceReach*l.dieSize, l.dieSize)
	button := geom.R(l.Area.Right()-168, l.Area.Bottom()-72, 164, 70)
	if dice.Overlaps(l.bowl) {
		faults = append(faults, "the dice are on the pot")
	}
	for i, p := range l.Places {
		if p.Chair.Overlaps(dice) || p.Chair.Overlaps(geom.Around(l.asideAt, 3.6*l.asideSize, l.asideSize)) {
			faults = append(faults, fmt.Sprint("the dice are on seat ", i+1))
		}
		if p.Chair.Overlaps(button) || p.Chair.Overlaps(l.Note) {
			faults = append(faults, fmt.Sprint("the button or the note is on seat ", i+1))
		}
		if p.size < 72 || p.rolling <= p.size {
			faults = append(faults, fmt.Sprintf("figure %d is too small: %g, and %g to roll", i+1, p.size, p.rolling))
		}
	}
	return faults
}

func faults(l *Layout) []string {
	faults := seatFaults(l)
	names, things := []string{"the pot"}, []geom.Rect{l.bowl}
	for i, p := range l.Places {
		names, things = append(names, fmt.Sprint("chair ", i+1)), append(things, p.Chair)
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
	}{{3, 664}, {8, 634}, {14, 664}, {20, 664}, {20, 554}} { // The last is a replay with the odds on.
		players, area := at.players, geom.R(14, 12, 932, at.height)
		for _, large := range []bool{false, true} {
			c, err := canvas.New(func() {})
			if err != nil {
				t.Fatal(err)
			}
			c.LargeText = large
			l := NewLayout(Plan{Area: area, Players: players, TextScale: c.TextScale()})
			for _, language := range []lang.Language{lang.English, lang.Stretched, "es", "fr", "de"} {
				c.Begin(image.Pt(800, 600))
				c.Language = language
				wordiest(players).Draw(c, &l, render.Still)
				if faults := harness.Untidy(inspect.Screen{Width: 800, Height: 600, Texts: c.Texts}); len(faults) > 0 {
					t.Errorf("%d players in %s, large text %v: %q", players, language, large, faults)
				}
			}
		}
	}
}

// wordiest is a table with the longest of everything on it.
func wordiest(players int) *Table {
	name := strings.Repeat("W", 16)
	table := &Table{Pot: Pile{Chips: 1979, Change: 3}, PotWorth: "$494.75"}
	for i := range players {
		seat := Seat{Name: name, Pile: Pile{Chips: []int{0, 99, 199, 1979}[i%4], Change: -3}, Lives: 2, Wins: 12}
		if i%5 == 4 {
			seat.Out = 1
		}
		table.Seats = append(table.Seats, seat)
	}
	return table
}

func TestCharactersCanBeSeenFromASofa(t *testing.T) {
	for players, share := range map[int]float64{3: 0.18, 6: 0.18, 12: 0.15, 20: 0.15} {
		if got := NewLayout(usualPlan(players)).Places[0].size / 720; got < share {
			t.Errorf("each of %d is %.3f of the screen's height, want %g", players, got, share)
		}
	}
}

// Someone who faces us has their left on our right. The ring comes back along the gallery, or from end to end.
func TestSeatsRunInARing(t *testing.T) {
	for players := 3; players <= 20; players++ {
		l := NewLayout(usualPlan(players))
		for i, p := range l.Places[:players-1] {
			next := l.Places[i+1]
			if p.gallery == next.gallery && (next.base.X > p.base.X) == p.gallery || l.roundTheEnd(i, i+1) {
				t.Errorf("of %d seats, the one after %d is not next in the ring", players, i+1)
			}
		}
	}
}

func TestNobodyMovesWhenTheFirstRollDoes(t *testing.T) {
	plan := usualPlan(7)
	before := NewLayout(plan)
	plan.FirstChair = 2
	for seat, p := range NewLayout(plan).Places {
		if was := before.Places[(seat+2)%7]; p.Chair != was.Chair || p.card != was.card {
			t.Errorf("seat %d is at %v, but its chair was at %v", seat+1, p, was)
		}
	}
}

func TestTheRollerAndTheDiceAreLarge(t *testing.T) {
	for players := 3; players <= 20; players++ {
		l := NewLayout(usualPlan(players))
		if l.dieSize < 0.14*720 { // Its sides show too.
			t.Errorf("with %d players a die is %g", players, l.dieSize)
		}
		for seat, p := range l.Places {
			if p.rolling < 0.24*720 || p.rolling > 0.36*720 {
				t.Errorf("seat %d of %d rolls at a size of %g", seat+1, players, p.rolling)
			}
		}
	}
}

func TestTheHeapGrowsWithThePot(t *testing.T) {
	for chips := 1; chips <= 1980; chips *= 2 {
		if heaped(chips) <= heaped(chips/2) || heaped(chips) > min(chips, 100) {
			t.Errorf("%d chips are drawn as %d, and half as many as %d", chips, heaped(chips), heaped(chips/2))
		}
	}
}

func TestAWayEndsAtEachNeighboursChips(t *testing.T) {
	for players := 3; players <= 20; players++ {
		l := NewLayout(usualPlan(players))
		for seat := range players {
			neighbours := [...]int{(seat + 1) % players, (seat + players - 1) % players}
			if l.way(seat, neighbours[0]).die().Overlaps(l.way(seat, neighbours[1]).die()) {
				t.Errorf("the dice on the ways of seat %d of %d overlap", seat, players)
			}
			for _, neighbour := range neighbours {
				w := l.way(seat, neighbour)
				atChips := l.Places[neighbour].chips.Overlaps(geom.Around(w.To, 1.2*w.Size, 1.2*w.Size))
				if !atChips || l.Area.Union(w.die()) != l.Area {
					t.Errorf("of %d seats, the way from %d to %d is %+v", players, seat, neighbour, w)
				}
			}
		}
	}
}

func TestTheLastRollLiesAsideAndCanBeRead(t *testing.T) {
	for players := 3; players <= 20; players++ {
		l := NewLayout(usualPlan(players))
		if l.asideAt.X > l.bowl.X || l.asideSize < 0.07*720 {
			t.Errorf("with %d players the last roll is at %v, at a size of %g", players, l.asideAt, l.asideSize)
		}
	}
}

// A chip from the gallery has to pass over the row in front.
func TestAChipToThePotCrossesNoNameInItsGiversRow(t *testing.T) {
	for players := 3; players <= 20; players++ {
		l := NewLayout(usualPlan(players))
		for giver := range players {
			for share := 0.0; share <= 1; share += 1.0 / 32 {
				chip := geom.Around(l.route(giver, Pot).at(share), flyingChip, flyingChip*art.ChipHeight)
				for seat, p := range l.Places {
					if seat != giver && p.gallery == l.Places[giver].gallery && chip.Overlaps(p.card) {
						t.Fatalf("of %d seats, %d's chip crosses %d's name at %g", players, giver+1, seat+1, share)
					}
				}
			}
		}
	}
}
