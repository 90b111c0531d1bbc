package lettering

import (
	"slices"

	"lcr/internal/screen/geom"
)

// partDots moves a letter's dots and accents away from its body, which a round pen would join them to.
func partDots(pieces [][2]geom.Point, size float64) {
	// In ems. Accents lie above the one height, and the dot of a question mark below the other.
	const high, low, raise, lower = 0.56, 0.14, 0.065, 0.045
	above := func(piece [2]geom.Point) bool { return piece[0].Y < -high*size }
	below := func(piece [2]geom.Point) bool { return piece[0].Y > -low*size }
	if all(pieces, above) || all(pieces, below) {
		return
	}
	for _, contour := range closedContours(pieces) {
		switch {
		case all(contour, above):
			shift(contour, -raise*size)
		case all(contour, below):
			shift(contour, lower*size)
		}
	}
}

func all(pieces [][2]geom.Point, holds func([2]geom.Point) bool) bool {
	return !slices.ContainsFunc(pieces, func(piece [2]geom.Point) bool { return !holds(piece) })
}

// closedContours cuts the pieces wherever the pen is lifted.
func closedContours(pieces [][2]geom.Point) (contours [][][2]geom.Point) {
	start := 0
	for i := range pieces {
		if i == len(pieces)-1 || pieces[i][1] != pieces[i+1][0] {
			contours, start = append(contours, pieces[start:i+1]), i+1
		}
	}
	return contours
}

func shift(pieces [][2]geom.Point, down float64) {
	for i, piece := range pieces {
		pieces[i] = [2]geom.Point{piece[0].Shift(0, down), piece[1].Shift(0, down)}
	}
}
