package ui

import (
	"slices"
	"sort"

	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// line is the part of a text that a field shows. Text that would wrap, such as a link, scrolls instead.
type line struct {
	text string
	// first and end are byte offsets.
	first, end int
	// advance is the width of the text up to an offset.
	advance func(offset int) float64
}

// lineOf scrolls a text as little as it can from the offset first, to show the caret.
func (u *UI) lineOf(text string, first, caret int, r geom.Rect, style canvas.Type) line {
	const unbounded, margin = 1e5, 4
	l := line{text: text, end: len(text)}
	l.advance = func(offset int) float64 { return u.Advance(text, offset, r, style) }
	if l.advance(len(text)) <= r.W+1 {
		return l
	}
	l.advance = func(offset int) float64 { return u.Advance(text, offset, geom.R(0, 0, unbounded, r.H), style) }
	l.first, l.end = scroll(boundaries(text), first, caret, func(from, to int) bool {
		return to <= from || l.advance(to)-l.advance(from) <= r.W-margin
	})
	return l
}

// scroll picks the offsets between which as much text fits as can, the caret included.
func scroll(offsets []int, first, caret int, fits func(from, to int) bool) (from, to int) {
	earliest := func(end int) int {
		return sort.Search(len(offsets)-1, func(i int) bool { return fits(offsets[i], end) })
	}
	i, _ := slices.BinarySearch(offsets, min(first, caret))
	from = offsets[min(max(i, earliest(caret)), earliest(offsets[len(offsets)-1]))]
	beyond := sort.Search(len(offsets), func(i int) bool { return !fits(from, offsets[i]) })
	return from, offsets[beyond-1]
}

func (l line) shown() string { return l.text[l.first:l.end] }

// x is how far an offset lies to the right of the first that is shown.
func (l line) x(offset int) float64 { return l.advance(offset) - l.advance(l.first) }
