package results

import (
	"strings"

	"lcr/game/stage"
	"lcr/internal/night/ledger"
	"lcr/internal/night/money"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// mostStanding is how many people can stand at the table's edge, with their payments on the felt.
const mostStanding = 7

func roomy(tonight ledger.Tonight) bool { return len(tonight.People) <= mostStanding }

// edgeDepth leaves room on the felt for what is written there.
func edgeDepth(tonight ledger.Tonight) float64 {
	if tonight.Counted && roomy(tonight) {
		return 316
	}
	return 440
}

// drawScore draws everybody with their wins and their balance.
func drawScore(s *stage.Stage, tonight ledger.Tonight) picture {
	if !roomy(tonight) {
		t := drawListPage(s, s.Say("Tonight"), describeEvening(tonight, s.Language))
		for i, cell := range t.listCells(len(tonight.People), 3) {
			t.drawScoreLine(cell, tonight.People[i])
		}
		t.drawOnlyCounts(tonight)
		return t
	}
	t := newPicture(s, edgeDepth(tonight), calmAt).flattened()
	t.Room(t.table)
	t.drawHeading(s.Say("Tonight"), describeEvening(tonight, s.Language))
	count := float64(len(tonight.People))
	apart := min(280, (t.box.W-60)/max(1, count))
	size := min(apart, edgeDepth(tonight)-140)
	for i, person := range tonight.People {
		t.drawStanding(tonight, person, t.stand(apart*(float64(i)-(count-1)/2), size), apart-8)
	}
	if count == 0 {
		promise := s.Say("Play a game, and its winner will stand here.")
		t.Text(promise, t.strip(250, 90), canvas.Heavy(canvas.Heading).Centered())
	}
	t.drawPayments(tonight)
	return t
}

func describeEvening(tonight ledger.Tonight, l lang.Language) string {
	parts := []string{l.Say("%d games", tonight.Games)}
	switch {
	case tonight.Games == 0:
		parts = []string{l.Say("No games yet")}
	case tonight.Ended:
		parts = append(parts, l.Say("The evening is over"))
	}
	if tonight.Worth > 0 {
		parts = append(parts, ChipWorth(tonight, l))
	}
	if len(tonight.Open()) > len(tonight.Payments) {
		parts = append(parts, l.Say("An earlier evening has open payments"))
	}
	return strings.Join(parts, "  ·  ")
}

// ChipWorth says the stake of the next game in a few words. It is empty while stakes are off.
func ChipWorth(tonight ledger.Tonight, l lang.Language) string {
	if tonight.Worth == 0 {
		return ""
	}
	return l.Say("%s a chip", money.Amount(tonight.Worth, tonight.Unit, l))
}

func (t picture) drawHeading(title, under string) {
	t.Text(title, t.strip(4, 84), canvas.Title(68))
	t.Text(under, t.strip(86, 40), canvas.Heavy(canvas.Heading-2).Outlined().Centered())
}

func (t picture) drawStanding(tonight ledger.Tonight, person ledger.Standing, place geom.Rect, width float64) {
	f := render.Figure{Who: person.Character}
	switch {
	case person.Wins > 0 && person.Wins == tonight.People[0].Wins:
		f.Mood = art.Delighted
	case person.Net < 0:
		f.Mood = art.Sweating
	case person.Wins == 0:
		f.Mood = art.Hopeful
	}
	tag := t.drawNamed(f, place, person.Name, width)
	wins := canvas.Title(36)
	if person.Wins == 0 {
		wins = canvas.Heavy(canvas.Lead + 2).Outlined().Centered()
	}
	line := geom.R(tag.X+6, tag.Bottom()+2, tag.W-12, 42)
	t.Text(countWins(person.Wins, t.Language), line, wins)
	line.Y, line.H = line.Bottom(), 32
	t.Text(person.Balance, line, balanceType(person, 26).Centered())
}

func countWins(wins int, l lang.Language) string {
	if wins == 0 {
		return l.Say("No wins")
	}
	return l.Say("%d wins", wins)
}

func balanceType(person ledger.Standing, size float64) canvas.Type {
	style := canvas.Heavy(size).Outlined()
	switch {
	case person.Net > 0:
		return style.In(art.Mint)
	case person.Net < 0:
		return style.In(art.Rose)
	default:
		return style
	}
}

// drawListPage begins a page of more lines than there is room for figures.
func drawListPage(s *stage.Stage, title, under string) picture {
	t := newPicture(s, 440, calmAt)
	t.Room(geom.Rect{})
	t.drawHeading(title, under)
	return t
}

// listCells lays lines out down one column and then the next.
func (t picture) listCells(count, mostColumns int) []geom.Rect {
	const mostRows, tallest, widest = 7, 76, 560
	columns := max(1, min(mostColumns, (count+mostRows-1)/mostRows))
	rows := (count + columns - 1) / columns
	area := t.strip(134, 474)
	area = area.Middle(min(area.W, widest*float64(columns)), min(area.H, tallest*float64(rows)))
	cells := make([]geom.Rect, count)
	for i := range cells {
		cells[i] = area.Cell(i%rows*columns+i/rows, columns, rows, 5).Pad(3, 0)
	}
	return cells
}

func (t picture) drawScoreLine(r geom.Rect, person ledger.Standing) {
	t.Fill(r, r.H/2, art.Night.Alpha(0.55))
	t.Sprite(art.Head(person.Character), r.CutLeft(r.H, 6), art.White)
	r.CutRight(12, 0)
	render.Wins(t.Canvas, r.CutRight(r.H*0.66, 4).Center(), r.H*0.86, person.Wins)
	size := min(canvas.Heading, r.H*0.52)
	if person.Balance != "" {
		t.Text(person.Balance, r.CutBottom(r.H*0.48, 0), balanceType(person, size*0.8))
		size *= 0.9
	}
	t.Text(person.Name, r, canvas.Heavy(size))
}

// pager turns the pages of a list, and returns the range of items to show. It has a plate, as the lights hang there.
func (t picture) pager(id ui.ID, pages *ui.Pages, items, perPage int) (first, end int) {
	strip := t.strip(30, 36)
	strip = strip.CutRight(ui.PagerWidth, 0)
	if items > perPage {
		t.Fill(strip.Inset(-4), strip.H, art.Night)
	}
	return t.Pager(strip, t.box, id, pages, items, perPage)
}
