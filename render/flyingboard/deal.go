package flyingboard

import (
	"math"
	"slices"

	"lcr/internal/screen/geom"
)

// RivalCard is the place of one of some rivals' cards. They take the place of the plates, under every plane.
func (l *Layout) RivalCard(index, cards int) geom.Rect {
	const widest, gap = 360, 12
	return l.dock.Middle(min(l.dock.W, float64(cards)*widest), l.dock.H).Cell(index, cards, 1, gap)
}

// Card is the place of one of some cards. They are as large, and as near the middle, as they can be while hiding no plane.
func (l *Layout) Card(index, cards int, planes []Plane) geom.Rect {
	const gap = 16
	var row geom.Rect
	for _, size := range []geom.Point{{X: 372, Y: 330}, {X: 330, Y: 292}, {X: 290, Y: 256}, {X: 216, Y: 188}} {
		var hides bool
		if row, hides = l.cardRow(float64(cards)*(size.X+gap)-gap, size.Y, planes); !hides {
			break
		}
	}
	return row.Cell(index, cards, 1, gap)
}

// cardRow is the best place for a row of some size, and whether even that hides a plane.
func (l *Layout) cardRow(w, h float64, planes []Plane) (best geom.Rect, hides bool) {
	const step, margin = 12, 12
	room := l.Track.Pad(margin, 0)
	room.CutTop(24, 0)
	room.CutBottom(14, 0) // The keys hang under the cards, clear of the legend.
	stands, least := make([]geom.Rect, len(planes)), math.Inf(1)
	for i, p := range planes {
		at, _ := l.parked(planes, i, p.Square)
		stands[i] = geom.Around(at, 0.9*l.piece+2*margin, 1.1*l.piece+2*margin)
	}
	for y := room.Y; y+h <= room.Bottom(); y += step {
		for x := room.X; x+w <= room.Right(); x += step {
			row := geom.R(x, y, w, h)
			if cost := awkwardness(row, stands) + row.Center().Sub(room.Center()).Len(); cost < least {
				best, least = row, cost
			}
		}
	}
	return best, best.W == 0 || slices.ContainsFunc(stands, func(stand geom.Rect) bool { return best.Overlaps(stand.Inset(2 * margin)) })
}

// awkwardness grows with what a row covers of where planes stand.
func awkwardness(row geom.Rect, stands []geom.Rect) (cost float64) {
	for _, stand := range stands {
		across := min(row.Right(), stand.Right()) - max(row.X, stand.X)
		down := min(row.Bottom(), stand.Bottom()) - max(row.Y, stand.Y)
		if deep := min(across, down); deep > 0 {
			cost += 2 * deep * deep * deep
		}
		if row.Overlaps(stand.Middle(0.5*stand.W, 0.42*stand.H)) { // To hide one plane is worse than to touch them all.
			cost += 1e7
		}
		if row.Has(stand.At(0.5, 1).Shift(0, 14)) { // The number of its square.
			cost += 300
		}
	}
	return cost
}
