package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// roadEdge is the darkest colour in the sky.
const roadEdge = Color(0x1c1450ff)

// IsleTop is how far the ground of an Isle is above its middle, as a share of its size.
const IsleTop = 0.27

// Isle is a square of the route: a floating island of its land. Neighbours differ in shape.
func Isle(square int) Sprite {
	const shapes = 4
	return Sprite{Key{"isle", shapes*landIndex(square) + square%shapes}, func(p *picture, variant int) {
		land, ground := lands()[variant/shapes], p.from(geom.Pt(0, -100*IsleTop))
		p.crag(land, variant%shapes)
		p.turf(land.turf, variant)
		if variant%shapes == 1 {
			ground.waterfall(land.fall)
		} else {
			land.trim(ground, [shapes]float64{-1, 0, 1, -1}[variant%shapes])
		}
	}}
}

// waterfall pours from a pool, over the edge of an isle, and breaks into drops.
func (p *picture) waterfall(color Color) {
	water := ellipse(8, -1, 24, 6.5).plus(stroke(13, 24, 1, 32, 9, 34, 20, 34, 42), stroke(4.4, 29.7, 40, 29.7, 52), stroke(4.4, 34, 40, 34, 60)).
		plus(stroke(4.4, 38.3, 40, 38.3, 48), circle(29, 62, 2), circle(35, 70, 2.4), circle(40, 57, 1.8))
	p.fill(water.grown(1.2), color.deeper().Mix(roadEdge, 0.6))
	p.shade(water, color, color.Mix(White, 0.7))
	p.fill(stroke(1.8, 0, -2, 14, -2).plus(stroke(1.8, 31, 14, 31, 28), stroke(1.8, 37, 22, 37, 40)), White)
}

// crag paints the rock under an isle, in layers, and lit from the right.
func (p *picture) crag(l land, form int) {
	rock := [...]shape{
		polygon(-41, -24, 41, -24, 36, 2, 26, 16, 17, 22, 6, 44, -2, 41, -11, 27, -23, 21, -36, 0).grown(3),
		polygon(-36, -22, 36, -22, 35, 2, 25, 20, 8, 27, -14, 26, -30, 14, -37, -4).grown(7),
		polygon(-42, -24, 42, -24, 40, 0, 31, 27, 21, 20, 8, 33, -3, 27, -17, 44, -27, 19, -39, 4).grown(3),
		polygon(-38, -24, 38, -24, 25, -4, 22, 20, 12, 26, 10, 44, -8, 42, -13, 28, -22, 22, -25, -4).grown(3),
	}[form]
	p.fill(rock.grown(1.7), Ink)
	p.shade(rock, l.rock, l.rock.deeper().Mix(roadEdge, 0.35))
	for _, y := range []float64{-12, 8} {
		p.fill(ellipse(0, y, 60, 20).minus(ellipse(0, y-6, 62, 20)).within(rock), l.seam.Alpha(0.4))
	}
	p.fill(polygon(-50, -24, -26, -24, -24, 4, -15, 24, -8, 50, -50, 50).within(rock), roadEdge.Alpha(0.24))
	p.fill(rock.minus(rock.placed(-4.5, -1, 1)), Lamp.Alpha(0.45))
	p.fill(ellipse(0, -17, 50, 17).within(rock), roadEdge.Alpha(0.3))
}

// turf paints the ground of an isle, which drips over its edge.
func (p *picture) turf(color Color, luck int) {
	const level = -100 * IsleTop
	top := ellipse(0, level, 47, 14)
	skirt := top.plus(top.placed(0, 3, 1))
	for i := range 7 {
		x := 12.6 * float64(i-3)
		skirt = skirt.plus(circle(x, level+14*math.Sqrt(1-square(x/47))+3.5*noise(i, luck), 6.6))
	}
	p.fill(skirt.grown(1.7), Ink)
	p.fill(skirt, color.deeper().Mix(Purple, 0.12))
	p.shade(top, color.Mix(White, 0.45), color)
	p.blur(ellipse(8, level-3, 24, 5), White.Alpha(0.3), 6)
}

// The trims of an isle stand about the middle of its ground, most of them on one side.

func (p *picture) flowers(side float64) {
	p.scenery(circle(33*side, -8, 7).plus(circle(25*side, -10, 5.5), circle(39*side, -4, 4.5)), 0x3fb060ff)
	for i, at := range [][2]float64{{-33, 2}, {-24, 7}, {29, 6}} {
		flower := p.from(geom.Pt(at[0]*side, at[1]))
		flower.fill(circle(0, -2, 1.6).around(5), [...]Color{White, Rose, White}[i])
		flower.fill(circle(0, 0, 1.3), GoldDark)
	}
}

