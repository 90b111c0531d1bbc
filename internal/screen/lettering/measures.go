package lettering

import "lcr/internal/screen/geom"

// How text is set, in ems, in the window and in pictures alike.
const (
	LineSpacing = 1.22
	// Baseline is below the top of a line. It centres capitals.
	Baseline = 0.96
	// Tracking is the room added to a rounded letter.
	Tracking = 0.075
	// BoldWeight is the radius of the pen that thickens another script's letters.
	BoldWeight = 0.016
	// ThickEdge is the outline of large letters.
	ThickEdge = 0.065
)

// RoundWeight is the radius, in ems, of the pen that rounds light letters of a size, in 720ths of the picture's height.
// Large letters are plumper: small ones would clog.
func RoundWeight(size float64) float64 { return geom.Clamp(0.032+0.0007*size, 0.05, 0.066) }
