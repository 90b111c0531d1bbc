package lottocard

import (
	"math"
	"strconv"

	"lcr/internal/files/theme"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Boxes is how many a grid has to fill.
const Boxes = len(rules.Grid{}) * len(rules.Grid{}[0])

// Player is a character with its progress.
type Player struct {
	Name   string
	Figure render.Figure
	Marked []int
	Score  int
	// Grid, where it is known, is shown if there is room.
	Grid *rules.Grid
	// Mine marks the person at this screen.
	Mine bool
	// Absence says in a word why they are not here.
	Absence string
}

// place is where a player stands. Card is empty unless there is room for one beside the rest.
type place struct {
	figure, tag, progress, card geom.Rect
}

// placesIn arranges some players in an area, as large as suits a full number of them.
func placesIn(area geom.Rect, players, full int) []place {
	columns, best := 1, math.Inf(-1)
	for c := 1; c <= full; c++ {
		p := placeIn(area.Cell(0, c, (full+c-1)/c, 4))
		if size := min(p.figure.W, 0.5*p.tag.W); size > best {
			columns, best = c, size
		}
	}
	places := make([]place, players)
	rows := (full + columns - 1) / columns
	for i := range places {
		cell := area.Cell(i, columns, rows, 4)
		inRow := min(columns, players-i/columns*columns)
		emptyRows := rows - (players+columns-1)/columns
		places[i] = placeIn(cell.Shift(float64(columns-inRow)*cell.W/2, float64(emptyRows)*cell.H/2))
	}
	return places
}

// placeIn stands a figure above its name, or beside it in a low cell.
func placeIn(cell geom.Rect) (p place) {
	if cell.W > 1.7*cell.H && cell.H < 130 {
		cell = cell.Middle(min(cell.W, 4.6*cell.H), cell.H)
		size := math.Floor(min(cell.H, 0.3*cell.W))
		p.figure = cell.CutLeft(size, 0).Middle(size, size)
		cell = cell.Middle(cell.W, min(cell.H, 78))
		p.tag = cell.CutTop(0.56*cell.H, 1)
		p.progress = cell
		return p
	}
	line := math.Round(geom.Clamp(0.17*cell.H, 30, 44))
	size := math.Floor(min(cell.W, cell.H-1.85*line, 190))
	cell = cell.Middle(min(cell.W, 220), size+1.85*line)
	p.figure = cell.CutTop(size, -0.2*line).Middle(size, size)
	p.tag = cell.CutTop(line, 2)
	p.progress = cell
	return p
}

// placesWithCards gives each of a few players room for their card too.
func placesWithCards(area geom.Rect, players int) []place {
	const figureWidth, mostInARow = 160, 3
	rows := (players + mostInARow - 1) / mostInARow
	places := make([]place, players)
	for i := range places {
		cell := area.Cell(i, (players+rows-1)/rows, rows, 8)
		cell = cell.Middle(min(cell.W, 560), cell.H)
		places[i] = placeIn(cell.CutLeft(min(figureWidth, 0.36*cell.W), 4))
		places[i].card = Fit(cell)
	}
	return places
}

// Figure is where the player at an index stands, if there is one.
func (l *Layout) Figure(index int) geom.Rect {
	if index < 0 || index >= len(l.places) {
		return geom.Rect{}
	}
	return l.places[index].figure
}

// DrawPlayer draws the player at an index, who watches the ball.
func (l *Layout) DrawPlayer(c *canvas.Canvas, t *theme.Theme, index int, player Player) {
	p, figure, color := l.places[index], player.Figure, art.CharacterColor(player.Figure.Who)
	toBall := l.Ball.Center().Sub(p.figure.Center())
	figure.Look = toBall.Mul(1 / (toBall.Len() + 1))
	if player.Absence != "" {
		figure.Mood, figure.Dim = art.Asleep, 0.5
	}
	if player.Mine {
		c.Glow(p.figure.Inset(-0.25*p.figure.W), art.Gold.Alpha(0.7))
	}
	figure.Draw(c, p.figure)
	name := render.Shortened(c, player.Name, p.tag.Pad(0.09*p.tag.W, 0), canvas.Heavy(canvas.Small))
	tag := render.NameTag(c, p.tag, name, color)
	if player.Mine {
		c.Outline(tag.Inset(-3), tag.H, 3, art.Gold)
	}
	player.drawProgress(c, p.progress, color)
	if player.Absence != "" {
		sign(c, p.figure.At(0.5, 0.5), player.Absence, art.Loss)
	} else if player.Mine && p.figure.W > 80 {
		sign(c, p.figure.At(0.1, 0.76), c.Say("You"), art.Gold)
	}
	if player.Grid != nil && p.card.W > 0 {
		Card(c, t, p.card, player.Grid, player.Marked)
	}
}

func sign(c *canvas.Canvas, at geom.Point, word string, color art.Color) {
	style := canvas.Heavy(canvas.Small).In(art.Ink).Centered()
	width := max(50, c.Measure(word, geom.Around(at, 150, 28), style).W+18)
	c.Text(word, c.Pill(geom.Around(at, width, 30), color, 0), style)
}

// drawProgress draws a pip for each box, lit once it is filled, and the score.
func (player Player) drawProgress(c *canvas.Canvas, r geom.Rect, color art.Color) {
	const columns, rows = 8, 2
	score := max(r.H, 38)
	pip := math.Floor(min((r.H-4)/rows, (r.W-score)/(columns+0.6)))
	r = r.Middle(pip*(columns+0.6)+score, r.H)
	c.Text(strconv.Itoa(player.Score), r.CutRight(score, 0), canvas.Title(canvas.Lead))
	c.Fill(r.Middle(r.W, pip*rows+4), 0.6*pip, art.Ink)
	r = r.Middle(pip*columns, pip*rows)
	for i := range Boxes {
		dot := r.Cell(i, columns, rows, 0).Shift(float64(i/columns)*pip/2, 0)
		if i < len(player.Marked) {
			c.Fill(dot.Inset(0.07*pip), pip, color)
		} else {
			c.Fill(dot.Inset(0.28*pip), pip, art.PlumLight)
		}
	}
}
