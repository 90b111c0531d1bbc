// Package lcrtable draws the LCR table from plain values.
package lcrtable

import (
	"math"
	"slices"

	"lcr/internal/geom"
)

// Layout is where everything on the table stands.
type Layout struct {
	Area, Table geom.Rect
	// Plates run clockwise from the bottom, so each player's left is the next seat.
	Plates  []geom.Rect
	Pot     geom.Rect
	dice    geom.Point
	dieSize float64
}

// NewLayout seats the players round an area, on plates as large as will fit.
func NewLayout(area geom.Rect, players int) Layout {
	l := Layout{Area: area}
	w, h, ring := min(250, area.W*0.235)/0.98, 0.0, area
	for l.Plates == nil {
		w *= 0.98
		h = min(w*0.55, 122)
		ring = area.Pad(w/2+4, h/2+8).Shift(0, 4)
		l.Plates = seat(ring, players, w, h)
	}
	l.Table = ring.Pad(-w*0.34, -h*0.4)
	middle := ring.Middle(0, min(ring.H-h-24, 420))
	for middle.H > 310 && slices.ContainsFunc(l.Plates, middle.Middle(middle.H*1.3, middle.H).Overlaps) {
		middle = middle.Pad(0, 2)
	}
	l.dieSize = middle.H * 0.255
	l.Pot = geom.Around(middle.At(0.5, 0.19), middle.H*0.6, middle.H*0.6*0.56)
	l.dice = middle.At(0.5, 0.605)
	return l
}

// seat finds places for plates of a size whose centres lie on a ring, or nil.
// A round table is the nicer, but only rows fit a crowd at a size that can be read.
func seat(ring geom.Rect, players int, w, h float64) []geom.Rect {
	const smallestRound = 170
	middle := ring.Middle(420, 310) // Kept free for the pot and the dice.
	for _, roundness := range []float64{0.5, 0.35, 0.2} {
		if plates := seatAround(ring, roundness*min(ring.W, ring.H), players, w, h); apart(plates, middle) {
			return plates
		}
	}
	for row := players / 2; row >= 2 && w < smallestRound; row-- {
		if plates := seatInRows(ring, players, row, w, h); apart(plates, middle) {
			return plates
		}
	}
	return nil
}

// seatInRows puts a row along the bottom and the top, corners included, and the rest down the sides.
func seatInRows(ring geom.Rect, players, row int, w, h float64) []geom.Rect {
	bottom := row + players%2
	side := (players - row - bottom) / 2
	corners := []geom.Point{ring.At(1, 1), ring.At(0, 1), ring.At(0, 0), ring.At(1, 0)}
	var plates []geom.Rect
	for edge, steps := range []int{bottom - 1, side + 1, row - 1, side + 1} {
		for i := range steps {
			at := corners[edge].Toward(corners[(edge+1)%4], float64(i)/float64(steps))
			plates = append(plates, geom.Around(at, w, h))
		}
	}
	return append(plates[bottom/2:], plates[:bottom/2]...)
}

// seatAround spaces plates evenly along a rounded rectangle. Distance is
// measured in plates, because a row takes more room than a column.
func seatAround(ring geom.Rect, radius float64, players int, w, h float64) []geom.Rect {
	const cornerSteps = 16
	inner := ring.Inset(radius)
	path := []geom.Point{ring.At(0.5, 1)}
	for i, corner := range []geom.Point{inner.At(0, 1), inner.At(0, 0), inner.At(1, 0), inner.At(1, 1)} {
		for step := range cornerSteps + 1 {
			path = append(path, corner.Add(geom.Polar(radius, math.Pi/2*(float64(i+1)+float64(step)/cornerSteps))))
		}
	}
	path = append(path, path[0])
	along := make([]float64, len(path))
	for i := 1; i < len(path); i++ {
		d := path[i].Sub(path[i-1])
		along[i] = along[i-1] + max(math.Abs(d.X)/(w+gapX), math.Abs(d.Y)/(h+gapY))
	}
	total := along[len(along)-1]
	plates, i := make([]geom.Rect, players), 1
	for seat := range plates {
		want := total * float64(seat) / float64(players)
		for along[i] <= want {
			i++
		}
		plates[seat] = geom.Around(path[i-1].Toward(path[i], (want-along[i-1])/(along[i]-along[i-1])), w, h)
	}
	return plates
}

// The least room between plates. Tags stand in the room above each.
const gapX, gapY = 6, 13

func apart(plates []geom.Rect, middle geom.Rect) bool {
	for i, p := range plates {
		if p.Overlaps(middle) || p.Pad(-gapX, -gapY).Overlaps(plates[(i+1)%len(plates)]) ||
			p.Overlaps(plates[(i+2)%len(plates)]) {
			return false
		}
	}
	return true
}

// Die is where one of some dice comes to rest.
func (l *Layout) Die(i, dice int) geom.Point {
	return l.dice.Shift((float64(i)-float64(dice-1)/2)*l.dieSize*1.62, 0)
}
