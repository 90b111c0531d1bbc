package results

import (
	"math"

	"lcr/game/theatre"
	"lcr/internal/network/client"
	"lcr/internal/night/ledger"
	"lcr/internal/night/money"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// drawHandovers draws each debt as a picture of one person paying another. It draws nothing, and reports that,
// if there are too many, if their words are too long, or if one is from an earlier evening.
func (t picture) drawHandovers(c *client.Session, debts []Debt) bool {
	const inARow, gap = 3, 16
	rows := (len(debts) + inARow - 1) / inARow
	if rows > 2 {
		return false
	}
	columns, area := (len(debts)+rows-1)/rows, t.list()
	area = area.Middle(min(area.W, 460*float64(columns)), min(area.H, 420*float64(rows)))
	people := c.Table.Evening.People
	for _, d := range debts {
		_, words, _ := handoverParts(area.Cell(0, columns, rows, gap))
		strangers := standingOf(people, d.FromPerson) < 0 || standingOf(people, d.ToPerson) < 0
		if strangers || !d.Evening.IsZero() || !t.Fits(d.Text, words.Pad(20, 4), handoverType()) {
			return false
		}
	}
	for i, d := range debts {
		cell := area.Cell(i, columns, rows, gap)
		if i/columns == rows-1 { // A short last row stands in the middle.
			cell.X += float64(rows*columns-len(debts)) * (cell.W + gap) / 2
		}
		paper := art.Cream
		if d.Paid {
			paper = art.Mint
		}
		drawPlate(t.Canvas, cell, paper)
		scene, words, tick := handoverParts(cell)
		t.drawHandover(scene, *c.Table.Evening, d, i)
		style := handoverType()
		style.Size = canvas.Lead
		t.Text(d.Text, words.Pad(20, 4), style)
		d.tick(t.Stage, c, tick, i+1)
	}
	return true
}

func handoverType() canvas.Type { return canvas.Heavy(canvas.Body - 2).In(art.Ink).Centered() }

func handoverParts(cell geom.Rect) (scene, words, tick geom.Rect) {
	scene = cell.Inset(10)
	words = scene.CutBottom(geom.Clamp(0.22*cell.H, 72, 92), 2).Shift(0, 4)
	tick = words.CutRight(tickWidth, 0)
	return scene, words, tick
}

// drawHandover has the payer push coins across a table to the one who is owed. Once it is paid, both are delighted.
func (t picture) drawHandover(r geom.Rect, tonight ledger.Tonight, d Debt, index int) {
	from, to := handoverPoses(index)
	from.Who = tonight.People[standingOf(tonight.People, d.FromPerson)].Character
	to.Who = tonight.People[standingOf(tonight.People, d.ToPerson)].Character
	if d.Paid {
		from.Mood, to.Mood = art.Delighted, art.Delighted
	}
	t.Backdrop(r, theatre.Ground(index))
	r = r.Inset(canvas.InkLine)
	felt := r.CutBottom(math.Round(0.2*r.H), 0)
	size := math.Floor(min(r.H, 0.46*r.W))
	var places []geom.Rect
	for i := range 2 {
		places = append(places, geom.R(r.X+4+float64(i)*(r.W-size-12), felt.Y-0.94*size, size, size))
		render.ChairBack(t.Canvas, places[i], art.White)
	}
	t.SeatAt(felt, []render.Figure{from, to}, places)
	coin := math.Round(0.8 * felt.H)
	for _, along := range [...]float64{-1.3, -0.5, 0.3} {
		t.Sprite(art.Coin(), geom.Around(felt.At(0.5, 0.52).Shift(along*coin, 0), coin, coin), art.White)
	}
	t.Emblem(geom.Around(felt.At(0.5, 0.52).Shift(1.45*coin, 0), 1.1*coin, 1.1*coin), art.SignArrow)
	amount, style := money.Amount(d.Amount, tonight.Unit, t.Language), canvas.Title(math.Round(geom.Clamp(0.8*(r.H-0.8*size), canvas.Heading, 64)))
	room := geom.R(r.Center().X-0.22*r.W, r.Y+0.04*r.H, 0.44*r.W, 1.3*style.Size)
	if render.Shortened(t.Canvas, amount, room, style) == amount {
		t.Text(amount, room, style)
	}
}

// handoverPoses are how the two take a payment, on one of a row of cards.
func handoverPoses(index int) (from, to render.Figure) {
	switch index % 3 {
	case 0:
		return render.Figure{Mood: art.Sweating, Look: geom.Pt(1, -0.5), Reach: 0.6}, render.Figure{Mood: art.Delighted}
	case 1:
		return render.Figure{Mood: art.Wincing, Tilt: -0.12}, render.Figure{Mood: art.Hopeful, Look: geom.Pt(-0.8, 0.8), Tilt: -0.1}
	default:
		return render.Figure{Mood: art.Delighted, Reach: 1, Tilt: 0.1}, render.Figure{Look: geom.Pt(-1, 0.2)}
	}
}
