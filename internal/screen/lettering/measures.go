package lettering

import "lcr/internal/screen/geom"

// How text is set, in ems, in the window and in pictures alike.
const (
	LineSpacing = 1.22
	// Baseline is below the top of a line. It centres capitals.
	Baseline = 0.96
	// BoldWeight is the radius of the pen that thickens another script's letters.
	BoldWeight = 0.016
	// ThickEdge is the outline of large letters.
	ThickEdge = 0.065
)

// Weight is how our letters are drawn, in ems: the radius of the round pen, and the room added to each letter.
type Weight struct{ Pen, Tracking float64 }

// WeightOf is the weight of letters of a size, in 720ths of the picture's height. Large ones are plumper: small ones would clog.
func WeightOf(heavy bool, size float64) Weight {
	const leastPlump = 22.5
	switch {
	case !heavy:
		return Weight{0.033, 0.014}
	case size < leastPlump:
		return Weight{0.038, 0.016}
	default:
		return Weight{geom.Clamp(0.042+0.0005*size, 0.054, 0.066), 0.075}
	}
}
