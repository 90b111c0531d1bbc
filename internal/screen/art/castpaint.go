package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// The colours and the line that all characters share.
const (
	toyShadow Color = 0x7a1a6a38
	toyCream  Color = 0xfff3dfff
	toyPink   Color = 0xff9db8ff
	toyLine         = 2.3
)

// toyPiece is one moulded part of a character, or a detail that is drawn on it.
type toyPiece struct {
	shape shape
	color Color
	// moulded pieces have a shadow and an outline.
	moulded bool
	// patches are painted on the piece, and end at its edge.
	patches []toyPiece
	// soft is the width over which a patch's edge fades.
	soft float64
}

func moulded(s shape, c Color, patches ...toyPiece) toyPiece {
	return toyPiece{shape: s, color: c, moulded: true, patches: patches}
}

func flat(s shape, c Color, patches ...toyPiece) toyPiece {
	return toyPiece{shape: s, color: c, patches: patches}
}

func inked(s shape) toyPiece { return flat(s, Ink) }

func misted(s shape, c Color, soft float64) toyPiece { return toyPiece{shape: s, color: c, soft: soft} }

func (p *picture) pieces(pieces []toyPiece) {
	for _, piece := range pieces {
		s := piece.shape
		line := Ink.Mix(piece.color, 0.05)
		if piece.moulded { // The line is heavier on the side in shadow.
			p.spray(s.grown(toyLine/2).placed(0.25, 0.55, 1), nil, line, 0)
		}
		p.spray(s, nil, piece.color, 0)
		for _, patch := range piece.patches {
			p.spray(patch.shape, &s, patch.color, patch.soft)
		}
		if piece.moulded {
			p.light(s)
			p.spray(s.outline(0.85*toyLine), nil, line, 0)
		}
	}
}

// light rounds a shape: the lamp catches its upper edge, and its lower side is in shadow.
func (p *picture) light(s shape) {
	depth := min(7, 0.19*min(s.bounds.W, s.bounds.H))
	beyond := func(x, y float64) shape {
		moved := s.placed(x, y, 1)
		return shape{s.bounds, func(at geom.Point) float64 { return -moved.distance(at) }}
	}
	p.spray(beyond(-0.55*depth, -0.8*depth), &s, toyShadow, 0.8*depth)
	p.spray(beyond(0.22*depth+0.5, 0.3*depth+0.8), &s, Ivory.Alpha(0.5), 0.2*depth)
}

// spray fills the part of a shape that is inside another, if one is given.
func (p *picture) spray(s shape, inside *shape, c Color, soft float64) {
	p.runs(s, inside, max(soft, 1.2/p.scale), func(r run) { overRun(p.pixelsOf(r), c, r.coverage) })
}

// paired is a shape on the right and its mirror image on the left.
func (s shape) paired() shape {
	b := s.bounds
	return shape{geom.R(-b.Right(), b.Y, 2*b.Right(), b.H), func(p geom.Point) float64 {
		return s.distance(geom.Pt(math.Abs(p.X), p.Y))
	}}
}

// melted joins two shapes, and fills the creases between them over a width.
func (s shape) melted(o shape, width float64) shape {
	return shape{s.bounds.Union(o.bounds).Inset(-width / 4), func(p geom.Point) float64 {
		a, b := s.distance(p), o.distance(p)
		near := unit(1 - math.Abs(a-b)/width)
		return min(a, b) - near*near*width/4
	}}
}

// tiltedOval is an ellipse that is turned clockwise about its middle, in degrees.
func tiltedOval(x, y, rx, ry, degrees float64) shape {
	angle := degrees * math.Pi / 180
	sin, cos := math.Sincos(angle)
	s := ellipse(0, 0, rx, ry).turned(angle).placed(x, y, 1)
	s.bounds = geom.Around(geom.Pt(x, y), 2*math.Hypot(rx*cos, ry*sin), 2*math.Hypot(rx*sin, ry*cos))
	return s
}

// tapered is a line from one circle to another.
func tapered(x0, y0, r0, x1, y1, r1 float64) shape {
	a, b := geom.Pt(x0, y0), geom.Pt(x1, y1)
	along := b.Sub(a)
	return shape{geom.Around(a, 2*r0, 2*r0).Union(geom.Around(b, 2*r1, 2*r1)), func(p geom.Point) float64 {
		t := unit(p.Sub(a).Dot(along) / along.Dot(along))
		return p.Sub(a.Toward(b, t)).Len() - geom.Lerp(r0, r1, t)
	}}
}

// bent is a line from one point to another, pulled towards a third that is given between them.
func bent(width, x0, y0, pullX, pullY, x1, y1 float64) shape {
	const steps = 8
	from, pull, to := geom.Pt(x0, y0), geom.Pt(pullX, pullY), geom.Pt(x1, y1)
	xy := make([]float64, 0, 2*steps+2)
	for i := range steps + 1 {
		t := float64(i) / steps
		at := from.Toward(pull, t).Toward(pull.Toward(to, t), t)
		xy = append(xy, at.X, at.Y)
	}
	return stroke(width, xy...)
}

// fluffy is a disc whose edge is a number of round tufts.
func fluffy(x, y, radius, tuft float64, tufts int) shape {
	centres := make([]geom.Point, tufts)
	for i := range centres {
		centres[i] = geom.Polar(radius, 2*math.Pi*float64(i)/float64(tufts)-math.Pi/2)
	}
	return shape{geom.Around(geom.Pt(x, y), 2*(radius+tuft), 2*(radius+tuft)), func(p geom.Point) float64 {
		p = p.Shift(-x, -y)
		nearest := centres[0]
		for _, centre := range centres[1:] {
			if p.Dot(centre) > p.Dot(nearest) {
				nearest = centre
			}
		}
		return min(p.Sub(nearest).Len()-tuft, p.Len()-radius)
	}}
}
