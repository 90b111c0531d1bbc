package lottocard

import (
	"math"

	"lcr/internal/files/theme"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// LastCalls draws the pieces before the one on offer, newest first.
func LastCalls(c *canvas.Canvas, t *theme.Theme, r geom.Rect, recent []int) {
	const shown = 4
	size := math.Round(min(r.W/2-10, r.H/2-30, 76))
	r = r.Middle(r.W, 2*size+58)
	c.Text(c.Say("Last calls"), r.CutTop(48, 4), canvas.Heavy(canvas.Body).Outlined().Centered())
	r = r.Middle(2*size+6, r.H)
	for i := range shown {
		place := r.Cell(i, 2, 2, 6)
		c.Fill(place, size, art.Ink.Alpha(0.6))
		if i < len(recent) {
			// Older pieces shrink by their pose, so that each is baked once and not at every call.
			drawBall(c, t, recent[i], place.Inset(2), canvas.Posed(1-0.055*float64(i), 0))
		}
	}
}

// Calls is the board of all ninety numbers.
type Calls struct {
	Called map[int]bool
	// Piece is the one on offer.
	Piece int
	// Seen is how many of the calls Made this screen knows of.
	Seen, Made int
}

// Draw lights the numbers that were called, and says so if some may be missing.
func (calls Calls) Draw(c *canvas.Canvas, t *theme.Theme, r geom.Rect) {
	const numbers, columns, rows, title, margin = 90, 15, 6, 32, 8
	size := math.Floor(min((r.W-2*margin)/columns, (r.H-title-2*margin)/rows))
	r = r.Middle(size*columns+2*margin, size*rows+title+2*margin)
	c.Fill(r, 14, art.Ink)
	c.Outline(r.Inset(2), 12, 2, art.GoldDark)
	r = r.Inset(margin)
	heading := c.Say("Numbers called")
	if calls.Seen < calls.Made {
		heading = c.Say("%d of %d calls seen here", calls.Seen, calls.Made)
	}
	c.Text(heading, r.CutTop(title-2, 2), canvas.Heavy(canvas.Body).In(art.Gold).Centered())
	for i := range numbers {
		calls.drawNumber(c, t, r.Cell(i, columns, rows, 0).Inset(1), i+1)
	}
}

func (calls Calls) drawNumber(c *canvas.Canvas, t *theme.Theme, r geom.Rect, number int) {
	digits := r.Middle(1.14*r.W, 1.14*r.W) // The sprite has a wide margin.
	if number == calls.Piece {
		c.Fill(r.Inset(-2), 5, art.Berry)
	}
	switch called, printed := calls.Called[number], t.Printed(number); {
	case called && printed:
		c.Fill(r, 0.3*r.W, art.Gold)
		c.Sprite(art.PrintedNumber(number), digits, art.Ink)
	case called:
		c.Sprite(t.Piece(number), r, art.White)
	case printed:
		c.Sprite(art.PrintedNumber(number), digits, art.Lilac.Mix(art.Ink, 0.36))
	default:
		c.Fill(r.Inset(r.W/3), r.W, art.Plum)
	}
}
