package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// Landmark is one of the two sights that stand on the isles of a square's land, with its foot at the foot of the sprite.
func Landmark(square, nth int) Sprite {
	return Sprite{Key{"landmark", 2*landIndex(square) + nth&1}, func(p *picture, variant int) { lands()[variant/2].landmarks[variant%2](p) }}
}

func (p *picture) cottage() {
	p.scenery(box(14, -36, 11, 30, 2), Amber)
	p.scenery(box(-30, 0, 60, 44, 3), Cream)
	p.scenery(polygon(-38, 4, -4, -34, 4, -34, 38, 4).grown(3), Berry)
	p.scenery(circle(0, -10, 6), Gold)
	p.scenery(box(-20, 18, 16, 26, 5), WoodLight)
	p.scenery(box(7, 17, 15, 14, 2), Sky)
}

func (p *picture) tent() {
	p.scenery(stroke(2, 0, -20, 0, -44).plus(polygon(0, -45, 18, -39, 0, -33)), Berry)
	cloth := polygon(-40, 43, -33, 6, 0, -24, 33, 6, 40, 43).grown(1)
	p.scenery(cloth, Ivory)
	for _, x := range []float64{-46, -8, 30} {
		p.fill(polygon(0, -26, x, 44, x+16, 44).within(cloth), 0x20a8b0ff)
	}
	p.scenery(polygon(-13, 43, 0, 10, 13, 43), roadEdge)
}

func (p *picture) igloo() {
	dome := circle(0, 36, 43).above(44)
	p.scenery(dome, White)
	for row, y := range []float64{6, 19, 32} {
		p.fill(box(-50, y, 100, 1.4, 0).within(dome), Azure)
		for x := 9*float64(row%2) - 36; x < 40; x += 18 {
			p.fill(box(x, y, 1.4, 13, 0).within(dome), Azure)
		}
	}
	p.scenery(box(-4, 14, 36, 60, 18).above(44), White)
	p.shade(box(3, 21, 22, 60, 11).above(44), Amber, Gold)
}

func (p *picture) toadstool() {
	p.scenery(polygon(-14, 0, 14, 0, 18, 40, -18, 40).grown(4), Cream)
	p.scenery(box(-7, 22, 14, 22, 5), WoodLight)
	top := ellipse(0, 4, 40, 42).above(4).grown(4)
	p.scenery(top, 0x30c0b0ff)
	p.fill(circle(-22, -12, 8).plus(circle(4, -28, 7), circle(26, -8, 9), circle(0, -4, 4)).within(top), Ivory)
}

// BridgeDeck is how far down a Bridge the ends of its deck are, as a share of its height.
const BridgeDeck = 0.6

// Bridge is made of rope and planks. It is square.
func Bridge() Sprite {
	return Sprite{Key{name: "bridge"}, func(p *picture, _ int) {
		const deck = 100*BridgeDeck - 50
		sag := func(x float64) float64 { return 11 * (1 - square(x/44)) }
		var rope []float64
		for x := -42.0; x <= 42; x += 14 {
			rope = append(rope, x, sag(x)-24)
			p.fill(stroke(2.4, x, sag(x)-24, x, deck+sag(x)), Ink)
		}
		p.planePart(stroke(3, rope...), Cream)
		for _, x := range []float64{-42, 42} {
			p.planePart(box(x-3.5, -32, 7, 38, 3), WoodLight)
		}
		for x := -39.0; x < 40; x += 13 {
			p.planePart(box(x-5, deck+sag(x)-8, 10, 19, 2), 0xe8a860ff)
		}
	}}
}

// RouteMapGround is how far down a RouteMap its path runs, as a share of its height.
const RouteMapGround = 0.66

// RouteMap is the whole route in miniature, land after land. It may be any length.
func RouteMap() Sprite {
	return Sprite{Key{name: "route map"}, func(p *picture, _ int) {
		const height = 80
		width := height * float64(p.pixels.Rect.Dx()) / float64(p.pixels.Rect.Dy())
		p = p.placing(geom.Pt(-50, (RouteMapGround-0.5)*100*height/width), 100*100/width)
		length := (width - 8) / float64(len(lands()))
		for i, land := range lands() {
			p.from(geom.Pt(4+length*float64(i), 0)).miniature(land, length)
		}
		for x := 16.0; x < width-12; x += 14 {
			p.fill(box(x, 1.6*math.Sin(x/22)-1, 7, 3, 1.5), WoodDark.Alpha(0.7))
		}
	}}
}

// miniature paints a land of some length, from the origin to the right.
func (p *picture) miniature(l land, length float64) {
	sights := math.Round(length / 112)
	for i := range int(sights) {
		x := length * (float64(i) + 0.5) / sights
		l.vistas[i%2](p.placing(geom.Pt(x-14, -7), 33))
		l.landmarks[i%2](p.standing(x+34, -5, 32))
	}
	crags := math.Round(length / 30)
	for i := range int(crags) {
		x := length * (float64(i) + 0.5) / crags
		p.planePart(polygon(x-14, 4, x+14, 4, x+7, 14, x, 15+7*noise(i, l.last), x-8, 13).grown(1), l.rock)
	}
	p.planePart(box(0, -8, length, 17, 8), l.turf)
}
