package render

import (
	"cmp"
	"math"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// Chart is a line or a band for each player over the moves of a game.
type Chart struct {
	Title lang.Text
	// Unit words a value on the axis: "%.0f%%". Without it, that is a plain number.
	Unit   lang.Text
	Names  []string
	Lineup []cast.Character
	Moves  int
	// Points have a value for each player, at evenly spaced moments from the start to the end.
	Points [][]float64
	// Top is the value at the top edge. If it is 0, the highest value sets it.
	Top float64
	// Note is written at Mark, a share of the way through, if there is one.
	Note lang.Phrase
	Mark float64
}

// stacked reports whether the players are bands on top of each other: more than a few lines are a tangle.
func (ch *Chart) stacked() bool { return len(ch.Names) > 4 }

// Draw draws the chart, with a cursor at a share of the way through unless that is negative.
// A player whose name is under the pointer stands out.
func (ch *Chart) Draw(c *canvas.Canvas, r geom.Rect, cursor float64, pointedAt func(geom.Rect) bool) {
	c.Text(c.Say(ch.Title), r.CutTop(32, 10), canvas.Heavy(canvas.Lead).In(art.Gold))
	moment := len(ch.Points) - 1
	if cursor >= 0 {
		moment = int(math.Round(cursor * float64(moment)))
	}
	pointed := ch.drawLegend(c, r.CutRight(226, 24), pointedAt)
	axis := r.CutLeft(58, 8)
	moves := r.CutBottom(20, 12)
	c.Text(c.Say("Start (of a game)"), moves, canvas.Quiet(canvas.Small))
	c.Text(c.Say("Move %d", ch.Moves), moves, canvas.Quiet(canvas.Small).Right())
	plot := r.Pad(0, 12)
	top := ch.top()
	c.Fill(plot.Inset(-4), 8, art.Well)
	for i := range 5 {
		y := plot.At(0, 1-float64(i)/4).Y
		c.Fill(geom.R(plot.X, y, plot.W, 1.2), 0, art.Lilac.Alpha(0.25))
		c.Text(c.Say(cmp.Or(ch.Unit, "%.0f"), top*float64(i)/4), geom.R(axis.X, y-10, axis.W, 20),
			canvas.Quiet(canvas.Small).Right())
	}
	if len(ch.Points) < 2 {
		return
	}
	// The markers lie over bands, and under the heads on lines.
	if ch.stacked() {
		ch.drawBands(c, plot, top, pointed)
	}
	if !ch.Note.Empty() {
		x := plot.At(ch.Mark, 0).X
		drawMarker(c, plot, x, art.Gold)
		c.Text(ch.Note.In(c.Language), geom.R(geom.Clamp(x-170, plot.X, plot.Right()-340), plot.Y-27, 340, 22),
			canvas.Heavy(canvas.Small).In(art.Gold).Centered())
	}
	if cursor >= 0 {
		drawMarker(c, plot, plot.At(cursor, 0).X, art.Ivory)
	}
	if !ch.stacked() {
		ch.drawLines(c, plot, top, pointed, moment)
	}
}

func drawMarker(c *canvas.Canvas, plot geom.Rect, x float64, color art.Color) {
	c.Fill(geom.R(x-3, plot.Y-4, 6, plot.H+8), 2, art.Ink)
	c.Fill(geom.R(x-1.5, plot.Y-3, 3, plot.H+6), 0, color)
}

// drawLegend lists the players as their bands lie, and returns the one under the pointer, or -1.
func (ch *Chart) drawLegend(c *canvas.Canvas, r geom.Rect, pointedAt func(geom.Rect) bool) (pointed int) {
	pointed = -1
	for i, name := range ch.Names {
		row := r.Cell(i, 1, max(len(ch.Names), int(r.H/46)), 0)
		if pointedAt(row) {
			pointed = i
			c.Fill(row, 8, art.Well)
		}
		c.Fill(row.CutLeft(10, 5).Pad(0, 2), 4, art.CharacterColor(ch.Lineup[i]))
		Portrait(c, row, ch.Lineup[i], name, false, canvas.Heavy(canvas.Body))
	}
	return pointed
}

// color is a player's colour, faded while another is pointed at.
func (ch *Chart) color(player, pointed int) art.Color {
	color := art.CharacterColor(ch.Lineup[player])
	if pointed >= 0 && pointed != player {
		return color.Mix(art.Well, 0.72)
	}
	return color
}

// top is a multiple of four, so that the lines across fall on whole numbers.
func (ch *Chart) top() float64 {
	top := max(ch.Top, 1)
	for _, point := range ch.Points {
		if ch.stacked() {
			top = max(top, sum(point))
		}
		top = max(top, slices.Max(point))
	}
	return 4 * math.Ceil(top/4-1e-6)
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}
