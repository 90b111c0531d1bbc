package results

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Debt is a payment, open or ticked.
type Debt struct {
	ledger.Payment
	Paid bool
	// Evening is when its evening ended, or zero for tonight.
	Evening time.Time
}

// Debts lists the payments of tonight, and then of the earlier evenings. A tick does not move its line.
func Debts(tonight ledger.Tonight) (all []Debt) {
	for _, evening := range slices.Concat([]ledger.Earlier{{Account: tonight.Account}}, tonight.Earlier) {
		var debts []Debt
		for i, payment := range slices.Concat(evening.Payments, evening.Paid) {
			debts = append(debts, Debt{Payment: payment, Paid: i >= len(evening.Payments), Evening: evening.Finished})
		}
		slices.SortFunc(debts, func(a, b Debt) int {
			return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(a.ID, b.ID))
		})
		all = append(all, debts...)
	}
	return all
}

// Frame draws the debt as a numbered slip: who pays whom in faces and in words, and a tick.
func (d Debt) Frame(s *stage.Stage, c *client.Session, r geom.Rect, number int) {
	const tickWidth = 160
	drawSlip(s.Canvas, r, d.Paid)
	r = r.Pad(12, 2)
	d.tick(s, c, r.CutRight(tickWidth, 4).Middle(tickWidth, min(r.H-6, 52)), number)
	head := min(r.H-4, 0.14*r.W)
	people := c.Table.Evening.People
	drawPurseOwner(s, r.CutLeft(head, 0), people, d.FromPerson)
	way := r.CutLeft(0.5*head, 0).Middle(0.46*head, 0.46*head)
	s.Sprite(art.Coin(), way.Shift(0, -0.2*head), art.White)
	s.Sprite(art.SignArrow.Sprite(), way.Shift(0, 0.22*head), art.Green)
	drawPurseOwner(s, r.CutLeft(head, 10), people, d.ToPerson)
	if !d.Evening.IsZero() {
		date := d.Evening.Local().Format(s.Say(dateLayout))
		s.Text(date, r.CutBottom(min(30, 0.45*r.H), -2), canvas.Plain(canvas.Small).In(art.Purple).AtTop())
	}
	s.Text(d.Text, r, canvas.Heavy(geom.Clamp(0.062*r.W, canvas.Body-2, canvas.Heading)).In(art.Ink))
}

// drawPurseOwner draws a person's head in a cell, or a purse for somebody who is not here tonight.
func drawPurseOwner(s *stage.Stage, cell geom.Rect, people []ledger.Standing, person party.ID) {
	sprite := art.Purse()
	if i := standingOf(people, person); i >= 0 {
		sprite = art.Head(people[i].Character)
	}
	s.Sprite(sprite, cell.Middle(cell.W, cell.W), art.White)
}

// drawSlip draws a piece of paper with a torn foot, which is green once it is paid.
func drawSlip(c *canvas.Canvas, r geom.Rect, paid bool) {
	const tooth = 14
	paper := art.Ivory
	if paid {
		paper = art.Mint
	}
	c.Halo(r.Shift(2, 5), 4, 8, art.Night.Alpha(0.6))
	teeth := int(r.W / tooth)
	for i := range teeth {
		c.Fill(geom.R(r.X, r.Bottom()-10, r.W, tooth).Cell(i, teeth, 1, 0), tooth/2, paper.Mix(art.WoodLight, 0.2))
	}
	r.H -= 3
	c.Shade(r, 3, paper, paper.Mix(art.WoodLight, 0.2))
}

// tick draws a button that marks the debt as paid, for whoever may. A press on a paid one takes that back.
func (d Debt) tick(s *stage.Stage, c *client.Session, r geom.Rect, number int) {
	b := ui.Button{ID: ui.ID(fmt.Sprint("paid-", number)), Label: s.Say("Mark paid"), Tint: art.Sky, Selected: d.Paid}
	if d.Paid {
		b.Label, b.Sign, b.Tint = s.Say("Paid"), art.SignCheck, art.Meadow
	}
	switch {
	case c.May(protocol.Paid):
		if s.Button(r, b) {
			c.Send(protocol.Request{Type: protocol.Paid, Payment: d.ID, Undo: d.Paid})
		}
	case d.Paid:
		s.Text(b.Label, r, billType())
	}
}

// settling is the page of all payments.
func settling(s *stage.Stage, c *client.Session, pages *ui.Pages) picture {
	const mostRows, tallest = 5, 108
	tonight := *c.Table.Evening
	t := drawPage(s, s.Say("Settle up"), s.Say("The app only counts: it moves no money."))
	defer t.drawPurses(tonight) // On the table.
	debts := Debts(tonight)
	if len(debts) == 0 {
		t.drawTable(rimDepth)
		t.Sprite(art.Purse(), t.Strip(240, 220).Middle(220, 220), art.White)
		s.Text(s.Say("Everyone is even: nobody pays."), t.Strip(480, 80), canvas.Heavy(canvas.Heading).Outlined().Centered())
		return t
	}
	if t.drawHandovers(c, debts) {
		return t
	}
	t.drawTable(podiumDepth - 70)
	area, columns := t.list(), 2
	longForHalf := func(d Debt) bool {
		return render.Shortened(s.Canvas, d.Text, geom.R(0, 0, 0.34*area.W, 0), canvas.Heavy(canvas.Small)) != d.Text
	}
	if len(debts) <= mostRows || slices.ContainsFunc(debts, longForHalf) {
		columns = 1
	}
	perPage := columns * mostRows
	if len(debts) > perPage { // The last place leads on, or a family would tick one page and go home.
		perPage--
	}
	first, end := t.Leaf("payments", pages, len(debts), perPage)
	rows := min(mostRows, (len(debts)+columns-1)/columns)
	area = area.Middle(min(area.W, 800*float64(columns)), min(area.H, tallest*float64(rows)))
	for i, debt := range debts[first:end] {
		debt.Frame(s, c, area.Cell(i%rows*columns+i/rows, columns, rows, 8), first+i+1)
	}
	more := ui.Button{ID: "more-payments", Label: s.Say("%d more payments", len(debts)-end), Sign: art.SignNext, Tint: art.Sky}
	if end < len(debts) && s.Button(area.Cell(columns*rows-1, columns, rows, 8).Pad(0, 4), more) {
		pages.Page++
	}
	return t
}
