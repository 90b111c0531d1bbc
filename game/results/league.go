package results

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lcr/game/theatre"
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

// mostOnDrums is how many people a page stands on drums. More have a row each.
const mostOnDrums = 6

// runner is a person in the standings, at one moment of their move.
type runner struct {
	card
	// points are as far as they have been counted, and place is 0 until everybody has moved.
	points, earned, place int
	// lead is their whole score as a share of the best. It is fixed, as each height of a drum is baked.
	lead float64
}

// drawLeague draws some of the evening's people, who move from where they stood before they earned some points.
func (t picture) drawLeague(tonight ledger.Tonight, people []ledger.Standing, earned map[party.ID]int) {
	before := slices.SortedStableFunc(slices.Values(people), func(a, b ledger.Standing) int {
		return cmp.Compare(b.Points-earned[b.Person], a.Points-earned[a.Person])
	})
	if earned == nil {
		t.age = calmAt
	}
	cells := leagueCells(t.list(), len(people))
	moved := tween.InOut(tween.Span(t.age, overtakeAt, movedAt))
	for i, person := range slices.Backward(people) { // Whoever overtakes passes in front.
		from := cells[standingOf(before, person.Person)]
		cell := cells[i].Shift((1-moved)*(from.X-cells[i].X), (1-moved)*(from.Y-cells[i].Y))
		r := t.runnerOf(tonight, person, earned[person.Person])
		if len(people) <= mostOnDrums {
			t.drawOnDrum(cell, r, tonight)
		} else {
			t.drawInRow(cell, r, tonight)
		}
	}
}

func (t picture) runnerOf(tonight ledger.Tonight, person ledger.Standing, earned int) runner {
	uncounted := int(math.Round(float64(earned) * (1 - tween.Span(t.age, countAt, overtakeAt))))
	r := runner{card: cardOf(tonight, person), points: max(0, person.Points-uncounted), earned: earned, place: person.Place}
	r.runnerUp = person.Place > 1
	r.wins, r.line, r.ink = person.Wins, person.Balance, balanceColor(person)
	r.lead = float64(person.Points) / float64(max(1, person.Points, tonight.People[0].Points))
	if tonight.ByWins {
		r.points, r.lead = person.Wins, float64(person.Wins)/float64(max(1, person.Wins, tonight.People[0].Wins))
	}
	if t.age < movedAt {
		r.place, r.crowned, r.Mood = 0, false, art.Hopeful
	}
	return r
}

// leagueCells are a row of drums, or else rows in columns, which are read downwards.
func leagueCells(area geom.Rect, count int) []geom.Rect {
	const gap, mostInAColumn = 7, 7
	if count <= mostOnDrums {
		return drumCells(area, count)
	}
	cells := make([]geom.Rect, count)
	columns := max(2, (count+mostInAColumn-1)/mostInAColumn)
	rows := (count + columns - 1) / columns
	area.H += 14 // The front of the stage is free.
	area = area.Middle(min(area.W, 540*float64(columns)), min(area.H, 100*float64(rows)))
	for i := range cells {
		cells[i] = area.Cell(i%rows*columns+i/rows, columns, rows, gap).Pad(4, 0)
	}
	return cells
}

// drawOnDrum stands a person on a drum that grows with their points.
func (t picture) drawOnDrum(cell geom.Rect, r runner, tonight ledger.Tonight) {
	height := 152 + 56*r.lead*r.lead
	if r.line != "" {
		height += 30
	}
	front := r.drawOnDrum(t.Canvas, cell, math.Round(height))
	t.Text(countPoints(r.points, tonight, t.Language), front, canvas.Heavy(geom.Clamp(math.Round(min(0.6*front.H, 0.21*front.W)), canvas.Body, 42)).Outlined().Centered())
	feet := theatre.TopOf(cell.CutBottom(math.Round(height), 0))
	t.drawEarned(feet.Shift(0.3*cell.W, -76), 46, r.earned)
}

func countPoints(points int, tonight ledger.Tonight, l lang.Language) string {
	if tonight.ByWins {
		return countWins(points, l)
	}
	return l.Say("%d points", points)
}

// drawInRow draws a person on a plate: their place, their face, their name over their wins and balance, and their points.
func (t picture) drawInRow(row geom.Rect, r runner, tonight ledger.Tonight) {
	if r.crowned {
		t.Glow(row.Inset(-30), art.Lamp.Alpha(0.8))
	}
	drawPlate(t.Canvas, row, art.CharacterColor(r.Who))
	row = row.Pad(6, 4)
	medal := row.CutLeft(math.Round(geom.Clamp(0.6*row.H, 36, 48)), 0)
	if r.place > 0 {
		theatre.DrawMedal(t.Canvas, medal.Center(), medal.W, r.place)
	}
	side := math.Floor(min(row.H+2, 0.19*row.W))
	face := row.CutLeft(side, 4).Middle(side, side)
	t.Sprite(art.Head(r.Who), face, art.White)
	if r.crowned {
		t.Moving(art.Crown(), geom.Around(face.At(0.4, 0), 0.56*side, 0.56*side*art.CrownHeight), canvas.Posed(1, -0.2))
	}
	r.drawPayer(t.Canvas, face.At(0.9, 0.8), max(28, 0.45*side))

	size := geom.Clamp(0.5*row.H, canvas.Body, canvas.Heading) / t.TextScale()
	points := row.CutRight(math.Round(geom.Clamp(row.H, 52, 72)), 2)
	theatre.DrawPlaque(t.Canvas, points.Pad(0, 0.08*points.H), fmt.Sprint(r.points), canvas.Heavy(size).In(art.Gold))
	if r.earned > 0 {
		pill := math.Round(geom.Clamp(0.5*row.H, 30, 40))
		t.drawEarned(row.CutRight(1.5*pill+2, 0).Center(), pill, r.earned)
	}
	if tonight.ByWins { // They are on the plaque.
		r.wins = 0
	}
	if r.line != "" || r.wins > 0 {
		t.drawWinsAndBalance(row.CutBottom(math.Floor(0.46*row.H), 0), face, r.card)
	}
	name := canvas.Heavy(min(size, 0.8*row.H/t.TextScale())).In(art.Ink)
	t.Text(render.Shortened(t.Canvas, r.name, row, name), row, name)
}

// drawWinsAndBalance writes a row's second line. Where that is too short for both, the wins are a badge on the face.
func (t picture) drawWinsAndBalance(room, face geom.Rect, c card) {
	line, style := c.line, canvas.Plain(canvas.Small/t.TextScale()).In(art.Ink)
	switch both := countWins(c.wins, t.Language) + " · " + c.line; {
	case c.wins == 0:
	case c.line == "":
		line = countWins(c.wins, t.Language)
	case render.Shortened(t.Canvas, both, room, style) == both:
		line = both
	default:
		render.Wins(t.Canvas, face.At(0.3, 0.9), 40, c.wins)
	}
	t.Text(render.Shortened(t.Canvas, line, room, style), room, style)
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
