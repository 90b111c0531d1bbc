// Package flyingboard draws the Flying Chess board from plain values.
package flyingboard

import (
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

const (
	squares = 100
	// reach is the most that a die can show.
	reach = 6
	// hover is how far a plane's middle is above its square, in planes.
	hover = 0.44
)

// Room is what a layout depends on.
type Room struct {
	Area geom.Rect
	// Corner is the width that is kept free for a button, at the right of the area's foot.
	Corner    float64
	TextScale float64
}

// Layout is where the parts of the screen stand. Its sky is baked once, so keep it while its room stays the same.
type Layout struct {
	Room          Room
	Track, Legend geom.Rect
	Plates        []geom.Rect

	outdoors *art.Outdoors
	route    *art.Route
	// piece is the size of a plane.
	piece float64
}

// NewLayout puts the players, the runway and the legend on the grass, and gives the route the whole sky.
func NewLayout(room Room, track Track, players int) Layout {
	const plateHeight, plateWidth, gap, climb = 66, 280, 8, 104
	area, l := room.Area, Layout{Room: room, piece: 0.15 * canvas.MinHeight}
	foot := area.CutBottom(plateHeight, gap)
	foot.CutRight(room.Corner, 0)
	foot.W = min(foot.W, float64(players)*(plateWidth+gap))
	for i := range players {
		l.Plates = append(l.Plates, foot.Cell(i, players, 1, gap))
	}
	ground := area.CutBottom(46, 0)
	l.outdoors = &art.Outdoors{Hill: geom.R(ground.X-ground.W, ground.Y-8, 3*ground.W, 300)}
	// In a narrow window the runway gives way to the legend.
	runway := ground.CutLeft(min(0.44*ground.W-136, float64(players)*l.piece), climb).Pad(0, 3)
	l.Legend = ground

	l.Track = area
	area.CutTop(0.56*l.piece, 0) // The planes fly above their squares.
	area = area.Pad(22, 0)
	l.route = newRoute(area, runway, room.TextScale)
	for number, special := range track.Squares {
		l.route.Squares[number-1].Thing, l.route.Squares[number-1].Tint = &special.Picture, special.Tint
	}
	l.outdoors.Route, l.outdoors.Sun = l.route, l.Center(squares)
	return l
}

// over is the middle of a plane that has a square to itself.
func (l *Layout) over(square int) geom.Point { return l.Center(square).Shift(0, -hover*l.piece) }

// spot is the size of the largest disc that suits every square.
func (l *Layout) spot() float64 {
	return math.Round(min(l.route.Width+2, l.Center(3).Sub(l.Center(2)).Len()))
}

// Center is the middle of a square.
func (l *Layout) Center(square int) geom.Point { return l.route.Squares[square-1].Center() }

// heading is the direction of flight over a square.
func (l *Layout) heading(square int) float64 {
	line := l.route.Squares[square-1].Line
	return line[len(line)-1].Sub(line[0]).Angle()
}

// Card is the place of one of some cards. Their row lies where it hides the fewest planes.
func (l *Layout) Card(index, cards int, planes []Plane) geom.Rect {
	const gap = 22
	w, h := float64(cards)*(cardWidth+gap)-gap, float64(cardHeight)
	room := l.Track.Pad(12, 20)
	hidden := func(row geom.Rect) (count int) {
		for _, plane := range planes {
			if row.Overlaps(geom.Around(l.over(plane.Square), l.piece, 1.5*l.piece)) {
				count++
			}
			if plane.ToPlay && row.Has(l.over(plane.Square)) { // The chooser matters most.
				count += len(planes)
			}
		}
		return count
	}
	var rows []geom.Rect
	for _, across := range []float64{0.5, 0.25, 0.75, 0, 1} {
		for _, down := range []float64{0.5, 1, 0, 0.75, 0.25} {
			rows = append(rows, geom.R(room.X+across*(room.W-w), room.Y+down*(room.H-h), w, h))
		}
	}
	row := slices.MinFunc(rows, func(a, b geom.Rect) int { return hidden(a) - hidden(b) })
	return row.Cell(index, cards, 1, gap)
}
