package geom

// Rect is a rectangle by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

// R makes a rectangle.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around makes a rectangle about a centre.
func Around(c Point, w, h float64) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At is the point at shares of the width and height.
func (r Rect) At(x, y float64) Point { return Point{r.X + r.W*x, r.Y + r.H*y} }

// Center is the middle.
func (r Rect) Center() Point { return r.At(0.5, 0.5) }

// Middle is a rectangle of another size with the same centre.
func (r Rect) Middle(w, h float64) Rect { return Around(r.Center(), w, h) }

// Pad moves the sides inwards.
func (r Rect) Pad(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Inset moves all four sides inwards.
func (r Rect) Inset(d float64) Rect { return r.Pad(d, d) }

// Shift moves the rectangle.
func (r Rect) Shift(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Has reports whether a point is inside.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

// Union is the smallest rectangle that holds both.
func (r Rect) Union(o Rect) Rect {
	x, y := min(r.X, o.X), min(r.Y, o.Y)
	return Rect{x, y, max(r.Right(), o.Right()) - x, max(r.Bottom(), o.Bottom()) - y}
}

// Cell is cell i, in reading order, of a grid with gaps between its cells.
func (r Rect) Cell(i, columns, rows int, gap float64) Rect {
	w := (r.W+gap)/float64(columns) - gap
	h := (r.H+gap)/float64(rows) - gap
	return Rect{r.X + float64(i%columns)*(w+gap), r.Y + float64(i/columns)*(h+gap), w, h}
}

// CutTop takes a strip, and a gap after it, off the top.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom takes a strip, and a gap before it, off the bottom.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return strip
}

// CutLeft takes a strip, and a gap after it, off the left.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight takes a strip, and a gap before it, off the right.
func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return strip
}
