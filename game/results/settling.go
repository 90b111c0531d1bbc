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
	"lcr/internal/screen/cue"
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

// stackedTick is the height from which a tick has its word under it, and not beside it.
const stackedTick = 70

// The room for a tick or its button: stacked, and in one line.
const tickWidth, flatTickWidth = 108.0, 160.0

// Frame draws the debt as a numbered slip: who pays whom in faces and in words, and a tick.
func (d Debt) Frame(s *stage.Stage, c *client.Session, r geom.Rect, number int) {
	paper := art.Cream
	if d.Paid {
		paper = art.Mint
	}
	drawPlate(s.Canvas, r, paper)
	r = r.Pad(12, 2)
	width := tickWidth
	if r.H < stackedTick {
		width = flatTickWidth
	}
	d.tick(s, c, r.CutRight(width, 4), number)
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
	s.Text(d.Text, r, canvas.Heavy(geom.Clamp(0.075*r.W, canvas.Body-2, canvas.Heading)).In(art.Ink))
}

// drawPurseOwner draws a person's head in a cell, or a purse for somebody who is not here tonight.
func drawPurseOwner(s *stage.Stage, cell geom.Rect, people []ledger.Standing, person party.ID) {
	sprite := art.Purse()
	if i := standingOf(people, person); i >= 0 {
		sprite = art.Head(people[i].Character)
	}
	s.Sprite(sprite, cell.Middle(cell.W, cell.W), art.White)
}

// tick draws a button that marks the debt as paid, for whoever may. A paid debt has a tick, which a press takes back.
func (d Debt) tick(s *stage.Stage, c *client.Session, r geom.Rect, number int) {
	spot := ui.Spot{ID: ui.ID(fmt.Sprint("paid-", number)), Label: s.Say("Mark paid"), Selected: d.Paid}
	if d.Paid {
		spot.Label = s.Say("Paid")
	}
	var touch ui.Touch
	if c.May(protocol.Paid) {
		touch = s.Touch(r, spot)
	} else if !d.Paid {
		return
	}
	if d.Paid {
		drawTick(s, r, spot.Label, touch)
	} else {
		drawTickButton(s, r, spot.Label, touch)
	}
	if touch.Clicked {
		s.Play(cue.Button)
		c.Send(protocol.Request{Type: protocol.Paid, Payment: d.ID, Undo: d.Paid})
	}
}

func drawTickButton(s *stage.Stage, r geom.Rect, label string, touch ui.Touch) {
	const corner, depth = 16, 4
	color := art.Sky
	if touch.Hover {
		color = art.Gold
	}
	r = r.Middle(r.W, min(r.H-2, 70))
	s.FocusRing(r, corner, touch)
	s.Fill(r, corner, art.Ink)
	r = r.Inset(canvas.InkLine)
	s.Fill(r, corner-canvas.InkLine, color.Mix(art.Ink, 0.3))
	r.CutBottom(depth, 0)
	s.Shade(r, corner-canvas.InkLine, color.Mix(art.White, 0.5), color)
	s.Text(label, r.Pad(3, 0), canvas.Heavy(canvas.Body-2).In(art.Ink).Centered())
}

func drawTick(s *stage.Stage, r geom.Rect, label string, touch ui.Touch) {
	var box geom.Rect
	if r.H < stackedTick {
		box = r.CutLeft(36, 2).Middle(36, 36)
	} else {
		r = r.Middle(r.W, 80)
		box = r.CutTop(50, 0).Middle(48, 48)
	}
	s.FocusRing(box, box.W/2, touch)
	s.Sprite(art.SignCheck.Sprite(), s.Pill(box, art.Meadow, 4).Middle(0.6*box.W, 0.6*box.W), art.Ink)
	s.Text(label, r, canvas.Heavy(canvas.Body-2).In(art.Ink).Centered())
}

// settling is the page of all payments.
func settling(s *stage.Stage, c *client.Session, pages *ui.Pages) picture {
	const mostRows, tallest = 5, 108
	tonight := *c.Table.Evening
	t := drawPage(s, s.Say("Settle up"), s.Say("The app only counts: it moves no money."))
	t.drawPurses(tonight)
	debts := Debts(tonight)
	if len(debts) == 0 {
		t.Sprite(art.Purse(), t.Strip(220, 220).Middle(220, 220), art.White)
		s.Text(s.Say("Everyone is even: nobody pays."), t.Strip(450, 80), canvas.Heavy(canvas.Heading).Outlined().Centered())
		return t
	}
	if t.drawHandovers(c, debts) {
		return t
	}
	area, columns := t.list(), 2
	longForHalf := func(d Debt) bool {
		return render.Shortened(s.Canvas, d.Text, geom.R(0, 0, 0.4*area.W, 0), canvas.Heavy(canvas.Small)) != d.Text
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
