// Package flyingboard draws the Flying Chess board from plain values.
package flyingboard

import (
	"image"
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

const (
	squares = 100
	// reach is the most that a die can show.
	reach = 6
	// berth is the length of runway that a plane would like, in planes.
	berth = 1.14
	// waiting is the scale of a plane whose turn it is not.
	waiting = 0.85
	// hover is how far the middle of such a plane is from its square, in planes.
	hover = 0.64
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

	// dock is for the rivals' cards.
	dock     geom.Rect
	outdoors *art.Outdoors
	route    *art.Route
	// piece is the size of the plane to play, and die that of its die.
	piece, die float64
	// rehearsed is the window, in pixels, for which the moving things are baked.
	rehearsed image.Rectangle
}

// NewLayout puts the players on the clouds, the runway and the legend over them, and gives the route the whole sky.
func NewLayout(room Room, track Track, players int) Layout {
	const plateHeight, plateWidth, gap, takeOff, widestLegend = 70, 320, 10, 30, 720
	area, l := room.Area, Layout{Room: room, piece: 0.13 * canvas.MinHeight}
	foot := area.CutBottom(plateHeight, gap)
	foot.CutRight(room.Corner, 0)
	l.dock = geom.R(foot.X, foot.Bottom()-110, foot.W, 100)
	foot.W = min(foot.W, float64(players)*(plateWidth+gap))
	for i := range players {
		l.Plates = append(l.Plates, foot.Cell(i, players, 1, gap))
	}
	shore := area.CutBottom(28, 0)
	// In a narrow window the runway gives way to the legend.
	length := max(shore.W-widestLegend-takeOff, 0.3*shore.W)
	runway := shore.CutLeft(min(length, 4*berth*l.piece), takeOff).Pad(0, -9).Shift(0, -48)
	l.Legend = shore.CutRight(min(shore.W, widestLegend), 0).Pad(0, -4)

	l.Track = area
	area.CutTop(1.3*l.piece, 0) // The planes fly above their squares.
	area.CutBottom(50, 0)
	road := area.Pad(26, 0)
	l.route = newRoute(road, runway, room.TextScale)
	l.route.Sign = l.Legend
	l.die = math.Round(min(l.piece, 0.84*road.H/float64(runsIn(road)-1))) // It lies between two runs.
	l.outdoors = &art.Outdoors{Horizon: area.Bottom() + 64}
	for number, special := range track.Squares {
		l.route.Squares[number-1].Thing, l.route.Squares[number-1].Tint = &special.Picture, special.Tint
	}
	l.outdoors.Route, l.outdoors.Sun = l.route, l.Center(squares).Shift(-10, -60)
	return l
}

// over is the middle of a waiting plane that has a square to itself: above it, or inside a bend, where it hides no square.
func (l *Layout) over(square int) geom.Point {
	at, way := l.Center(square), geom.Polar(1, l.heading(square))
	inwards := math.Copysign(1, l.Track.Center().X-at.X)
	if climb := -way.Y; climb > 0.3 && way.X*inwards < 0.55 { // The next square is above this one.
		return at.Add(geom.Pt(1.1*inwards*climb, way.X*inwards).Mul(hover * l.piece))
	}
	return at.Shift(0, -hover*l.piece)
}

// Center is the middle of a square.
func (l *Layout) Center(square int) geom.Point { return l.route.Squares[square-1].Center }

// heading is the direction of flight over a square.
func (l *Layout) heading(square int) float64 { return l.route.Squares[square-1].Heading }

// kerb is where a square's number goes when something else has its middle.
func (l *Layout) kerb(square int) geom.Point { return l.route.Kerb(l.route.Squares[square-1]) }
