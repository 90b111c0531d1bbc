// Package flyingboard draws the Flying Chess board from plain values.
package flyingboard

import (
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

const squares = 100

// Room is what a layout depends on.
type Room struct {
	Area      geom.Rect
	TextScale float64
}

// Layout is where the parts of the screen stand. Its sky is baked once, so keep it while its room stays the same.
type Layout struct {
	Room               Room
	Track, Legend, Die geom.Rect
	Plates             []geom.Rect

	outdoors *art.Outdoors
	route    *art.Route
	// piece is the size of a plane.
	piece float64
}

// NewLayout puts the players and the die on clouds at the left, the runway and
// the legend on the grass, and the route in all the sky that is left.
func NewLayout(room Room, track Track, players int) Layout {
	// The route keeps under a party's news, and the side above the planes on the runway.
	const newsHeight, parkedHeight, runwayLength, legendWidth = 26, 34, 300, 640
	area, l := room.Area, Layout{Room: room}
	ground := area.CutBottom(46, 0)
	l.outdoors = &art.Outdoors{Hill: geom.R(ground.X-ground.W, ground.Y-12, 3*ground.W, 300)}
	runway := ground.CutLeft(runwayLength, 96)
	ground.CutBottom(4, 0) // Roll stands a little proud of the foot.
	l.Legend = ground.Middle(min(ground.W, legendWidth), ground.H)

	side := area.CutLeft(212, 10)
	side.CutBottom(parkedHeight, 0)
	plate := min(124, (side.H-100)/float64(players))
	for range players {
		r := side.CutTop(plate-8, 8)
		l.Plates = append(l.Plates, r)
		l.outdoors.Perches = append(l.outdoors.Perches, geom.R(r.X, r.Bottom()-54, r.W, 58))
	}
	l.Die = side.Middle(side.W, min(side.H, 140))
	l.outdoors.Perches = append(l.outdoors.Perches, geom.Around(l.Die.At(0.5, 0.68), 170, 62))

	area.CutTop(newsHeight, 0)
	area.CutBottom(4, 0)
	l.Track = area
	l.route = newRoute(area, runway, room.TextScale)
	for number, special := range track.Squares {
		l.route.Squares[number-1].Thing, l.route.Squares[number-1].Tint = &special.Picture, special.Tint
	}
	l.piece = math.Round(1.8 * l.route.Width)
	l.outdoors.Route, l.outdoors.Sun = l.route, l.Center(squares).Shift(-230, -66)
	return l
}

// Center is the middle of a square.
func (l *Layout) Center(square int) geom.Point { return l.route.Squares[square-1].Center() }

// heading is the direction of flight over a square.
func (l *Layout) heading(square int) float64 {
	line := l.route.Squares[square-1].Line
	return line[len(line)-1].Sub(line[0]).Angle()
}

// Card is the place of one of some cards, each with an outcome for every rival.
// Their row lies where it hides the fewest planes.
func (l *Layout) Card(index, cards int, planes []Plane) geom.Rect {
	const width, gap = 280, 20
	w, h := float64(cards)*(width+gap)-gap, cardHead+float64(len(planes)-1)*outcomeHeight+16
	hidden := func(row geom.Rect) (count int) {
		for _, plane := range planes {
			if row.Overlaps(geom.Around(l.Center(plane.Square), l.piece, l.piece)) {
				count++
			}
		}
		return count
	}
	var rows []geom.Rect
	for _, across := range []float64{0.5, 0, 1} {
		for _, down := range []float64{0.5, 1, 0, 0.75, 0.25} {
			rows = append(rows, geom.R(l.Track.X+across*(l.Track.W-w), l.Track.Y+down*(l.Track.H-h), w, h))
		}
	}
	row := slices.MinFunc(rows, func(a, b geom.Rect) int { return hidden(a) - hidden(b) })
	return row.Cell(index, cards, 1, gap)
}
