// Package bingo draws the big screen of family Lotto from plain values, in a theme.
package bingo

import (
	"math"
	"slices"

	"lcr/internal/files/theme"
	"lcr/internal/screen/geom"
)

const (
	gap = 12
	// plank is the height of a bench's front, and tagHeight that of a name on it.
	plank, tagHeight = 28, 34
	// narrowestCard keeps a card's figures as large as the smallest text.
	narrowestCard = 306
	cardShape     = float64(theme.CardWidth) / theme.CardHeight
	// narrowestSeat leaves room for a short name.
	narrowestSeat = 92
)

// Layout is where the parts of the big screen stand.
type Layout struct {
	// Ball is the latest call's place in the booth, and Counter is the booth's front, for words or buttons.
	Ball, Counter geom.Rect
	// Places are by seat.
	Places []Place

	// top is all that is above the players.
	top, booth, board, shelves geom.Rect
	recent                     [3]geom.Rect
	// benches are the rows of players with no card on show, from the back. The felt has the others.
	benches []geom.Rect
	felt    geom.Rect
}

// Place is where a player sits. Card is empty on a bench.
type Place struct {
	Figure, Card geom.Rect

	tag geom.Rect
	// row counts the benches from the back. The felt comes after them.
	row int
}

// NewLayout seats some players in an area. Those at the indexes in cards have their cards before them, if all of those fit.
func NewLayout(area geom.Rect, players int, cards []int) Layout {
	area = area.Middle(min(area.W, 1560), min(area.H, 900))
	l := Layout{Places: make([]Place, players)}
	whole := area
	if !l.layFelt(&area, cards) {
		cards = nil
	}
	var benched []int
	for i := range players {
		if !slices.Contains(cards, i) {
			benched = append(benched, i)
		}
	}
	l.layBenches(&area, benched, benchHeight(whole, len(benched), len(cards) > 0))
	for _, i := range cards {
		l.Places[i].row = len(l.benches)
	}
	area.CutBottom(4, 0)
	l.layTop(area)
	return l
}

// HasCards reports whether any card is on show.
func (l *Layout) HasCards() bool { return l.felt.H > 0 }

// benchRows is how many benches some players need in an area.
func benchRows(area geom.Rect, players int) int {
	return int(math.Ceil(float64(players) / math.Floor(area.W/narrowestSeat)))
}

// benchHeight is that of one row, in the whole area.
func benchHeight(area geom.Rect, players int, withCards bool) float64 {
	switch {
	case withCards:
		return math.Round(max(92, 0.145*area.H))
	case benchRows(area, players) > 1:
		return math.Round(max(96, 0.168*area.H))
	default:
		return math.Round(min(0.25*area.H, area.W/float64(players)+plank))
	}
}

// layFelt cuts a table for the cards from the foot of an area, and reports whether they were large enough to be read.
func (l *Layout) layFelt(area *geom.Rect, cards []int) bool {
	const mostColumns, margin, rim = 4, 8, 16
	if len(cards) == 0 {
		return false
	}
	others := len(l.Places) - len(cards)
	room := min(0.54*area.H, 0.6*area.H-float64(benchRows(*area, others))*benchHeight(*area, others, true)) - rim
	var columns, rows int
	var owner, width float64
	for c := 1; c <= min(mostColumns, len(cards)); c++ {
		r, cell := (len(cards)+c-1)/c, (area.W-2*gap)/float64(c)
		beside := math.Round(geom.Clamp(0.22*cell, 96, 210))
		if w := math.Floor(min(cell-beside-gap, (min(room/float64(r), 0.4*area.H)-margin)*cardShape)); w > width {
			columns, rows, owner, width = c, r, beside, w
		}
	}
	if width < narrowestCard {
		return false
	}
	height := math.Round(width / cardShape)
	l.felt = area.CutBottom(float64(rows)*(height+margin)+rim, 0)
	inner := l.felt.Pad(gap, 0)
	inner.CutTop(rim-margin/2, 0)
	inner.CutBottom(margin/2, 0)
	for n, i := range cards {
		cell := inner.Cell(n, columns, rows, 0)
		missing := max(0, (n/columns+1)*columns-len(cards))
		l.Places[i] = deskIn(cell.Shift(float64(missing)*cell.W/2, 0).Middle(owner+4+width, height), owner)
	}
	return true
}

// deskIn has a player at the left of their card.
func deskIn(r geom.Rect, owner float64) (p Place) {
	beside := r.CutLeft(owner, 4)
	p.Card, p.tag = r, beside.CutBottom(math.Round(geom.Clamp(0.22*r.H, tagHeight, 48)), 0)
	size := math.Floor(min(beside.W, beside.H+8))
	p.Figure = geom.R(beside.Center().X-size/2, p.tag.Y+8-size, size, size)
	return p
}

// layBenches cuts the benches from the foot of an area. A second row sits between those of the first.
func (l *Layout) layBenches(area *geom.Rect, players []int, height float64) {
	rows := benchRows(*area, len(players))
	if rows == 0 {
		return
	}
	all := area.CutBottom(height*float64(rows), 0)
	step := min((all.W-gap)/float64(len(players)+rows-1), 230)
	pitch := step * float64(rows)
	size := math.Floor(min(pitch, height-plank+10))
	for row := range rows {
		l.benches = append(l.benches, all.Cell(row, 1, rows, 0))
	}
	for n, i := range players {
		x, row := all.Center().X+step*(float64(n)-float64(len(players)-1)/2), n%rows
		edge := l.benches[row].Bottom() - plank
		l.Places[i] = Place{
			Figure: geom.R(x-size/2, edge+4-size, size, size), row: row,
			tag: geom.R(x-pitch/2+1, edge-5+plank/2-tagHeight/2+1, pitch-2, tagHeight),
		}
	}
}

func (l *Layout) layTop(r geom.Rect) {
	l.top = r
	r = r.Pad(gap+4, 0)
	r.CutBottom(4, 0)
	width := r.W
	l.layBooth(r.CutLeft(math.Round(geom.Clamp(0.275*width, 262, 400)), gap+4))
	l.shelves = r.CutRight(math.Round(geom.Clamp(0.24*width, 204, 330)), gap)
	l.board = r
}

// layBooth has the last calls under the ball, or beside it in a low booth.
func (l *Layout) layBooth(r geom.Rect) {
	const counterHeight, ringSize = 62, 1.24
	l.Counter = r.CutBottom(counterHeight, 0)
	l.booth = r
	r = r.Pad(8, 4)
	r.CutTop(0.08*l.booth.H, 0)
	var strip geom.Rect
	columns, rows := len(l.recent), 1
	if r.H > 0.95*r.W {
		strip = r.CutBottom(math.Round(min(0.25*r.H, 0.28*r.W)), 2)
	} else {
		strip = r.CutRight(math.Round(min(0.23*r.W, r.H/3)), 2)
		columns, rows = rows, columns
	}
	size := math.Round(min(strip.W, strip.H)) - 2
	for i := range l.recent {
		l.recent[i] = strip.Cell(i, columns, rows, 0).Middle(size, size)
	}
	size = math.Round(min(r.W, r.H) / ringSize)
	l.Ball = r.Middle(size, size)
}
