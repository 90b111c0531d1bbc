package bingo

import (
	"math"
	"slices"

	"lcr/internal/files/theme"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render/lottocard"
)

// slate is the board's ground.
const slate art.Color = 0x2b1650ff

// boardCells divides the board into tens, unless longer rows make the numbers much larger.
func (l *Layout) boardCells() (room geom.Rect, columns int, size float64) {
	room = l.board.Inset(13)
	for _, c := range [...]int{10, 15, 18} {
		if s := math.Floor(min(room.W/float64(c), room.H/float64(lotto.Pieces/c))); s > 1.06*size {
			columns, size = c, s
		}
	}
	return room, columns, size
}

// DrawBoard lights the numbers that were called, and the last of them most. It rings those that somebody is one away from.
func (l *Layout) DrawBoard(c *canvas.Canvas, t *theme.Theme, called []int, players []Player) {
	c.Fill(l.board.Shift(0, 5), 22, art.Night.Alpha(0.4))
	c.Fill(l.board, 22, art.Ink)
	c.Shade(l.board.Inset(3), 19, art.Gold, art.GoldDark)
	c.Fill(l.board.Inset(7), 15, art.Ink)
	c.Shade(l.board.Inset(9), 13, slate.Mix(art.Purple, 0.18), slate)
	var wanted []int
	for _, p := range players {
		wanted = append(wanted, p.Needs...)
	}
	room, columns, size := l.boardCells()
	cell := func(number int) geom.Rect {
		return room.Cell(number-1, columns, lotto.Pieces/columns, 0).Middle(size-2, size-2)
	}
	for number := 1; number <= lotto.Pieces; number++ {
		switch r := cell(number); {
		case slices.Contains(called, number):
			drawCalled(c, t, r, number, art.Lilac)
		case slices.Contains(wanted, number):
			drawWanted(c, t, r, number)
		case t.Printed(number):
			c.Sprite(art.PrintedNumber(number), digitsIn(r), art.Lilac.Mix(slate, 0.36))
		default:
			c.Sprite(t.Piece(number), r, art.Mauve.Alpha(0.2))
		}
	}
	if len(called) > 0 {
		last := called[len(called)-1]
		r := cell(last)
		c.Glow(r.Inset(-0.55*r.W), art.Gold.Alpha(0.75))
		c.Fill(r.Inset(-6), r.W, art.Ink)
		c.Fill(r.Inset(-4), r.W, art.Gold)
		drawCalled(c, t, r, last, art.Gold)
	}
}

// digitsIn is the place of a printed number in a cell. In a small one it takes its margin from the neighbours.
func digitsIn(cell geom.Rect) geom.Rect {
	size := math.Round(max(0.94*cell.W, 31))
	return cell.Middle(size, size)
}

func drawCalled(c *canvas.Canvas, t *theme.Theme, r geom.Rect, number int, color art.Color) {
	if !t.Printed(number) {
		c.Sprite(t.Piece(number), r, art.White)
		return
	}
	c.Shade(r, r.W, color.Mix(art.White, 0.6), color)
	c.Sprite(art.PrintedNumber(number), digitsIn(r), art.Ink)
}

// drawWanted draws a number that is awaited, in a dashed ring.
func drawWanted(c *canvas.Canvas, t *theme.Theme, r geom.Rect, number int) {
	c.Fill(r, r.W, art.Night)
	c.Sprite(art.DashedRing(), r, art.Gold)
	tint := art.White
	if t.Printed(number) {
		tint = art.Gold
	}
	c.Sprite(lottocard.Mark(t, number), wantedIn(t, r, number), tint)
}

func wantedIn(t *theme.Theme, ring geom.Rect, number int) geom.Rect {
	size := math.Round(0.76 * ring.W)
	if t.Printed(number) {
		size = max(size, 31)
	}
	return ring.Middle(size, size)
}
