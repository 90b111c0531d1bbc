package art

import (
	"math"
	"slices"
	"strconv"

	"lcr/internal/screen/geom"
)

// Route is a road of tiles, with every tenth numbered. The first square is a runway, and the last a castle.
type Route struct {
	Runway geom.Rect
	// Width is the road's, and Type the size of a number on it.
	Width, Type float64
	Squares     []Square
}

// Square is a stretch of a route: an arc of some length about its middle.
type Square struct {
	Center geom.Point
	// Heading is the direction of flight in the middle, and Bend how far that turns clockwise in each unit.
	Heading, Bend, Length float64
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

// At is the point some way ahead of the square's middle, and some way to the right of the road's.
func (s Square) At(ahead, right float64) geom.Point {
	turn := s.Bend * ahead
	return s.Center.Add(geom.Polar(ahead, s.Heading+turn/2)).Add(geom.Polar(right, s.Heading+turn+math.Pi/2))
}

// Kerb is where a square's number goes when a picture has its middle: at its foot, or at the outside of a bend.
func (r *Route) Kerb(s Square) geom.Point {
	side := math.Cos(s.Heading)
	if math.Abs(side) < 0.6 {
		side = -s.Bend
	}
	return s.At(0, math.Copysign(r.Width/2+2, side))
}

// tile is the square's part of a road of some width, with round corners.
func (s Square) tile(width, corner float64) shape {
	back := geom.Polar(1, -s.Heading)
	end, onwards := geom.Polar(s.Length/2, s.Bend*s.Length/4), geom.Polar(1, s.Bend*s.Length/2)
	bounds := geom.Around(s.Center, 0, 0)
	for i := range 6 {
		bounds = bounds.Union(geom.Around(s.At(s.Length*float64(i/2-1)/2, width*(float64(i%2)-0.5)), 2, 2))
	}
	return shape{bounds, func(at geom.Point) float64 {
		q := at.Sub(s.Center).Turn(back)
		q.X = math.Abs(q.X)
		// This is the distance from the arc's circle, in a form that also holds for a straight line.
		aside := (2*q.Y - s.Bend*q.Dot(q)) / (1 + geom.Pt(s.Bend*q.X, 1-s.Bend*q.Y).Len())
		x, y := q.Sub(end).Dot(onwards)+corner, math.Abs(aside)-width/2+corner
		if x > 0 && y > 0 {
			return geom.Pt(x, y).Len() - corner
		}
		return max(x, y) - corner
	}}
}

// roadEdge is the outline of the road, and roadDepth its thickness.
const roadEdge, roadDepth = Color(0x1c1450ff), 11

// color is the tint of a special square, and else one of the two tones of the land that the square is in.
func (s Square) color(number int) Color {
	if s.Thing != nil {
		return s.Tint
	}
	lands := [...][2]Color{{0x5cc080ff, 0x7ad094ff}, {0xf0ac68ff, 0xf8c484ff}, {0x58bcdcff, 0x7cd0e8ff}, {0xe088c4ff, 0xeca4d4ff}}
	return lands[(number-1)/25%len(lands)][number%2]
}

func (r *Route) paint(p *picture) {
	goal, road := r.Squares[len(r.Squares)-1].Center, r.Squares[1:len(r.Squares)-1]
	// The strongest colours and the darkest lines are left to the road and the planes.
	p.distant(0.14, r.paintLandmarks)
	p.placing(goal, 94).castleIsland()
	r.paintAirfield(p)
	for i := 0; i < len(road); i += 2 {
		from, to := road[i].Center, road[min(i+2, len(road)-1)].Center
		p.blur(stroke(r.Width-14, from.X, from.Y+30, to.X, to.Y+30), roadEdge.Alpha(0.14), 22)
	}
	below := p.from(geom.Pt(0, roadDepth))
	for _, s := range road {
		below.fill(s.tile(r.Width, 4).grown(2.5), roadEdge)
		p.fill(s.tile(r.Width, 4).grown(2.5), roadEdge)
	}
	for i, s := range road {
		below.fill(s.tile(r.Width, 7).grown(-0.6), s.color(i+2).deeper().Mix(roadEdge, 0.42))
	}
	for i, s := range road {
		r.paintTile(p, s, i+2)
	}
	for i, s := range road {
		r.paintMark(p, s, i+2)
	}
	p.from(goal.Shift(0, 2)).goalPad(len(r.Squares))
}

// paintTile paints the top of a tile, with a bevel that is lit from above.
func (r *Route) paintTile(p *picture, s Square, number int) {
	color, top := s.color(number), s.tile(r.Width, 7)
	p.fill(top.grown(0.4), color.deeper().Mix(roadEdge, 0.42))
	p.shade(top.grown(-0.9), color.Mix(White, 0.55), color.deeper())
	p.shade(top.grown(-3.6), color.Mix(White, 0.12), color)
}

// paintMark paints what lies on a tile: its picture, its number, or an arrow.
func (r *Route) paintMark(p *picture, s Square, number int) {
	tenth := number%10 == 0
	switch {
	case s.Thing != nil:
		s.Thing.paint(p.placing(s.Center, min(r.Width-8, s.Length+1)), s.Thing.Key.variant)
		if tenth {
			at := r.Kerb(s)
			tag := box(at.X-16, at.Y-11, 32, 22, 11)
			p.fill(tag.grown(2), roadEdge)
			p.fill(tag, Ivory)
			p.letter(strconv.Itoa(number), at.X, at.Y, 21, roadEdge)
		}
	case tenth:
		p.fill(s.tile(r.Width, 7).grown(-3.6), s.color(number).deeper().Mix(roadEdge, 0.24))
		p.letter(strconv.Itoa(number), s.Center.X, s.Center.Y+2, r.Type, roadEdge)
		p.letter(strconv.Itoa(number), s.Center.X, s.Center.Y, r.Type, White)
	case number%10 == 5:
		arrow := stroke(5, -3, -8, 4, 0, -3, 8).turned(s.Heading)
		p.from(s.Center).fill(arrow, White.Alpha(0.5))
	}
}

// goalPad is the last square: a great gold coin.
func (p *picture) goalPad(number int) {
	top, foot := ellipse(0, 0, 44, 27), ellipse(0, roadDepth-2, 44, 27)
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

// LitTile is the face of a tile that a roll can reach, to be tinted.
func LitTile() Sprite {
	return Sprite{Key{name: "lit tile"}, func(p *picture, _ int) { p.fill(box(-44, -64, 88, 128, 14), White) }}
}

// LitTileRim goes round a tile that a roll can reach. Like LitTile, it is 1.4 times as high as it is wide.
func LitTileRim() Sprite {
	return Sprite{Key{name: "lit tile rim"}, func(p *picture, _ int) {
		p.fill(box(-45, -65, 90, 130, 16).outline(9), Ink)
		p.fill(box(-42.5, -62.5, 85, 125, 14).outline(6.5), White)
	}}
}

// TileRing goes round a tile that has a plane on it, to be tinted. It is 9/7 as high as it is wide.
func TileRing() Sprite {
	return Sprite{Key{name: "tile ring"}, func(p *picture, _ int) {
		ring := box(-39, -53, 78, 106, 18)
		p.fill(ring.outline(19), Ink)
		p.fill(ring.outline(11), White)
	}}
}

// SquareDigit is a digit of a square's number in white, to be tinted.
func SquareDigit(digit int) Sprite {
	return Sprite{Key{"square digit", digit}, func(p *picture, digit int) { p.letter(strconv.Itoa(digit), 0, 0, 100, White) }}
}
