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

// Card is the place of one of some cards. Their row lies as near the chooser as it can while hiding no plane.
func (l *Layout) Card(index, cards int, planes []Plane) geom.Rect {
	const gap = 16
	row, hides := l.cardRow(float64(cards)*(cardWidth+gap)-gap, cardHeight, planes)
	if hides {
		row, _ = l.cardRow(float64(cards)*(smallCardWidth+gap)-gap, smallCardHeight, planes)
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
		stands[i] = geom.Around(at, l.piece+2*margin, 1.2*l.piece+2*margin)
	}
	for y := room.Y; y+h <= room.Bottom(); y += step {
		for x := room.X; x+w <= room.Right(); x += step {
			row := geom.R(x, y, w, h)
			if cost := awkwardness(row, planes, stands); cost < least {
				best, least = row, cost
			}
		}
	}
	return best, slices.ContainsFunc(stands, func(stand geom.Rect) bool { return best.Overlaps(stand.Inset(2 * margin)) })
}

// awkwardness grows a little with a row's distance from the chooser, and much with what it covers of where planes stand.
func awkwardness(row geom.Rect, planes []Plane, stands []geom.Rect) (cost float64) {
	for i, stand := range stands {
		across := min(row.Right(), stand.Right()) - max(row.X, stand.X)
		down := min(row.Bottom(), stand.Bottom()) - max(row.Y, stand.Y)
		if deep := min(across, down); deep > 0 {
			cost += 2 * deep * deep * deep
		}
		if row.Overlaps(stand.Middle(0.45*stand.W, 0.4*stand.H)) { // To hide one plane is worse than to touch them all.
			cost += 1e7
		}
		if row.Has(stand.At(0.5, 1).Shift(0, 14)) { // The number of its square.
			cost += 300
		}
		if planes[i].ToPlay {
			cost += row.Center().Sub(stand.Center()).Len()
		}
	}
	return cost
}
