package canvas

import (
	"image"
	"slices"
)

// region is some rectangles that do not overlap.
type region []image.Rectangle

// bounds is the one rectangle that holds them all.
func (g region) bounds() (all image.Rectangle) {
	for _, r := range g {
		all = all.Union(r)
	}
	return all
}

// add takes in a rectangle, joined with those near it: each part costs a pass over the marks.
func (g region) add(r image.Rectangle) region {
	const near = 24
	for i := 0; i < len(g) && !r.Empty(); i++ {
		if g[i].Inset(-near).Overlaps(r) {
			r, g, i = r.Union(g[i]), slices.Delete(g, i, i+1), -1
		}
	}
	if r.Empty() {
		return g
	}
	return append(g, r)
}

// damage is the area covered by the marks that two lists do not share, in order.
func damage(old, now []mark) region {
	// A mark that has moved further down the list than this counts as new.
	const lookAhead = 48
	var area region
	for i := range now {
		skipped := 0
		for skipped < min(lookAhead, len(old)) && !old[skipped].same(&now[i]) {
			skipped++
		}
		if skipped == min(lookAhead, len(old)) {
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
