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
const rimDepth = 376

const coinWidth = 66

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
	size := math.Round(min(184, 0.8*s.cell.W))
	if s.debt < 0 {
		size = math.Round(min(230, s.cell.W))
	}
	return geom.R(s.cell.Center().X-size/2, s.cell.Y+10-size, size, size)
}

// bill is the slip of paper before a payer, and the room on it for the debt's words and its tick.
func (s seat) bill() (paper, words, tick geom.Rect) {
	paper = geom.R(s.cell.X, s.cell.Y+96, s.cell.W, 136)
	paper = paper.Middle(min(paper.W, 212), paper.H)
	words = paper.Inset(10)
	tick = words.CutBottom(48, 4)
	return paper, words, tick
}

func billType() canvas.Type { return canvas.Heavy(canvas.Body).In(art.Ink).Centered() }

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
			t.drawTakings(s.cell.Center().Shift(0, 180), min(s.cell.W, 250))
		} else {
			t.drawPayment(c, debts[s.debt], s)
		}
	}
	for _, s := range seats {
		if s.debt >= 0 && !debts[s.debt].Paid {
			t.drawToss(s.square(), seats[payeeOf(seats, debts[s.debt])].square())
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
		f.Mood, f.Reach, f.Lean = [...]art.Mood{art.Determined, art.Hopeful, art.Idle}[s.debt%3], way, 0.07*way
	}
	return f
}

func coin(int) art.Sprite { return art.LyingCoin() }

// drawTakings draws a purse among stacks of coins, which stand on a point and have some width.
func (t picture) drawTakings(foot geom.Point, width float64) {
	t.Glow(geom.Around(foot, 1.3*width, 0.4*width), art.Night)
	for i, right := range [...]float64{-0.36, 0.37} {
		t.drawTower(foot.Shift(right*width, -30), coinWidth, 12-4*i, coin)
	}
	t.Sprite(art.Purse(), geom.Around(foot.Shift(0, -0.24*width), 0.66*width, 0.66*width), art.White)
	for i, right := range [...]float64{-0.36, 0.34, 0.06} {
		t.drawTower(foot.Shift(right*width, 12+9*float64(i)), coinWidth, 4-i*3/2, coin)
	}
}

// drawPayment draws a payer's bill, and while it is open their coins and their amount.
func (t picture) drawPayment(c *client.Session, d Debt, from seat) {
	paper, words, tick := from.bill()
	drawSlip(t.Canvas, paper, d.Paid)
	t.Text(d.Text, words, billType())
	d.tick(t.Stage, c, tick, from.debt+1)
	amount, style := money.Amount(d.Amount, c.Table.Evening.Unit, t.Language), canvas.Title(50)
	room := geom.R(paper.X, paper.Y-62, paper.W, 60)
	if room = room.Middle(min(room.W, coinWidth+t.Width(amount, style)+24), room.H); d.Paid {
		return
	}
	t.drawTower(room.CutLeft(coinWidth, 4).At(0.5, 0.62), coinWidth, 3, coin)
	if render.Shortened(t.Canvas, amount, room, style) == amount {
		t.Text(amount, room, style)
	}
}

// drawToss draws coins in flight from one paw to another, over whoever sits between.
func (t picture) drawToss(from, to geom.Rect) {
	const size, apart = 44, 48
	way := math.Copysign(1, to.X-from.X)
	start, end := from.At(0.5+0.52*way, 0.7), to.At(0.5-0.56*way, 0.66)
	span := math.Abs(end.X - start.X)
	end = end.Toward(to.At(0.5-0.4*way, 0.26), tween.Span(span, 150, 400)) // A long toss comes in over the short ones.
	height := min(104, 40+0.2*span)
	coins := math.Round(math.Hypot(span, 2*height) / apart)
	for i := 0.5; i < coins; i++ {
		flown := i / coins
		at := start.Toward(end, (flown+tween.InOut(flown))/2).Shift(0, -height*tween.Arc(flown))
		t.Glow(geom.Around(at, 2*size, 2*size), art.Lamp.Alpha(0.35))
		pose := canvas.Pose{Scale: geom.Pt(0.86+0.14*math.Cos(2*i), 1).Mul(0.65 + 0.4*tween.Arc(flown)), Angle: way * i, Tint: art.White}
		t.Moving(art.Coin(), geom.Around(at, size, size), pose)
	}
}
