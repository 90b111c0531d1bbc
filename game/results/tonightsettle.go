package results

import (
	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// drawPayments writes how to settle up on the felt, where there are few people.
func (t picture) drawPayments(tonight party.Tonight) {
	if !tonight.Counted || !roomy(tonight) {
		return
	}
	const mostRows, rowHeight, widest = 3, 45, 500
	t.drawOnlyCounts(tonight)
	count := len(tonight.Payments)
	if count == 0 {
		t.Text(t.Say("Everyone is even: nobody pays."), t.strip(500, 80), canvas.Heavy(canvas.Heading).Outlined().Centered())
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

// drawSettling gives the payments of many people a page of their own.
func drawSettling(s *stage.Stage, tonight party.Tonight) picture {
	t := drawListPage(s, s.Say("Settle up"), s.Say("After these payments everyone is even."))
	for i, cell := range t.listCells(len(tonight.Payments), 2) {
		t.drawPayment(cell, tonight, tonight.Payments[i])
	}
	t.drawOnlyCounts(tonight)
	return t
}

// drawPayment draws a payment between the heads of who pays and who is paid.
func (t picture) drawPayment(r geom.Rect, tonight party.Tonight, payment party.Payment) {
	t.Fill(r, r.H/2, art.Night.Alpha(0.55))
	r = r.Pad(4, 0)
	t.Sprite(art.Head(characterOf(tonight, payment.From)), r.CutLeft(r.H, 4), art.White)
	t.Sprite(art.Head(characterOf(tonight, payment.To)), r.CutRight(r.H, 4), art.White)
	t.Text(payment.Text, r, canvas.Heavy(canvas.Heading-4).Centered())
}

func (t picture) drawOnlyCounts(tonight party.Tonight) {
	if tonight.Counted {
		note := t.Say("The app only counts: it moves no money.")
		t.Text(note, t.strip(612, 26), canvas.Heavy(canvas.Body).Outlined().Centered())
	}
}

func characterOf(tonight party.Tonight, name string) cast.Character {
	for _, person := range tonight.People {
		if person.Name == name {
			return person.Character
		}
	}
	return cast.Nth(0)
}
