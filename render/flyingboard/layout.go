// Package flyingboard draws Flying Chess from plain values: a close stretch of the route, over a strip with the whole race.
package flyingboard

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

const (
	squares = 100
	// reach is the most that a die can show.
	reach = 6
	// recession is the size of a square as a share of the one before it.
	recession = 0.925
)

// Room is what a layout depends on.
type Room struct {
	Area geom.Rect
	// Corner is the width that is kept free for a button, at the right of the area's foot.
	Corner float64
}

// Layout is where the parts of the screen stand. Keep it while its room stays the same.
type Layout struct {
	Room Room
	// sky is all above the strip, and stage the part of it that has the near squares.
	sky, stage, strip geom.Rect
	// home is the ground of the square that the camera is at.
	home geom.Point
	// zoom scales the world to the window. Piece, isle and die are the sizes of the nearest plane and square, and of the die.
	zoom, piece, isle, die float64
	// rehearsed is the window, in pixels, for which the moving things are baked.
	rehearsed image.Rectangle
}

// NewLayout puts the strip at the foot of a room, and has the route climb away from the left above it.
func NewLayout(room Room) Layout {
	const stripHeight, stageWidth, stageHeight = 88, 1252, 560
	l := Layout{Room: room, sky: room.Area}
	l.strip = l.sky.CutBottom(stripHeight, 0)
	l.strip.CutRight(room.Corner, 0)
	l.zoom = min(l.sky.W/stageWidth, l.sky.H/stageHeight, 1.1)
	l.stage = l.sky.Middle(stageWidth*l.zoom, min(l.sky.H, 1.2*stageHeight*l.zoom))
	l.home = l.stage.At(0.18, 0.5).Shift(0, 124*l.zoom)
	l.piece, l.isle, l.die = math.Round(264*l.zoom), math.Round(154*l.zoom), math.Round(108*l.zoom)
	return l
}

// Card is the place of one of some cards. They stand in a row, ahead of the plane that chooses.
func (l *Layout) Card(index, cards int) geom.Rect {
	const widest, gap = 380, 20
	room := l.cardRoom()
	return room.Middle(min(room.W, float64(cards)*widest), min(room.H, 400)).Cell(index, cards, 1, gap)
}

func (l *Layout) cardRoom() geom.Rect {
	room := l.stage.Pad(12, 40)
	room.CutLeft(l.home.X+0.62*l.piece-room.X, 0)
	return room
}

// ahead is the ground some squares ahead of the camera, and the scale of what stands there.
func (l *Layout) ahead(far float64) (geom.Point, float64) {
	const pitch, climb = 180, 4.4
	if far < 0 {
		return l.home.Shift(far*pitch*l.zoom, 0), 1
	}
	scale := math.Pow(recession, far)
	run := (1 - scale) / (1 - recession)
	return l.home.Shift(run*pitch*l.zoom, -climb*run*min(run, reach)*l.zoom), scale
}

// view is a layout with the camera at a place on the route.
type view struct {
	*Layout
	camera float64
}

// swell is how far a square floats below the line of the route, in units at full size. The route climbs by steps, and drops.
func swell(square int) float64 {
	if square == 1 || square == squares {
		return 0
	}
	heights := [...]float64{-18, 16, 12, -14, -48, -82, -82, 10, 24, -24, -58, -92, -76}
	return heights[square%len(heights)]
}

// bridged reports whether a bridge leads from a square to the next, as it does unless that is too steep.
func bridged(square int) bool {
	return square > 1 && square < squares-1 && math.Abs(swell(square+1)-swell(square)) < 36
}

// spot is the ground at a place that is some way below the line of the route, and its scale. The camera climbs part of the way with the route.
func (v view) spot(place, below float64) (geom.Point, float64) {
	square, part := math.Modf(max(1, v.camera))
	below -= 0.6 * geom.Lerp(swell(int(square)), swell(int(square)+1), part)
	at, scale := v.ahead(place - v.camera)
	return at.Shift(0, below*scale*v.zoom), scale
}

// ground is the middle of a square's top, and its scale.
func (v view) ground(square int) (geom.Point, float64) { return v.spot(float64(square), swell(square)) }

// over is the middle of a large plane on a square.
func (v view) over(square int) geom.Point {
	at, scale := v.ground(square)
	return at.Shift(0, -(wheels+hover)*scale*v.piece)
}
