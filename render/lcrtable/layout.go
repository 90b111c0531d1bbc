// Package lcrtable draws the LCR table from plain values.
package lcrtable

import (
	"math"
	"slices"

	"lcr/internal/screen/geom"
)

// Plan is all that a layout depends on.
type Plan struct {
	Area geom.Rect
	// Corner is the size of what covers each top corner of the area.
	Corner geom.Point
	// Players sit clockwise from the bottom, so each one's left is the next seat. The first is in FirstChair.
	Players, FirstChair int
	// TextScale is 1, or more for large text.
	TextScale float64
}

// Layout is where everything on the table stands.
type Layout struct {
	Plan
	Table geom.Rect
	// Places are in the order of the seats.
	Places []Place
	// The stakes of a deciding roll are said above the dish, and the pot's count stands at its foot.
	dish, count, stakes geom.Rect
	dieSize             float64
	// spots are the places where a die may come to rest.
	spots []geom.Point
}

// Place is where one player sits.
type Place struct {
	// Chair holds the figure and its name tag.
	Chair       geom.Rect
	figure, tag geom.Rect
	// pile is the felt in front of the chair, for the chips and their count.
	pile geom.Rect
	// inward is 1 if the middle of the table is to the right of the chair, and else -1.
	inward float64
}

// NewLayout seats the players round a table, as large as they will fit.
func NewLayout(plan Plan) Layout {
	const smallest = 16
	share := geom.Clamp(0.62/math.Pow(float64(plan.Players), 0.56), 0, 0.235)
	for size := share * min(plan.Area.H, plan.Area.W*0.68); size > smallest; size *= 0.96 {
		for _, shape := range ringShapes(size) {
			if l, ok := tryLayout(plan, size, shape); ok {
				return l
			}
		}
	}
	return Layout{Plan: plan, Places: make([]Place, plan.Players)} // The area is too small to play in.
}

func tryLayout(plan Plan, size float64, shape ringShape) (Layout, bool) {
	l := Layout{Plan: plan}
	// The ring is lowered only as far as it must be to clear the corners.
	for _, lowered := range []float64{0, 0.5, 1} {
		area := plan.Area
		area.CutTop(lowered*plan.Corner.Y, 0)
		l.seat(area, size, shape)
		if l.chairsApart() {
			ok := l.layPiles(size) && l.layMiddle(size)
			return l, ok
		}
	}
	return l, false
}

// ringShape is one way to seat a table.
type ringShape struct {
	// squareness is 2 for an ellipse, and more for a ring that reaches into the corners.
	squareness float64
	// stretch is how much taller than the area the ring may be, where nobody sits at its very top or bottom.
	stretch  float64
	tagWidth float64
}

// ringShapes are tried in order: a true oval and wide name tags are the nicer, but a crowd needs the corners.
func ringShapes(size float64) []ringShape {
	return []ringShape{
		{2, 1.15, max(size*1.3, 150)},
		{2, 1, max(size*1.3, 150)},
		{2, 1, max(size*1.15, 124)},
		{2.3, 1, max(size*1.15, 124)},
		{2.2, 1, max(size, 104)},
		{2.6, 1, max(size, 104)},
		{2.9, 1, size},
	}
}

// seat places chairs for figures of a size.
func (l *Layout) seat(area geom.Rect, size float64, shape ringShape) {
	// However small the figures, a tag holds sixteen wide letters on two lines.
	tagHeight := max(size*0.25, min(31, size))
	tagHeight = max(tagHeight, min(tagHeight*l.TextScale, size*0.7)) // Large text stops short of dwarfing them.
	chair := geom.Pt(max(shape.tagWidth, tagHeight*0.68+min(80, size*2.5)), size*0.94+tagHeight)
	ring := ringIn(area, chair)
	centers := spread(oval(ring, shape.squareness), chair, l.Players)
	ring = stretch(centers, ring, shape.stretch)
	// The rim runs behind the name tags, so that the far players stand behind the table.
	l.Table = ring.Pad(-chair.X*0.15-ring.W*0.04*(shape.squareness-2), -size*0.02).Shift(0, size*0.36)
	l.Places = nil
	for seat := range centers {
		r := geom.Around(centers[(seat+l.FirstChair)%l.Players], chair.X, chair.Y)
		l.Places = append(l.Places, Place{
			Chair: r, figure: geom.R(r.Center().X-size/2, r.Y, size, size),
			tag:    geom.R(r.X, r.Bottom()-tagHeight, r.W, tagHeight),
			inward: math.Copysign(1, ring.Center().X+1-r.Center().X),
		})
	}
}

// ringIn bounds the centres of chairs of a size. It keeps a table's shape in a very wide or tall area.
func ringIn(area geom.Rect, chair geom.Point) geom.Rect {
	ring := area.Pad(chair.X/2+1, chair.Y/2+3)
	return ring.Middle(min(ring.W, ring.H*2.6), min(ring.H, ring.W*0.9))
}

// stretch moves chairs that fall short of a ring's top and bottom towards them, and returns the ring they are then on.
func stretch(centers []geom.Point, ring geom.Rect, most float64) geom.Rect {
	middle, farthest := ring.Center().Y, 0.0
	for _, at := range centers {
		farthest = max(farthest, math.Abs(at.Y-middle))
	}
	by := min(most, ring.H/2/farthest)
	for i := range centers {
		centers[i].Y = middle + (centers[i].Y-middle)*by
	}
	return ring.Middle(ring.W, ring.H*by)
}

func (l *Layout) chairsApart() bool {
	left := geom.R(l.Area.X, l.Area.Y, l.Corner.X, l.Corner.Y)
	taken := []geom.Rect{left, left.Shift(l.Area.W-left.W, 0)}
	for _, p := range l.Places {
		if slices.ContainsFunc(taken, p.Chair.Inset(-1).Overlaps) {
			return false
		}
		taken = append(taken, p.Chair)
	}
	return true
}

// oval is a closed path clockwise from the bottom of a ring. At a squareness of 2 it is an ellipse.
func oval(ring geom.Rect, squareness float64) []geom.Point {
	const steps = 160
	path := make([]geom.Point, steps+1)
	for i := range path {
		p := geom.Polar(1, 2*math.Pi*(0.25+float64(i)/steps))
		reach := math.Pow(math.Pow(math.Abs(p.X), squareness)+math.Pow(math.Abs(p.Y), squareness), -1/squareness)
		path[i] = ring.At(0.5+p.X*reach/2, 0.5+p.Y*reach/2)
	}
	return path
}

// spread spaces chairs evenly along a path, and leaves its start open, so that nobody sits in front of the pot.
// Distance is measured in chairs, because a row takes other room than a column.
func spread(path []geom.Point, chair geom.Point, chairs int) []geom.Point {
	along := make([]float64, len(path))
	for i := 1; i < len(path); i++ {
		d := path[i].Sub(path[i-1])
		along[i] = along[i-1] + max(math.Abs(d.X)/chair.X, math.Abs(d.Y)/chair.Y)
	}
	centers := make([]geom.Point, chairs)
	for n := range centers {
		want := along[len(along)-1] * (float64(n) + 0.5) / float64(chairs)
		i, _ := slices.BinarySearch(along, want)
		centers[n] = path[i-1].Toward(path[i], (want-along[i-1])/(along[i]-along[i-1]))
	}
	return centers
}
