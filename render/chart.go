package render

import (
	"fmt"
	"math"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// Chart is a line for each player over the moves of a game.
type Chart struct {
	Title, Unit string
	Names       []string
	Moves       int
	// Points have a value for each player, at evenly spaced moments from the start to the end.
	Points [][]float64
	// Top is the value at the top edge. If it is 0, the highest value sets it.
	Top float64
	// Note is written at Mark, a share of the way through, if there is one.
	Note string
	Mark float64
}

// Draw draws the chart, with a cursor at a share of the way through unless that is negative.
func (ch *Chart) Draw(c *canvas.Canvas, r geom.Rect, cursor float64) {
	c.Text(ch.Title, r.CutTop(30, 10), canvas.Heavy(canvas.Lead).In(art.Gold))
	legend := r.CutRight(180, 22)
	for i, name := range ch.Names {
		Name(c, legend.Cell(i, 1, max(len(ch.Names), int(legend.H/36)), 0), i, name, false, canvas.Plain(canvas.Body))
	}
	axis := r.CutLeft(46, 8)
	moves := r.CutBottom(20, 2)
	c.Text("Start", moves, canvas.Quiet(canvas.Small))
	c.Text(fmt.Sprint("Move ", ch.Moves), moves, canvas.Quiet(canvas.Small).Right())
	plot := r.Pad(0, 12)
	top := ch.top()
	for i := range 5 {
		y := plot.At(0, 1-float64(i)/4).Y
		c.Fill(geom.R(plot.X, y, plot.W, 1.2), 0, art.Sage.Alpha(0.25))
		c.Text(fmt.Sprint(top*float64(i)/4, ch.Unit), geom.R(axis.X, y-10, axis.W, 20),
			canvas.Quiet(canvas.Small).Right())
	}
	if len(ch.Points) < 2 {
		return
	}
	for player := range ch.Names {
		ch.drawLine(c, plot, top, player, cursor)
	}
	if ch.Note != "" {
		x := plot.At(ch.Mark, 0).X
		c.Fill(geom.R(x-1, plot.Y, 2, plot.H), 0, art.Gold)
		c.Text(ch.Note, geom.R(geom.Clamp(x-130, plot.X+90, plot.Right()-240), plot.Y-24, 260, 20),
			canvas.Heavy(canvas.Small).In(art.Gold).Centered())
	}
	if cursor >= 0 {
		c.Fill(geom.R(plot.At(cursor, 0).X-1, plot.Y, 2, plot.H), 0, art.Ivory.Alpha(0.7))
	}
}

// top is a multiple of four, so that the lines across fall on whole numbers.
func (ch *Chart) top() float64 {
	top := max(ch.Top, 1)
	for _, point := range ch.Points {
		for _, value := range point {
			top = max(top, value)
		}
	}
	return 4 * math.Ceil(top/4-1e-6)
}

// drawLine draws a player's line, and their emblem on it at the cursor or the end, so that colour is not all.
func (ch *Chart) drawLine(c *canvas.Canvas, plot geom.Rect, top float64, player int, cursor float64) {
	last := float64(len(ch.Points) - 1)
	at := func(i int) geom.Point {
		// Equal values are drawn a little apart, so that no line hides another.
		apart := (float64(player) - float64(len(ch.Names)-1)/2) * min(2.5, 12/float64(len(ch.Names)))
		return plot.At(float64(i)/last, 1-ch.Points[i][player]/top).Shift(0, apart)
	}
	for i := 1; i < len(ch.Points); i++ {
		c.Line([]geom.Point{at(i - 1), at(i)}, 3, art.SeatColor(player))
	}
	if cursor < 0 {
		cursor = 1
	}
	c.Sprite(art.Emblem(player), geom.Around(at(int(math.Round(cursor*last))), 22, 22), art.White)
}
