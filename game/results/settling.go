package results

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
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

// Frame draws the debt as a numbered line of a list, with a tick for whoever may tick it.
func (d Debt) Frame(s *stage.Stage, c *client.Session, r geom.Rect, number int) {
	s.Fill(r, ui.Corner, art.Night.Alpha(0.55))
	r = r.Pad(12, 3)
	tick := r.CutRight(124, 10)
	spot := ui.Spot{ID: ui.ID(fmt.Sprint("paid-", number)), Label: s.Say("Paid"), Selected: d.Paid}
	switch {
	case !c.May(protocol.Paid):
		if d.Paid {
			s.Text(spot.Label, tick, canvas.Heavy(canvas.Body).In(art.Mint).Right())
		}
	case s.Checkbox(tick.Middle(tick.W, min(tick.H, 44)), spot, 76, ""):
		c.Send(protocol.Request{Type: protocol.Paid, Payment: d.ID, Undo: d.Paid})
	}

	if !d.Evening.IsZero() {
		s.Text(d.Evening.Local().Format(s.Say(dateLayout)), r.CutBottom(18, 0), canvas.Quiet(canvas.Small))
	}
	style := canvas.Heavy(canvas.Lead)
	if d.Paid {
		style = canvas.Quiet(canvas.Lead)
	}
	s.Text(d.Text, r, style)
}

// settling is the page of all payments.
func settling(s *stage.Stage, c *client.Session, pages *ui.Pages) picture {
	const perPage = 14
	tonight := *c.Table.Evening
	under := cmp.Or(s.Language.Sentences(tonight.Purses...), s.Say("After these payments everyone is even."))
	t := drawListPage(s, s.Say("Settle up"), under)
	debts := Debts(tonight)
	first, end := t.pager("payments", pages, len(debts), perPage)
	for i, cell := range t.listCells(end-first, 2) {
		debts[first+i].Frame(s, c, cell, first+i+1)
	}
	if len(debts) == 0 {
		s.Text(nothingOpen(tonight, s.Language), t.strip(300, 80), canvas.Heavy(canvas.Heading).Outlined().Centered())
	}
	t.drawOnlyCounts(tonight)
	return t
}
