package art

import (
	"math"
	"slices"
	"strconv"

	"lcr/internal/screen/geom"
)

// Route is a lane of stepping stones, with every tenth numbered. The first square is a runway, and the last a castle.
type Route struct {
	Runway geom.Rect
	// Width is that of the largest stone, and Type the size of a number on it.
	Width, Type float64
	Squares     []Square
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
	return r.Runway == other.Runway && r.Width == other.Width && r.Type == other.Type &&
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
	// The strongest colours and the darkest lines are left to the planes.
	p.distant(func(far *picture) {
		r.paintLandmarks(far)
		r.paintLane(far, road)
	})
	p.placing(goal, 94).castleIsland()
	r.paintAirfield(p)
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
			p.fill(box(at.X-17, at.Y-11, 34, 22, 11), airAt(at.Y).Mix(roadEdge, 0.45))
			p.letter(strconv.Itoa(number), at.X, at.Y, 21, Ivory)
		}
	}
	p.from(goal.Shift(0, 2)).goalPad(len(r.Squares))
}

// paintLane paints the long cloud that the squares lie on, with its shadow under it. It grows paler downwards, as the air does.
func (r *Route) paintLane(p *picture, road []Square) {
	for _, layer := range []struct {
		drop      float64
		high, low Color
	}{{8, 0x4c40b4ff, 0x5850ccff}, {0, 0x8484f0ff, 0xa0a8fcff}} {
		color := func(y float64) Color { return layer.high.Mix(layer.low, (y-150)/420) }
		for i := range 3 * len(road) / 2 {
			s := road[2*i/3]
			at := s.Center.Add(geom.Polar(float64(2*i%3-1)*s.Length/3, s.Heading)).Shift(0, 2+layer.drop+8*(noise(i, 5)-0.5))
			puff := circle(at.X, at.Y, r.Width*(0.58+0.18*noise(i, 11)))
			p.shade(puff, color(puff.bounds.Y), color(puff.bounds.Bottom()))
		}
	}
}

// paintStone paints a plain square, in the faint colour of its quarter of the route. Every tenth is numbered, and some point the way.
func (r *Route) paintStone(p *picture, s Square, number int) {
	lands := [...]Color{0xc4f4f4ff, 0xe4dcffff, 0xb8e0ffff, 0xf8c4f8ff}
	air, reach := airAt(s.Center.Y), 0.39*r.Width
	color := air.Mix(lands[(number-1)/25%len(lands)], 0.62+0.12*unit(s.Center.Y/560))
	if number%10 == 0 {
		reach, color = 0.5*r.Width, air.Mix(Panel, 0.35)
	}
	p = p.from(s.Center)
	top := ellipse(0, 0, reach, 0.82*reach)
	p.fill(top.placed(0, 4.5, 1), color.Mix(air, 0.62).Mix(Panel, 0.22))
	p.shade(top, color.Mix(White, 0.16), color)
	switch number % 10 {
	case 0:
		p.letter(strconv.Itoa(number), 0, 0, r.Type, Ivory)
	case 5:
		p.fill(stroke(3.6, -2.5, -5.5, 3, 0, -2.5, 5.5).turned(s.Heading), air.Alpha(0.75))
	}
}

// paintSpecial paints a square's picture on a coin, behind a little haze.
func (r *Route) paintSpecial(p *picture, s Square) {
	air, top := airAt(s.Center.Y), circle(0, 0, r.Width/2)
	p = p.from(s.Center)
	p.fill(top.placed(0, 4, 1), s.Tint.Mix(air, 0.4).Mix(roadEdge, 0.45))
	p.shade(top, s.Tint.Mix(White, 0.55), s.Tint.Mix(White, 0.22))
	s.Thing.paint(p.placing(geom.Point{}, 0.8*r.Width), s.Thing.Key.variant)
	p.fill(top, air.Mix(White, 0.4).Alpha(0.12))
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
		p.fill(top.plus(top.placed(0, 9, 1)).grown(3.5), roadEdge.Alpha(0.8))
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