func (p *picture) cactus(side float64) {
	x := 34 * side
	p.scenery(stroke(5, x, -2, x, -18).plus(stroke(3, x-6, -14, x-6, -8, x+6, -7, x+6, -11)), 0x3fb060ff)
	p.fill(ellipse(-30*side, 3, 4, 2).plus(ellipse(-22*side, 7, 2.4, 1.3)), WoodLight)
}

func (p *picture) sapling(side float64) {
	p.standing(34*side, -1, 23).fir()
	p.fill(ellipse(-28*side, 3, 7, 2).plus(ellipse(-16*side, 8, 4, 1.3)), Sky)
}

func (p *picture) sprinkles(side float64) {
	p.scenery(circle(34*side, -6, 5.5), Berry)
	for i := range 9 {
		at := geom.Polar(1, 0.7*float64(i))
		p.fill(stroke(1.8, -1.6, 0, 1.6, 0).turned(float64(2*i)).placed(33*at.X, 1+8*at.Y, 1), [...]Color{White, Gold, Azure}[i%3])
	}
}

// Airfield is the first square: a long island with a runway. It is 0.7 as high as it is wide, and its ground is through its middle.
func Airfield() Sprite {
	return Sprite{Key{name: "airfield isle"}, func(p *picture, _ int) {
		const tarmac Color = 0x5858a4ff
		meadow := lands()[0]
		for i, x := range []float64{-36, 12, -13, 35} {
			p.placing(geom.Pt(x, 9+2*float64(i/2)), 29).crag(meadow, i%3)
		}
		p = p.placing(geom.Point{}, 25)
		ground := box(-198, -26, 396, 52, 26)
		p.fill(ground.plus(ground.placed(0, 9, 1)).grown(2), Ink)
		p.fill(ground.placed(0, 9, 1), meadow.turf.deeper())
		p.shade(ground, meadow.turf.Mix(White, 0.4), meadow.turf)
		p.standing(-70, -18, 112).controlTower()
		p.standing(6, -4, 96).hangar()
		p.standing(184, -14, 56).windsock()
		p.shade(box(-186, -12, 372, 30, 14), tarmac.Mix(roadEdge, 0.3), tarmac)
		for x := -160.0; x < 150; x += 34 {
			p.fill(box(x, 1, 18, 3.4, 1.7), Ivory.Alpha(0.8))
			p.shade(circle(x+9, 21, 2.4), White, Gold)
		}
		for i := range 6 {
			p.fill(box(150+10*float64(i/3), -12+10*float64(i%3), 10, 10, 0), [...]Color{Ivory, Ink}[i%2])
		}
	}}
}

// deeper is a richer, darker shade of the same hue.
func (c Color) deeper() Color {
	r, g, b, _ := c.Channels()
	channel := func(v float64) Color { return Color(242 * v * (0.35 + 0.65*v)) }
	return channel(r)<<24 | channel(g)<<16 | channel(b)<<8 | c&0xff
}

// LandingRing lies on an isle, to be tinted.
func LandingRing() Sprite {
	return Sprite{Key{name: "landing ring"}, func(p *picture, _ int) {
		p.fill(ellipse(0, 0, 44, 13), White.Alpha(0.35))
		p.fill(ellipse(0, 0, 46, 14).minus(ellipse(0, -0.6, 38, 10)), White)
	}}
}

// Beam is a shaft of light that thins away upwards, to be stretched and tinted.
func Beam() Sprite {
	return Sprite{Key{name: "beam"}, func(p *picture, _ int) {
		p.cover(box(-50, -50, 100, 100, 0), func(at geom.Point) Color {
			down := (at.Y + 50) / 100
			return White.Alpha(down * smooth(unit((50-14*down-math.Abs(at.X))/10)))
		})
	}}
}

// SignPointer points down from the edge of a sign. It is to be tinted.
func SignPointer() Sprite {
	return Sprite{Key{name: "sign pointer"}, func(p *picture, _ int) {
		tip := polygon(-32, -24, 0, 26, 32, -24)
		p.fill(tip.grown(13).within(box(-50, -26, 100, 76, 0)), Ink)
		p.fill(tip.plus(box(-32, -36, 64, 13, 0)), 0xe8e8e8ff)
	}}
}

// SquareDigit is a digit of a square's number, white in a dark edge.
func SquareDigit(digit int) Sprite {
	return Sprite{Key{"square digit", digit}, func(p *picture, digit int) {
		p.capital('0'+rune(digit), 0, 2, 88, 7, Ink)
		p.capital('0'+rune(digit), 0, 0, 88, 0, White)
	}}
}
