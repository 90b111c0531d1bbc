package results

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// When each part of the standings' move comes, in seconds.
const (
	earnedAt   = 0.4
	countAt    = 0.9
	overtakeAt = 1.6
	movedAt    = 2.4
)

// narrowestLane is the least width for a tower of chips and its words. A party that has less is on the scoreboard.
const narrowestLane, laneGap = 150, 6

// drawLeague draws some of the evening's people, who move from where they stood before they earned some points.
func (t picture) drawLeague(tonight ledger.Tonight, people []ledger.Standing, earned map[party.ID]int) {
	before := slices.SortedStableFunc(slices.Values(people), func(a, b ledger.Standing) int {
		return cmp.Compare(b.Points-earned[b.Person], a.Points-earned[a.Person])
	})
	if earned == nil {
		t.age = calmAt
	}
	t.drawTable(446)
	var cells []geom.Rect
	race := t.hasLanesFor(people)
	if race {
		cells = lanes(t.list(), len(people))
	} else {
		cells = t.drawScoreboard(t.list().Pad(10, 0), len(people))
	}
	t.Flatten()
	moved := tween.InOut(tween.Span(t.age, overtakeAt, movedAt))
	for i, person := range slices.Backward(people) { // Whoever overtakes passes in front.
		from := cells[standingOf(before, person.Person)]
		cell := cells[i].Shift((1-moved)*(from.X-cells[i].X), (1-moved)*(from.Y-cells[i].Y))
		e, points := t.entryOf(tonight, person, earned[person.Person])
		if race {
			t.drawRacer(cell, e, points, tonight)
		} else {
			t.drawEntry(cell, e)
		}
	}
}

// hasLanesFor reports whether everyone has room for a tower, and for their whole balance under it.
func (t picture) hasLanesFor(people []ledger.Standing) bool {
	width := t.list().W / float64(len(people))
	tooLong := func(person ledger.Standing) bool {
		return render.Shortened(t.Canvas, person.Balance, geom.R(0, 0, width-laneGap, 0), canvas.Heavy(canvas.Small)) != person.Balance
	}
	return width >= narrowestLane && !slices.ContainsFunc(people, tooLong)
}

// entryOf is a person at this moment of their move, with their points as far as they have been counted.
func (t picture) entryOf(tonight ledger.Tonight, person ledger.Standing, earned int) (e entry, points float64) {
	e = entry{card: cardOf(tonight, person), earned: earned, place: person.Place}
	e.wins, e.line, e.ink = person.Wins, person.Balance, balanceColor(person)
	points = max(0, float64(person.Points)-float64(earned)*(1-tween.Span(t.age, countAt, overtakeAt)))
	if tonight.ByWins {
		points, e.wins = float64(person.Wins), 0
	}
	if t.age < movedAt {
		e.place, e.crowned, e.Mood = 0, false, art.Hopeful
	}
	e.score = fmt.Sprint(int(points))
	return e, points
}

// lanes are side by side, with the leader's on the left.
func lanes(area geom.Rect, count int) []geom.Rect {
	const widest = 290
	area = area.Middle(min(area.W, widest*float64(count)), area.H)
	cells := make([]geom.Rect, count)
	for i := range cells {
		cells[i] = area.Cell(i, count, 1, laneGap)
	}
	return cells
}

// drawRacer stands a person on a tower of chips that grows with their points, which are over their head.
func (t picture) drawRacer(lane geom.Rect, e entry, points float64, tonight ledger.Tonight) {
	const mostChips = 8
	best := tonight.People[0].Points
	if tonight.ByWins {
		best = tonight.People[0].Wins
	}
	line, name := lane.CutBottom(30, 0).Shift(0, 6), lane.CutBottom(38, 34).Shift(0, 6)
	if e.crowned {
		t.Glow(lane.Pad(-110, -50), art.Lamp.Alpha(0.6))
	}
	chips := int(math.Ceil(mostChips * min(1, points/float64(max(1, best)))))
	square := t.standOnChips(racing(e), lane.At(0.5, 1), math.Round(min(152, 0.84*lane.W)), chips, e.crowned)
	e.drawPayer(t.Canvas, square.At(0.95, 1), 0.42*square.W)
	t.drawEarned(square.At(0.94, 0.3), 44, e.earned)
	t.Text(countPoints(int(points), tonight, t.Language), geom.Around(square.At(0.5, 0).Shift(0, -32), lane.W-18, 52), canvas.Title(42))
	style := canvas.Heavy(canvas.Lead / t.TextScale()).Outlined().Centered()
	t.Text(render.Shortened(t.Canvas, e.name, name, style), name, style)
	t.drawWinsAndLine(line, square, e.card, canvas.Heavy(canvas.Body-2).In(e.ink).Centered())
}

// racing is how somebody takes their place: all look up to the leader, who waves a flag, each in their own way.
func racing(e entry) render.Figure {
	f := e.Figure
	switch {
	case e.crowned:
		f.Holds, f.Side, f.Raise, f.Lean = art.HoldsFlag, 1, 0.9, -0.06
	case e.place == 2:
		f.Mood, f.Look = art.Determined, geom.Pt(-1, -0.7)
	case e.place > 0:
		f.Mood = [...]art.Mood{art.Idle, art.Hopeful, art.Delighted}[max(0, f.Who.Index())%3]
		f.Look, f.Lean = geom.Pt(-1, -0.7), -0.05
	}
	return f
}

func countPoints(points int, tonight ledger.Tonight, l lang.Language) string {
	if tonight.ByWins {
		return countWins(points, l)
	}
	return l.Say("%d points", points)
}

// drawEarned pops up the points of the last game, on a pill of some height.
func (t picture) drawEarned(at geom.Point, height float64, earned int) {
	if earned == 0 || t.age < earnedAt {
		return
	}
	t.Pop(at, 0.8*(t.popped(earnedAt)-1))
	defer t.Pop(geom.Point{}, 0)
	pill := geom.Around(at, 1.5*height, height)
	t.Fill(pill, height, art.Ink)
	t.Shade(pill.Inset(2), height, art.Gain.Mix(art.White, 0.5), art.Gain)
	t.Text(fmt.Sprintf("+%d", earned), pill, canvas.Heavy(max(canvas.Small, 0.66*height)/t.TextScale()).In(art.Ink).Centered())
}
