// Package flyingboard draws the Flying Chess board from plain values.
package flyingboard

import (
	"math"

	"lcr/internal/geom"
)

// The track is folded into rows of ten: five long runs would make its squares too small to read.
const (
	columns = 10
	squares = columns * columns
)

// Layout is where the parts of the screen stand.
type Layout struct {
	Track, Legend, Die geom.Rect
	Plates             []geom.Rect
}

// NewLayout puts the players and the die left of the track, and the legend under
// them or, where there is room, on the right.
func NewLayout(area geom.Rect, players int) Layout {
	area = area.Middle(min(area.W, 1.3*area.H+520), min(area.H-8, area.W*0.75))
	var l Layout
	wide, plate := area.W > 1.2*area.H+480, 76.0
	side := area.CutLeft(236, 14)
	if wide {
		l.Legend = area.CutRight(190, 14).Middle(190, 300)
	} else {
		l.Legend, plate = side.CutBottom(168, 6), min(plate, 260/float64(players)-8)
		plate = max(plate, 60)
	}
	for range players {
		l.Plates = append(l.Plates, side.CutTop(plate, 8))
	}
	l.Track, l.Die = area, side
	return l
}

func (l *Layout) grid() geom.Rect { return l.Track.Inset(9) }

// cell is the place of a square. Odd rows run backwards, so the track is one snake.
func (l *Layout) cell(square int) geom.Rect {
	row, column := (square-1)/columns, (square-1)%columns
	if row%2 == 1 {
		column = columns - 1 - column
	}
	return l.grid().Cell(row*columns+column, columns, columns, 0)
}

// Center is the middle of a square.
func (l *Layout) Center(square int) geom.Point { return l.cell(square).Center() }

// heading is the direction of flight along a square's row.
func heading(square int) float64 { return math.Pi * float64((square-1)/columns%2) }

// piece is the size of a plane.
func (l *Layout) piece() float64 { return math.Round(1.22 * min(l.cell(1).W, l.cell(1).H)) }
