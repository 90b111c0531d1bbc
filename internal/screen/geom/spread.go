package geom

import "slices"

// Spread gives a row of boxes other widths and a gap, near to their own middles.
// It returns the row as it is if no box must grow, or if one would leave its middle.
func Spread(row []Rect, widths []float64, gap float64) []Rect {
	if len(row) == 0 {
		return row
	}
	// Pushing only to the right, and only to the left, gives the two extremes.
	spread, grows := slices.Clone(row), false
	edge := row[0].X
	for i, box := range row {
		spread[i].X, spread[i].W = max(edge, box.Center().X-widths[i]/2), widths[i]
		edge, grows = spread[i].Right()+gap, grows || widths[i] > box.W
	}
	edge = row[len(row)-1].Right()
	for i, box := range slices.Backward(row) {
		leftmost := min(edge-widths[i], box.Center().X-widths[i]/2)
		spread[i].X, edge = (spread[i].X+leftmost)/2, leftmost-gap
	}
	const overhang = 8
	if !grows || spread[0].X < row[0].X-overhang || spread[len(row)-1].Right() > row[len(row)-1].Right()+overhang {
		return row
	}
	for i, box := range row {
		if !spread[i].Has(box.Center()) {
			return row
		}
	}
	return spread
}
