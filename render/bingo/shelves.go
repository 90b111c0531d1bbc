package bingo

import (
	"math"
	"slices"

	"lcr/internal/files/theme"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

const shelvesTitle = 46

// Shelves is how many players the column beside the board has room for.
func (l *Layout) Shelves() int {
	const lowest, most = 104, 3
	return min(max(1, int((l.shelves.H-shelvesTitle)/lowest)), most)
}

// shelf is a plank, with the square of whoever is on it and the room beside them.
func (l *Layout) shelf(index int) (board, square, beside geom.Rect) {
	r := l.shelves
	r.CutTop(shelvesTitle, 0)
	r = r.Cell(index, 1, l.Shelves(), 0)
	r.CutBottom(8, 0)
	board = r.CutBottom(20, 0)
	size := math.Floor(min(r.H+2, 0.5*r.W))
	square = geom.R(r.X+0.27*r.W-size/2, board.Y+4-size, size, size)
	return board, square, r.CutRight(0.46*r.W, 0).Pad(2, 3)
}

// ShelfFigure is where the player on a shelf is.
func (l *Layout) ShelfFigure(index int) geom.Rect {
	_, square, _ := l.shelf(index)
	return square
}

// DrawShelves draws those who are nearest to the prize, under a title. Whoever is one away stands beside what they need.
func (l *Layout) DrawShelves(c *canvas.Canvas, t *theme.Theme, nearest []Player) {
	title, style := c.Say("Closest"), canvas.Heavy(canvas.Lead).Outlined().Centered()
	if len(nearest) > 0 && len(nearest[0].Needs) > 0 {
		title, style = c.Say("One away!"), canvas.Title(canvas.Heading+4)
	}
	for i := range l.Shelves() {
		board, square, beside := l.shelf(i)
		if i >= len(nearest) {
			drawPlank(c, board, 10)
			continue
		}
		p := nearest[i]
		if len(p.Needs) > 0 {
			c.Glow(square.Inset(-0.3*square.W), art.Lamp.Alpha(0.5))
			p.drawBody(c, square, beside.Center())
			drawPlank(c, board, 10)
			seated(p.Figure).DrawPaws(c, square)
			drawNeeds(c, t, beside, p.Needs)
		} else {
			c.Sprite(art.Head(p.Figure.Who), shelvedHead(square), art.White)
			drawPlank(c, board, 10)
			drawBeads(c, beside, p)
		}
		drawName(c, geom.Around(geom.Pt(square.Center().X, board.Center().Y+1), 0.58*board.W, tagHeight), p)
	}
	c.Text(title, geom.R(l.shelves.X, l.shelves.Y-4, l.shelves.W, shelvesTitle), style)
}

// drawNeeds draws one awaited piece large, and any others of the same player at its foot.
func drawNeeds(c *canvas.Canvas, t *theme.Theme, r geom.Rect, needs []int) {
	size := math.Floor(min(r.W, r.H))
	ring := r.Middle(size, size)
	if len(needs) == 1 {
		c.Glow(ring.Inset(-0.25*size), art.Gold.Alpha(0.45))
		drawWanted(c, t, ring, needs[0])
		return
	}
	size = math.Floor(min(0.56*r.W, 0.8*r.H) / (1 + 0.2*float64(len(needs)-2)))
	for i, number := range needs {
		corner := geom.R(r.X, r.Y, r.W-size, r.H-size).At(float64(i)/float64(len(needs)-1), float64(i%2))
		drawWanted(c, t, geom.R(corner.X, corner.Y, size, size), number)
	}
}

// drawBeads draws a card in little: a bead for each box, stamped or not.
func drawBeads(c *canvas.Canvas, r geom.Rect, p Player) {
	const margin = 6
	columns := len(p.Grid[0])
	bead := math.Floor(min((r.W-2*margin)/float64(columns), (r.H-2*margin)/lotto.Lines))
	card := geom.R(0, 0, bead*float64(columns)+2*margin, bead*lotto.Lines+2*margin)
	card = card.Shift(r.Center().X-card.W/2, r.Bottom()+5-card.H)
	c.Fill(card, 10, art.Ink)
	c.Shade(card.Inset(canvas.InkLine), 7, art.Ivory, art.Cream)
	for line, numbers := range p.Grid {
		for column, number := range numbers {
			dot := card.Inset(margin).Cell(line*columns+column, columns, lotto.Lines, 0)
			if slices.Contains(p.Marked, number) {
				c.Fill(dot.Inset(1.5), bead, art.Red)
			} else {
				c.Fill(dot.Inset(0.34*bead), bead, art.WoodLight.Mix(art.Cream, 0.45))
			}
		}
	}
}

func shelvedHead(square geom.Rect) geom.Rect {
	size := math.Round(0.84 * square.W)
	return square.Middle(size, size)
}
