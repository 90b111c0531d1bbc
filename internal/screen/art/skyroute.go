package art

import (
	"slices"
	"strconv"

	"lcr/internal/screen/geom"
)

// Route is a trail of stepping stones, with every tenth numbered. The first square is a runway, and the last a castle.
type Route struct {
	Runway geom.Rect
	// Width is a stone's, and Type the size of its number.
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

func (r *Route) paint(p *picture) {
	goal := r.Squares[len(r.Squares)-1].Center()
	// The strongest colours and the darkest lines are left to the planes.
	p.distant(0.14, r.paintLands)
	p.distant(0.08, r.paintAirfield)
	p.placing(goal, 76).castleIsland()
	stones := r.Squares[1 : len(r.Squares)-1]
	for i, s := range slices.Backward(stones) { // The lower ones are nearer.
		r.paintSquare(p.placing(s.Center(), r.Width), s, i+2)
	}
	pad := p.placing(goal, 60)
	pad.stone(Gold, Ink)
	pad.letter(strconv.Itoa(len(r.Squares)), 0, -3, 44, Ink)
}

func (r *Route) paintSquare(p *picture, s Square, number int) {
	const plain, rim Color = 0xdceaffff, 0x5a6cbcff
	size, tenth := 100*r.Type/r.Width, number%10 == 0
	switch {
	case s.Thing != nil:
		p.placing(geom.Point{}, 104).stone(s.Tint.Mix(White, 0.3), Ink)
		p.fill(ellipse(0, 12, 32, 13), Ink.Alpha(0.2))
		s.Thing.paint(p.placing(geom.Pt(0, -16), 80), s.Thing.Key.variant)
		if tenth {
			p.fill(box(-0.75*size, 20, 1.5*size, size, size/2).grown(4), rim)
			p.fill(box(-0.75*size, 20, 1.5*size, size, size/2), White)
			p.letter(strconv.Itoa(number), 0, 20+size/2, 0.9*size, navy)
		}
	case tenth:
		p.placing(geom.Point{}, 94).stone(White, navy)
		p.letter(strconv.Itoa(number), 0, -4, size, navy)
	default:
		p.placing(geom.Point{}, 70).stone(plain, rim)
	}
}

// stone is a thick disc, seen from a little above.
func (p *picture) stone(color, edge Color) {
	top, foot := ellipse(0, -4, 45, 35), ellipse(0, 8, 45, 35)
	p.fill(top.plus(foot).grown(4.5), edge)
	p.fill(foot, color.Mix(edge, 0.5))
	p.fill(top, color.Mix(White, 0.6))
	p.shade(ellipse(0, -2, 42, 32), color.Mix(White, 0.22), color)
}

// Stone is a stepping stone in white, to be tinted.
func Stone() Sprite {
	return Sprite{Key{name: "stone"}, func(p *picture, _ int) { p.stone(White, Ink) }}
}

// SquareDigit is a digit of a square's number in white, to be tinted.
func SquareDigit(digit int) Sprite {
	return Sprite{Key{"square digit", digit}, func(p *picture, digit int) { p.letter(strconv.Itoa(digit), 0, 0, 100, White) }}
}
