package lettering

import (
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"lcr/internal/screen/geom"
)

// Letter is straight pieces, in pixels from its origin: the middles of its strokes, or else its edges.
type Letter struct {
	pieces [][2]geom.Point
	// girth is half the width of an upright stroke, or 0 for edges.
	girth float64
}

// Outline is a font's own glyph. A colour emoji has none. Phase is the part of a pixel at which the letter starts.
func Outline(face *font.Face, glyph font.GID, size, phase float64) (l Letter) {
	outline, _ := face.GlyphData(glyph).(font.GlyphOutline)
	scale := size / float64(face.Upem())
	var at geom.Point
	for _, segment := range outline.Segments {
		curve := []geom.Point{at}
		for _, p := range segment.ArgsSlice() {
			curve = append(curve, geom.Pt(float64(p.X)*scale+phase, -float64(p.Y)*scale))
		}
		end := curve[len(curve)-1]
		if segment.Op == opentype.SegmentOpMoveTo {
			at = end
			continue
		}
		steps := 1
		if segment.Op != opentype.SegmentOpLineTo {
			steps += int(math.Sqrt(end.Sub(at).Len()))
		}
		for step := 1; step <= steps; step++ {
			next := bezier(curve, float64(step)/float64(steps))
			l.pieces, at = append(l.pieces, [2]geom.Point{at, next}), next
		}
	}
	return l
}

func bezier(points []geom.Point, t float64) geom.Point {
	if len(points) == 1 {
		return points[0]
	}
	return bezier(points[:len(points)-1], t).Toward(bezier(points[1:], t), t)
}

// leaning is the letter turned clockwise about its middle.
func (l Letter) leaning(angle float64) Letter {
	if angle == 0 || len(l.pieces) == 0 {
		return l
	}
	whole := geom.Around(l.pieces[0][0], 0, 0)
	for _, piece := range l.pieces {
		whole = whole.Union(geom.Around(piece[1], 0, 0))
	}
	middle, turn := whole.Center(), geom.Polar(1, angle)
	turned := Letter{girth: l.girth}
	for _, piece := range l.pieces {
		turned.pieces = append(turned.pieces, [2]geom.Point{piece[0].Sub(middle).Turn(turn).Add(middle), piece[1].Sub(middle).Turn(turn).Add(middle)})
	}
	return turned
}
