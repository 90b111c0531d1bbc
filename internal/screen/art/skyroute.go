package art

import (
	"slices"
	"strconv"

	"lcr/internal/screen/geom"
)

// Route is a ribbon of squares, with every tenth numbered. The first is a runway, and the last the finish.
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
	const edge, depth, outline = 2.5, 5.0, 2.5
	const underside, pale, paler Color = 0x3f7fd0ff, 0xb9dbfbff, 0xd3e9fdff
	flown := r.Squares[1 : len(r.Squares)-1]
	for _, s := range flown {
		p.fill(s.ribbon(r.Width+2*(edge+outline)+depth, depth/2), Ink.Mix(underside, 0.2))
	}
	for _, s := range flown {
		p.fill(s.ribbon(r.Width+2*edge, depth), underside)
	}
	for _, s := range flown {
		p.fill(s.ribbon(r.Width+2*edge, 0), White.Mix(paler, 0.3))
	}
	for i, s := range flown {
		color := [...]Color{paler, pale}[i%2]
		if s.Thing != nil {
			color = s.Tint.Mix(White, 0.45)
		}
		p.fill(s.face(r.Width), color)
	}
	r.paintRunway(p)
	for i, s := range flown {
		r.paintSquare(p, s, i+2)
	}
	r.paintFinish(p.placing(r.Squares[len(r.Squares)-1].Center(), 1.7*r.Width))
}

func (r *Route) paintSquare(p *picture, s Square, number int) {
	const navy Color = 0x1d4690ff
	at, tenth := s.Center(), number%10 == 0
	if s.Thing == nil {
		if tenth {
			p.letter(strconv.Itoa(number), at.X, at.Y, r.Type, navy)
		}
		return
	}
	s.Thing.paint(p.placing(at, 0.74*r.Width), s.Thing.Key.variant)
	p.fill(s.face(r.Width), s.Tint.Mix(White, 0.45).Alpha(0.22)) // A haze sets it back behind the planes.
	if tenth {
		above := at.Shift(0, -0.5*r.Width-0.2*r.Type)
		p.fill(box(above.X-0.8*r.Type, above.Y-0.5*r.Type, 1.6*r.Type, r.Type, 0.5*r.Type), White)
		p.letter(strconv.Itoa(number), above.X, above.Y, 0.9*r.Type, navy)
	}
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
	for i := range 4 {
		p.fill(box(way.Right()-36, way.Y+(0.14+0.2*float64(i))*way.H, 26, 0.12*way.H, 1), Ivory)
	}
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

// SquareNumber is a square's number in white, to be tinted.
func SquareNumber(square int) Sprite {
	return Sprite{Key{"square number", square}, func(p *picture, square int) {
		size := 72.0
		if square > 99 {
			size = 54
		}
		p.letter(strconv.Itoa(square), 0, 0, size, White)
	}}
}
