package canvas

import (
	"image"
	"slices"
)

// region is some rectangles to repaint. They may overlap.
type region []image.Rectangle

const (
	// partCost is what one more rectangle costs to repaint, in pixels: each takes a pass over the marks.
	partCost  = 6000
	mostParts = 8
)

// waste is how many more pixels are painted if two rectangles become one.
func waste(a, b image.Rectangle) int {
	pixels := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	return pixels(a.Union(b)) - pixels(a) - pixels(b)
}

// add takes in a rectangle, joined with others wherever that is cheaper to paint.
func (g region) add(r image.Rectangle) region {
	if r.Empty() {
		return g
	}
	if i := slices.IndexFunc(g, func(other image.Rectangle) bool { return waste(r, other) <= partCost }); i >= 0 {
		joined := r.Union(g[i])
		return slices.Delete(g, i, i+1).add(joined)
	}
	if g = append(g, r); len(g) > mostParts {
		return g.joinCheapest()
	}
	return g
}

// joinCheapest joins the two rectangles that waste least.
func (g region) joinCheapest() region {
	first, second := 0, 1
	for j := range g {
		for i := range j {
			if waste(g[i], g[j]) < waste(g[first], g[second]) {
				first, second = i, j
			}
		}
	}
	joined := g[first].Union(g[second])
	g = slices.Delete(g, second, second+1)
	return slices.Delete(g, first, first+1).add(joined)
}

// damage is the area covered by the marks that two lists do not share, in order.
func damage(old, now []mark) region {
	var area region
	for i := range now {
		skipped := 0
		for skipped < len(old) && (old[skipped].bounds != now[i].bounds || !old[skipped].same(&now[i])) {
			skipped++
		}
		if skipped == len(old) {
			area = area.add(now[i].area())
			continue
		}
		for j := range skipped {
			area = area.add(old[j].area())
		}
		old = old[skipped+1:]
	}
	for j := range old {
		area = area.add(old[j].area())
	}
	return area
}
