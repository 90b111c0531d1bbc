package flyingboard

import (
	"math"

	"lcr/internal/screen/geom"
)

// RivalCard is the place of one of some rivals' cards. They take the place of the plates, under every plane.
func (l *Layout) RivalCard(index, cards int) geom.Rect {
	const widest, gap = 360, 12
	return l.dock.Middle(min(l.dock.W, float64(cards)*widest), l.dock.H).Cell(index, cards, 1, gap)
}

// Card is the place of one of some cards. Their row lies as near the chooser as it can while hiding no plane.
func (l *Layout) Card(index, cards int, planes []Plane) geom.Rect {
	const gap, step, margin = 16, 12, 12
	w, h := float64(cards)*(cardWidth+gap)-gap, float64(cardHeight)
	room := l.Track.Pad(margin, 0)
	room.CutTop(24, 0)
	var best geom.Rect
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
	return best.Cell(index, cards, 1, gap)
}

// awkwardness grows a little with a row's distance from the chooser, and much with what it covers of where planes stand.
func awkwardness(row geom.Rect, planes []Plane, stands []geom.Rect) (cost float64) {
	for i, stand := range stands {
		across := min(row.Right(), stand.Right()) - max(row.X, stand.X)
		down := min(row.Bottom(), stand.Bottom()) - max(row.Y, stand.Y)
		if deep := min(across, down); deep > 0 {
			cost += 2 * deep * deep * deep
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
