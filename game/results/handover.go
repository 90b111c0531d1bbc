package results

import (
	"math"
	"slices"

	"lcr/internal/network/client"
	"lcr/internal/night/ledger"
	"lcr/internal/night/money"
	"lcr/internal/night/party"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// rimDepth is the far edge of the table at which debts are paid.
const rimDepth = 386

// seat is a place at that table.
type seat struct {
	person party.ID
	// debt is the index of what the sitter pays, or -1 for one who is paid.
	debt int
	cell geom.Rect
}

// seatsFor seats everybody who is owed among those who pay them, along an area.
func seatsFor(debts []Debt, area geom.Rect) (seats []seat) {
	for _, first := range debts {
		if payeeOf(seats, first) >= 0 {
			continue
		}
		var payers []seat
		for i, d := range debts {
			if d.ToPerson == first.ToPerson {
				payers = append(payers, seat{person: d.FromPerson, debt: i})
			}
		}
		seats = append(seats, slices.Insert(payers, (len(payers)+1)/2, seat{person: first.ToPerson, debt: -1})...)
	}
	area = area.Middle(min(area.W, 310*float64(len(seats))), area.H)
	for i := range seats {
		seats[i].cell = area.Cell(i, len(seats), 1, 12)
	}
	return seats
}

// payeeOf is the index of the seat that a debt is paid to, or -1.
func payeeOf(seats []seat, d Debt) int {
	return slices.IndexFunc(seats, func(s seat) bool { return s.debt < 0 && s.person == d.ToPerson })
}

// square is where the sitter is, from the waist up. One who is paid is larger.
func (s seat) square() geom.Rect {
	size := math.Round(min(176, 0.86*s.cell.W))
	if s.debt < 0 {
		size = math.Round(min(236, 1.1*s.cell.W))
	}
	return geom.R(s.cell.Center().X-size/2, s.cell.Y+10-size, size, size)
}

// bill is the slip of paper before a payer, and the room on it for the debt's words and its tick.
func (s seat) bill() (paper, words, tick geom.Rect) {
	paper = geom.R(s.cell.X, s.cell.Y+78, s.cell.W, 142)
	paper = paper.Middle(min(paper.W, 250), paper.H)
	words = paper.Inset(10)
	tick = words.CutBottom(48, 4)
	return paper, words, tick
}

func billType() canvas.Type { return canvas.Heavy(canvas.Body + 2).In(art.Ink).Centered() }

// drawHandovers draws the debts as people who toss coins across a table. It draws nothing, and reports that,
// if there are too many, if their words are too long, or if one is from an earlier evening.
func (t picture) drawHandovers(c *client.Session, debts []Debt) bool {
	const narrowest = 170
	tonight, seats := *c.Table.Evening, seatsFor(debts, t.Strip(rimDepth, 0).Pad(10, 0))
	_, words, _ := seats[0].bill()
	unfit := func(d Debt) bool {
		strangers := standingOf(tonight.People, d.FromPerson) < 0 || standingOf(tonight.People, d.ToPerson) < 0
		return strangers || !d.Evening.IsZero() || !t.Fits(d.Text, words, billType())
	}
	if seats[0].cell.W < narrowest || slices.ContainsFunc(debts, unfit) {
		return false
	}
	figures := make([]render.Figure, len(seats))
	for i, s := range seats {
		figures[i] = sitter(tonight, debts, seats, s)
		if s.debt < 0 {
			t.Glow(s.square().Inset(-130), art.Lamp.Alpha(0.5))
		}
		render.ChairBack(t.Canvas, s.square(), art.White)
		figures[i].DrawBody(t.Canvas, s.square())
	}
	t.drawTable(rimDepth)
	for i, s := range seats {
		figures[i].DrawPaws(t.Canvas, s.square())
		if s.debt < 0 {
			t.drawTakings(s.cell.Center().Shift(0, 170), min(s.cell.W, 250))
		}
	}
	for _, s := range seats {
		if s.debt >= 0 {
			t.drawPayment(c, debts[s.debt], s, seats[payeeOf(seats, debts[s.debt])])
		}
	}
	return true
}

// sitter is whoever has a seat. A payer takes it in their own way, until it is paid.
func sitter(tonight ledger.Tonight, debts []Debt, seats []seat, s seat) render.Figure {
	f := render.Figure{Who: tonight.People[standingOf(tonight.People, s.person)].Character, Mood: art.Delighted}
	if s.debt < 0 {
		return f
	}
	way := math.Copysign(1, seats[payeeOf(seats, debts[s.debt])].cell.X-s.cell.X)
	f.Resting, f.Look, f.Mood = true, geom.Pt(way, -0.3), art.Idle
	if !debts[s.debt].Paid {
		f.Mood, f.Reach, f.Lean = [...]art.Mood{art.Sweating, art.Wincing, art.Idle}[s.debt%3], way, 0.07*way
	}
	return f
}

// drawTakings draws a purse among stacks of coins, which stand on a point and have some width.
func (t picture) drawTakings(foot geom.Point, width float64) {
	t.Glow(geom.Around(foot, 1.3*width, 0.4*width), art.Night)
	for i, right := range [...]float64{-0.36, 0.37} {
		t.drawTower(foot.Shift(right*width, -30), math.Round(0.3*width), float64(9-3*i), art.Honey)
	}
	t.Sprite(art.Purse(), geom.Around(foot.Shift(0, -0.24*width), 0.62*width, 0.62*width), art.White)
	for i, right := range [...]float64{-0.33, 0.3} {
		t.drawTower(foot.Shift(right*width, 16), math.Round(0.3*width), float64(2+i), art.Honey)
	}
}

// drawPayment draws a payer's bill, and while it is open their amount, and the coins that bounce from it to the purse.
func (t picture) drawPayment(c *client.Session, d Debt, from, to seat) {
	const coin = 38
	paper, words, tick := from.bill()
	drawSlip(t.Canvas, paper, d.Paid)
	t.Text(d.Text, words, billType())
	d.tick(t.Stage, c, tick, from.debt+1)
	if d.Paid {
		return
	}
	start, end := from.cell.Center().Shift(0, 46), to.cell.Center().Shift(0, 56)
	way := math.Copysign(1, end.X-start.X)
	for i := range 4 {
		flown := float64(i) / 4
		at := start.Shift(way*0.3*from.cell.W, 0).Shift(way*0.62*from.cell.W*flown, -46*tween.Arc(flown))
		t.Glow(geom.Around(geom.Pt(at.X, start.Y+20), coin, 12), art.Night.Alpha(0.7))
		pose := canvas.Pose{Scale: geom.Pt(1-0.3*float64(i%2), 1), Angle: way * flown, Tint: art.White}
		t.Moving(art.Coin(), geom.Around(at, coin, coin), pose)
	}
	amount, style := money.Amount(d.Amount, c.Table.Evening.Unit, t.Language), canvas.Title(54)
	if room := geom.R(from.cell.X, from.square().Y-66, from.cell.W, 64); render.Shortened(t.Canvas, amount, room, style) == amount {
		t.Text(amount, room, style)
	}
}
