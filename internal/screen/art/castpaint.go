package art

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// The colours and the line that all characters share.
const (
	toyShadow Color = 0x5a1a5a30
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
		p.spray(s, nil, piece.color, 0)
		for _, patch := range piece.patches {
			p.spray(patch.shape, &s, patch.color, patch.soft)
		}
		if piece.moulded {
			depth := min(4.5, 0.16*min(s.bounds.W, s.bounds.H))
			lit := s.placed(-0.45*depth, -depth, 1)
			unlit := shape{s.bounds, func(at geom.Point) float64 { return -lit.distance(at) }}
			p.spray(unlit, &s, toyShadow, depth/2)
			p.spray(s.outline(toyLine), nil, Ink, 0)
		}
	}
}

// spray fills the part of a shape that is inside another, if one is given. It measures distances only near edges:
// a distance says how many of the next pixels are the same.
func (p *picture) spray(s shape, inside *shape, c Color, soft float64) {
	edge := max(soft, 1.2/p.scale)
	measure := func(x, y int) (coverage, same float64) {
		at := geom.Pt(float64(x)+0.5, float64(y)+0.5).Sub(p.origin).Mul(1 / p.scale)
		distance := s.distance(at)
		coverage, same = smooth(unit(0.5-distance/edge)), math.Abs(distance)-edge/2
		if coverage == 0 || inside == nil {
			return coverage, same
		}
		outside := inside.distance(at)
		if outside > 0 {
			return 0, outside
		}
		return coverage, min(same, -outside)
	}
	b := s.bounds.Inset(-edge)
	lo, hi := b.At(0, 0).Mul(p.scale).Add(p.origin), b.At(1, 1).Mul(p.scale).Add(p.origin)
	area := image.Rect(int(lo.X), int(lo.Y), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y))).Intersect(p.pixels.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		coverage, same := measure(area.Min.X, y)
		for x := area.Min.X; x < area.Max.X; {
			// An ellipse's distance is only an estimate, so a run is short, and is halved until its end agrees.
			const longest = 5
			run := max(1, int(min(same, longest)*p.scale))
			next, nextSame := measure(x+run, y)
			for run > 1 && next != coverage {
				run /= 2
				next, nextSame = measure(x+run, y)
			}
			end := min(area.Max.X, x+run)
			if coverage > 0 {
				overRun(p.pixels.Pix[p.pixels.PixOffset(x, y):p.pixels.PixOffset(end, y)], c, coverage)
			}
			x, coverage, same = end, next, nextSame
		}
	}
}

// overRun lays a colour on a run of premultiplied pixels.
func overRun(pixels []byte, c Color, coverage float64) {
	a := uint32(float64(c&0xff)*coverage + 0.5)
	r, g, b := uint32(c>>24)*a+127, uint32(c>>16&0xff)*a+127, uint32(c>>8&0xff)*a+127
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		pixels[0] = byte((r + uint32(pixels[0])*(255-a)) / 255)
		pixels[1] = byte((g + uint32(pixels[1])*(255-a)) / 255)
		pixels[2] = byte((b + uint32(pixels[2])*(255-a)) / 255)
		pixels[3] = byte((255*a + 127 + uint32(pixels[3])*(255-a)) / 255)
	}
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
