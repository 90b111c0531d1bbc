package art

import (
	"math"
	"slices"
	"strconv"

	"lcr/internal/screen/geom"
)

// Route is a lane of stepping stones, with every tenth numbered. The first square is a runway, and the last a castle.
type Route struct {
	// Sign is the board that the legend is written on.
	Runway, Sign geom.Rect
	// Width is that of the largest stone, and Type the size of a number on it.
	Width, Type float64
	// Squares are all hundred, which the lands share out.
	Squares []Square
}

// Square is a stretch of a route, of some length about its middle.
type Square struct {
	Center geom.Point
	// Heading is the direction of flight in the middle.
	Heading, Length float64
	// Thing is nil, and Tint unused, on a plain square.
	Thing *Sprite
	Tint  Color
}

func (r *Route) equal(other *Route) bool {
	if r == nil || other == nil {
		return r == other
	}
	return r.Runway == other.Runway && r.Sign == other.Sign && r.Width == other.Width && r.Type == other.Type &&
		slices.EqualFunc(r.Squares, other.Squares, Square.equal)
}

func (s Square) equal(other Square) bool {
	if s.Thing != nil && other.Thing != nil && s.Thing.Key == other.Thing.Key {
		s.Thing = other.Thing
	}
	return s == other
}

// Kerb is where a square's number goes when a picture has its middle: at its foot, or beside it in a bend.
func (r *Route) Kerb(s Square) geom.Point {
	if math.Abs(math.Cos(s.Heading)) < 0.6 {
		return s.Center.Shift(0, r.Width/2-2)
	}
	return s.Center.Shift(0, r.Width/2+8)
}

// roadEdge is the darkest colour in the sky.
const roadEdge = Color(0x1c1450ff)

func (r *Route) paint(p *picture) {
	goal, road := r.Squares[len(r.Squares)-1].Center, r.Squares[1:len(r.Squares)-1]
	for _, land := range slices.Backward(lands()) { // A landmark stands before the lane above it.
		foot := r.Squares[land.landmarkAt-1].Center.Shift(0, -r.Width/2)
		land.landmark(p.placing(foot, 56+r.Width))
		r.paintLane(p, land)
	}
	p.placing(goal, 94).castleIsland()
	r.paintAirfield(p)
	sign := box(r.Sign.X, r.Sign.Y, r.Sign.W, r.Sign.H, r.Sign.H/2)
	p.fill(sign.grown(1.5), Lilac.Alpha(0.5))
	p.shade(sign, 0x352a80ff, roadEdge)
	for i, s := range road {
		if s.Thing == nil {
			r.paintStone(p, s, i+2)
		} else {
			r.paintSpecial(p, s)
		}
	}
	for i, s := range road {
		if number := i + 2; s.Thing != nil && number%10 == 0 {
			at := r.Kerb(s)
			p.fill(box(at.X-17, at.Y-11, 34, 22, 11), landOf(number).milestone())
			p.letter(strconv.Itoa(number), at.X, at.Y, 21, Ivory)
		}
	}
	p.from(goal.Shift(0, 2)).goalPad(len(r.Squares))
}

// paintLane paints the long cloud that a land's squares lie on: its shaded belly, its billows, and the sunlit top.
func (r *Route) paintLane(p *picture, l land) {
	belly := l.cloud.Mix(0x6058d0ff, 0.62)
	for layer, puffs := range []struct {
		drop, size, spread float64
		high, low          Color
	}{
		{11, 0.44, 0.3, belly, belly.Mix(roadEdge, 0.18)},
		{3, 0.42, 0.34, l.cloud.Mix(White, 0.55), l.cloud.Mix(belly, 0.5)},
		{1, 0.52, 0, l.cloud, l.cloud},
	} {
		for i := 2 * l.first; i < 2*l.last+2; i++ {
			s, side := r.Squares[i/2-1], float64(2*(i%2)-1)
			along := geom.Polar(side*s.Length/4, s.Heading)
			aside := geom.Polar(side*puffs.spread*r.Width, s.Heading+math.Pi/2)
			at := s.Center.Add(along).Add(aside).Shift(0, puffs.drop)
			radius := r.Width * puffs.size
			if puffs.spread > 0 {
				radius *= 0.95 + 0.4*noise(i, 11+layer)
			}
			p.shade(circle(at.X, at.Y, radius), puffs.high, puffs.low)
		}
	}
}

