package art

import (
	"math"
	"slices"
	"strconv"

	"lcr/internal/screen/geom"
)

// Route is a ribbon of numbered squares. The first is a runway, and the last the finish.
type Route struct {
	Runway geom.Rect
	// Width is the ribbon's, and Type the size of its numbers.
	Width, Type float64
	Squares     []Square
}

// Square is a stretch of a route.
type Square struct {
	// Line runs along its middle.
	Line [5]geom.Point
	// Thing is nil, and Tint unused, on a plain square.
	Thing *Sprite
	Tint  Color
}

func (r *Route) equal(other *Route) bool {
	if r == nil || other == nil {
		return r == other
	}
	return r.Runway == other.Runway && r.Width == other.Width && r.Type == other.Type &&
		slices.EqualFunc(r.Squares, other.Squares, Square.equal)
}

func (s Square) equal(other Square) bool {
	if s.Thing == nil || other.Thing == nil {
		return s == other
	}
	return s.Line == other.Line && s.Tint == other.Tint && s.Thing.Key == other.Thing.Key
}

// Center is the middle of the square.
func (s Square) Center() geom.Point { return s.Line[len(s.Line)/2] }

func (s Square) ribbon(width, down float64) shape {
	var xy []float64
	for _, at := range s.Line {
		xy = append(xy, at.X, at.Y+down)
	}
	return stroke(width, xy...)
}

// face is the ribbon cut square at both ends, short of its neighbours.
func (s Square) face(width float64) shape {
	const seam = 1.2
	first, last := s.Line[0], s.Line[4]
	// The ends are cut across the curve's own direction there, so that the seams are even on a bend.
	back := geom.Polar(1, first.Mul(3).Sub(s.Line[1].Mul(4)).Add(s.Line[2]).Angle())
	ahead := geom.Polar(1, last.Mul(3).Sub(s.Line[3].Mul(4)).Add(s.Line[2]).Angle())
	whole := s.ribbon(width, 0)
	return shape{whole.bounds, func(at geom.Point) float64 {
		beyond := max(at.Sub(first).Dot(back), at.Sub(last).Dot(ahead)) + seam
		if beyond > seam {
			return beyond
		}
		return max(beyond, whole.distance(at))
	}}
}

func (r *Route) paint(p *picture) {
	const edge, depth = 2.5, 4.0
	flown := r.Squares[1 : len(r.Squares)-1]
	for _, s := range flown {
		p.fill(s.ribbon(r.Width+2*edge+depth, depth/2), Ink.Mix(zenith, 0.25))
	}
	for i, s := range flown {
		color := Ivory
		if i%2 == 1 {
			color = rainbow(float64(i) / float64(len(flown)))
		}
		if s.Thing != nil {
			color = s.Tint
		}
		p.shade(s.face(r.Width), color.Mix(White, 0.3), color)
	}
	r.paintRunway(p)
	for i, s := range flown {
		r.paintSquare(p, s, strconv.Itoa(i+2))
	}
	r.paintFinish(p.placing(r.Squares[len(r.Squares)-1].Center(), 1.6*r.Width))
}

// rainbow is pale, so that the special squares stand out from it.
func rainbow(along float64) Color {
	colors := [...]Color{0xb8f0b0ff, 0xffec9eff, 0xffd2a8ff, 0xffcde4ff, 0xb5f2ecff, 0xffe38aff}
	whole, part := math.Modf(along * float64(len(colors)-1))
	return colors[int(whole)].Mix(colors[int(whole)+1], part)
}

func (r *Route) paintSquare(p *picture, s Square, number string) {
	at := s.Center()
	if s.Thing == nil {
		p.letter(number, at.X, at.Y, r.Type, Ink)
		return
	}
	s.Thing.paint(p.placing(at.Shift(0, -0.2*r.Width), 0.94*r.Width), s.Thing.Key.variant)
	size := 0.76 * r.Type
	tag := box(at.X-0.85*size, at.Y+0.36*r.Width-0.52*size, 1.7*size, 1.04*size, 0.5*size)
	p.fill(tag.grown(1.8), Ink)
	p.fill(tag, White)
	p.letter(number, at.X, tag.bounds.Center().Y, size, Ink)
}

func (r *Route) paintRunway(p *picture) {
	const tarmac Color = 0x555a70ff
	way := r.Runway
	strip := box(way.X, way.Y, way.W, way.H, 10)
	p.fill(strip.grown(2.5), Ink)
	p.shade(strip, tarmac.Mix(White, 0.12), tarmac)
	for x := way.X + 12; x < way.Right()-64; x += 34 {
		p.fill(box(x, way.Center().Y-2, 20, 4, 1), Ivory)
		p.fill(circle(x+10, way.Bottom()-5, 2.5), Gold)
	}
	p.letter("1", way.Right()-22, way.Center().Y, 1.2*r.Type, Ivory)
}

func (r *Route) paintFinish(p *picture) {
	FinishFlag().paint(p.placing(geom.Pt(22, -52), 62), 0)
	p.fill(circle(0, 0, 47), Ink)
	p.fill(circle(0, 0, 44), White)
	p.fill(polygon(0, 0, -7, -50, 7, -50).around(11).within(circle(0, 0, 45)), Ink)
	p.fill(circle(0, 0, 36), Ink)
	p.shade(circle(0, 0, 33.5), Gold.Mix(White, 0.45), GoldDark)
	p.letter(strconv.Itoa(len(r.Squares)), 0, 0, 34, Ink)
}

// SquareTag is a square's number, for a plane that stands on it.
func SquareTag(square int) Sprite {
	return Sprite{Key{"square tag", square}, func(p *picture, square int) {
		tag := box(-44, -27, 88, 54, 27)
		p.fill(tag.grown(5), Ink)
		p.fill(tag, White)
		p.letter(strconv.Itoa(square), 0, 0, 54, Ink)
	}}
}
