package results

import (
	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// drawPayments writes how to settle up on the felt, where there are few people.
func (t picture) drawPayments(tonight ledger.Tonight) {
	if !tonight.Counted || !roomy(tonight) {
		return
	}
	const mostRows, rowHeight, widest = 3, 45, 500
	t.drawOnlyCounts(tonight)
	count := len(tonight.Payments)
	if count == 0 {
		t.Text(nothingOpen(tonight, t.Language), t.strip(500, 80), canvas.Heavy(canvas.Heading).Outlined().Centered())
		return
	}
	columns := (count + mostRows - 1) / mostRows
	rows := (count + columns - 1) / columns
	area := t.strip(476, mostRows*rowHeight)
	area = area.Middle(min(area.W, widest*float64(columns)), rowHeight*float64(rows))
	for i, payment := range tonight.Payments {
		t.drawPayment(area.Cell(i%rows*columns+i/rows, columns, rows, 4).Pad(5, 0), tonight, payment)
	}
}

func nothingOpen(tonight ledger.Tonight, l lang.Language) string {
	if len(tonight.Paid) > 0 {
		return l.Say("Everything has been paid.")
	}
	return l.Say("Everyone is even: nobody pays.")
}

// drawPayment draws a payment between the heads of who pays and who is paid.
func (t picture) drawPayment(r geom.Rect, tonight ledger.Tonight, payment ledger.Payment) {
	t.Fill(r, r.H/2, art.Night.Alpha(0.55))
	r = r.Pad(4, 0)
	from, to := r.CutLeft(r.H, 4), r.CutRight(r.H, 4)
	for _, person := range tonight.People {
		switch person.Person {
		case payment.FromPerson:
			t.Sprite(art.Head(person.Character), from, art.White)
		case payment.ToPerson:
			t.Sprite(art.Head(person.Character), to, art.White)
		}
	}
	t.Text(payment.Text, r, canvas.Heavy(canvas.Heading-4).Centered())
}

func (t picture) drawOnlyCounts(tonight ledger.Tonight) {
	if tonight.Counted {
		note := t.Say("The app only counts: it moves no money.")
		t.Text(note, t.strip(612, 26), canvas.Heavy(canvas.Body).Outlined().Centered())
	}
}