// pebble paints a thick stone about the origin. It is edged in its own shade, for ink is left to the planes.
func (p *picture) pebble(top shape, color Color) {
	const thick = 6.5
	side := color.deeper().Mix(roadEdge, 0.2)
	body := top.plus(top.placed(0, thick/2, 1), top.placed(0, thick, 1))
	p.blur(top.placed(0, thick+3, 1), roadEdge.Alpha(0.3), 6)
	p.fill(body.grown(1.2), side.Mix(roadEdge, 0.1))
	p.fill(body, side)
	p.shade(top, color.Mix(White, 0.6), color)
	p.shade(top.grown(-2), color.Mix(White, 0.16), color)
}

// paintStone paints a plain square in the colour of its land. Every tenth is numbered, and some point the way.
func (r *Route) paintStone(p *picture, s Square, number int) {
	land := landOf(number)
	color, reach := land.stone, 0.41*r.Width
	if number%10 == 0 {
		color, reach = land.milestone(), 0.49*r.Width
	}
	p = p.from(s.Center.Shift(0, -1))
	p.pebble(box(-reach, -0.8*reach, 2*reach, 1.6*reach, 0.72*reach), color)
	switch number % 10 {
	case 0:
		p.letter(strconv.Itoa(number), 0, 0, r.Type, White)
	case 5:
		p.fill(stroke(4.4, -3, -6, 3.5, 0, -3, 6).turned(s.Heading), White)
	default:
		p.fill(ellipse(0, 0, 0.3*reach, 0.13*reach).turned(-0.4).placed(-0.36*reach, -0.38*reach, 1), White.Alpha(0.4))
	}
}

// paintSpecial paints a square's picture on a thick coin.
func (r *Route) paintSpecial(p *picture, s Square) {
	p = p.from(s.Center)
	p.pebble(circle(0, 0, 0.47*r.Width), s.Tint.Mix(White, 0.25))
	s.Thing.paint(p.placing(geom.Point{}, 0.78*r.Width), s.Thing.Key.variant)
}

// goalPad is the last square: a great gold coin.
func (p *picture) goalPad(number int) {
	top, foot := ellipse(0, 0, 44, 27), ellipse(0, 9, 44, 27)
	p.fill(top.plus(foot).grown(2.5), roadEdge)
	p.fill(foot, Amber.Mix(GoldDark, 0.4))
	p.shade(top, White, GoldDark)
	p.shade(top.grown(-4), Gold.Mix(White, 0.4), Gold)
	p.letter(strconv.Itoa(number), 0, 1.5, 36, White)
	p.letter(strconv.Itoa(number), 0, 0, 36, WoodDark)
}

// deeper is a richer, darker shade of the same hue.
func (c Color) deeper() Color {
	r, g, b, _ := c.Channels()
	channel := func(v float64) Color { return Color(242 * v * (0.35 + 0.65*v)) }
	return channel(r)<<24 | channel(g)<<16 | channel(b)<<8 | c&0xff
}

// LitStone is a square that matters now, to be tinted.
func LitStone() Sprite {
	return Sprite{Key{name: "lit stone"}, func(p *picture, _ int) {
		top := ellipse(0, 0, 45, 37)
		p.fill(top.plus(top.placed(0, 9, 1)).grown(4), roadEdge)
		p.fill(top.placed(0, 9, 1), 0x9c94b4ff)
		p.shade(top, White, 0xe8e4f0ff)
	}}
}

// StoneRing goes round a square, to be tinted.
func StoneRing() Sprite {
	return Sprite{Key{name: "stone ring"}, func(p *picture, _ int) { p.fill(circle(0, 0, 44).outline(10), White) }}
}

// SquarePointer points to the right, from a plane to its square. It is to be tinted.
func SquarePointer() Sprite {
	return Sprite{Key{name: "square pointer"}, func(p *picture, _ int) {
		tip := polygon(-24, -30, 26, 0, -24, 30).grown(6)
		p.fill(tip.grown(10), Ink)
		p.fill(tip, White)
	}}
}

// SquareDigit is a digit of a square's number in white, to be tinted.
func SquareDigit(digit int) Sprite {
	return Sprite{Key{"square digit", digit}, func(p *picture, digit int) { p.letter(strconv.Itoa(digit), 0, 0, 100, White) }}
}
