package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// scenery paints a part of a landmark: lit from above, and edged in its own shade.
func (p *picture) scenery(s shape, color Color) {
	p.fill(s.grown(1.8), color.deeper().Mix(roadEdge, 0.55))
	p.shade(s, color.Mix(White, 0.22), color.Mix(Plum, 0.14))
}

// castleIsland is the goal. It is painted in units, about the last square.
func (p *picture) castleIsland() {
	const wall, roof Color = 0xfff0dcff, 0xf0507aff
	p = p.from(geom.Pt(-6, 0))
	p.castleGrounds()
	keep := p.from(geom.Pt(0, -26))
	tower := func(x, width, height float64) {
		peak := -height - 1.1*width
		keep.fill(stroke(2, x, peak, x, peak-14), Ivory)
		keep.fill(polygon(x, peak-16, x+17, peak-11, x, peak-5), Gold)
		keep.scenery(box(x-width/2, -height, width, height+4, 3), wall)
		keep.fill(box(x+0.2*width, -height, 0.3*width, height+4, 0), Purple.Alpha(0.16))
		keep.scenery(polygon(x-0.62*width, -height, x, peak, x+0.62*width, -height).grown(1.5), roof)
		keep.fill(polygon(x-0.5*width, -height, x, peak+2, x-0.2*width, -height), White.Alpha(0.3))
		keep.scenery(box(x-0.64*width, -height-1, 1.28*width, 3.5, 1.7), Gold)
		keep.scenery(box(x-3.5, 11-height, 7, 13, 3.5), GoldDark)
	}
	tower(-40, 26, 64)
	tower(40, 26, 64)
	tower(0, 42, 76)
	battlements := box(-66, -38, 132, 40, 2)
	for i := range 6 {
		battlements = battlements.plus(box(-50+18*float64(i), -45, 10, 10, 1))
	}
	keep.scenery(battlements, wall)
	for _, side := range []float64{-1, 1} {
		keep.scenery(polygon(-7, 0, 7, 0, 7, 22, 0, 17, -7, 22).placed(40*side, -31, 1), Azure)
		tower(74*side, 30, 46)
		p.placing(geom.Pt(96*side, 0), 30).tree()
	}
	gate := box(-19, -34, 38, 70, 19).within(box(-22, -44, 44, 46, 0))
	keep.fill(gate.grown(3), Amber)
	keep.shade(gate, Gold, White)
	Trophy().paint(keep.placing(geom.Pt(0, -56), 34), 0)
}

// castleGrounds is the island under the castle, with a carpet to its gate.
func (p *picture) castleGrounds() {
	meadow := lands()[0]
	for i, crag := range [][3]float64{{-58, 22, 116}, {58, 24, 116}, {0, 32, 130}} {
		p.placing(geom.Pt(crag[0], crag[1]), crag[2]).crag(meadow, [...]int{2, 2, 0}[i])
	}
	lawn := ellipse(0, -12, 116, 32)
	skirt := lawn
	for i := range 15 {
		x := 15 * float64(i-7)
		skirt = skirt.plus(circle(x, -13+32*math.Sqrt(1-square(x/116))+3*noise(i, 1), 9))
	}
	p.fill(skirt.grown(2), Ink)
	p.fill(skirt, meadow.turf.deeper().Mix(Purple, 0.12))
	p.shade(lawn, meadow.turf.Mix(White, 0.45), meadow.turf)
	p.fill(ellipse(0, -23, 98, 9), FeltLight.Alpha(0.35))
	carpet := polygon(-17, -24, 17, -24, 30, 22, -30, 22)
	p.fill(carpet.grown(2.5).within(lawn), Gold)
	p.shade(carpet.within(lawn), Berry.deeper(), Berry.Mix(White, 0.15))
}

func (p *picture) tree() {
	p.scenery(box(-6, 14, 12, 30, 3), WoodLight)
	p.scenery(circle(0, -18, 25).plus(circle(-19, 4, 20), circle(19, 4, 20)), 0x3fb060ff)
	p.fill(circle(-9, -24, 9), White.Alpha(0.25))
}

func (p *picture) fir() {
	p.scenery(polygon(-30, 40, 0, -12, 30, 40).plus(polygon(-22, 6, 0, -44, 22, 6)).grown(2), 0x2a9080ff)
	p.fill(polygon(-10, -20, 0, -44, 10, -20).grown(2), White)
}

func (p *picture) windmill() {
	p.scenery(polygon(-19, 44, -12, -8, 12, -8, 19, 44).grown(1), Cream)
	p.scenery(polygon(-16, -8, 0, -28, 16, -8).grown(2), Berry)
	p.fill(box(-6, 27, 12, 18, 5), WoodDark)
	sails := p.from(geom.Pt(0, -8))
	for i := range 4 {
		angle := 0.6 + float64(i)*math.Pi/2
		sails.scenery(box(10, -2, 32, 13, 1).turned(angle), White)
		sails.fill(stroke(3.5, 0, -1, 43, -1).turned(angle), WoodDark)
	}
	sails.scenery(circle(0, 0, 4), Gold)
}

func (p *picture) pyramid() {
	p.scenery(polygon(-52, 44, 0, -26, 52, 44).grown(1), 0xffcc70ff)
	for y := -14.0; y < 44; y += 10 {
		p.fill(box(-52, y, 104, 1, 0).within(polygon(-52, 44, 0, -26, 52, 44)), WoodDark.Alpha(0.3))
	}
	p.fill(polygon(0, -26, -52, 44, -14, 44), Berry.Mix(Amber, 0.6).Alpha(0.5))
}

func (p *picture) palm() {
	for i := range 6 {
		up := float64(i)
		p.scenery(polygon(-4, 5, 4, 5, 5.5, -5, -5.5, -5).turned(0.06*up).placed(0.4*up*up-8, 39-10*up, 1), WoodLight)
	}
	crown := p.from(geom.Pt(3, -19))
	frond := circle(19, 10, 22).minus(circle(17, 27, 28))
	for _, angle := range []float64{-0.8, 0.5, -0.1} {
		crown.scenery(frond.turned(angle), 0x30b058ff)
		crown.scenery(circle(-19, 10, 22).minus(circle(-17, 27, 28)).turned(-angle), 0x30b058ff)
	}
	crown.scenery(circle(-4, 4, 4.5).plus(circle(4, 5, 4.5)), WoodDark)
}

func (p *picture) balloon(color Color) {
	p.fill(stroke(2.5, -16, 16, -7, 40, 7, 40, 16, 16), Cream)
	p.scenery(box(-9, 36, 18, 13, 3), WoodLight)
	bag := circle(0, -18, 32).plus(polygon(-25, 2, 25, 2, 9, 24, -9, 24))
	p.scenery(bag, color)
	p.fill(ellipse(0, -13, 20, 38).minus(ellipse(0, -13, 7, 38)).within(bag), Ivory)
}

func (p *picture) peak() {
	rock := polygon(-52, 44, 0, -30, 52, 44).grown(2)
	p.scenery(rock, 0x98a4f0ff)
	p.fill(polygon(-30, -40, 30, -40, 26, 4, 12, -2, 2, 9, -9, -2, -26, 6).within(rock), White)
	p.fill(polygon(0, -30, 52, 44, 16, 44), Purple.Alpha(0.2))
}

func (p *picture) snowman() {
	p.scenery(circle(0, 20, 25).plus(circle(0, -14, 18)), White)
	p.scenery(stroke(6, -15, 0, 0, 4, 15, 0, 19, 15), Berry)
	p.scenery(box(-11, -46, 22, 17, 2).plus(box(-18, -32, 36, 4, 2)), Berry)
	p.fill(circle(-7, -18, 2.8).plus(circle(6, -18, 2.8), circle(0, 17, 2.6), circle(0, 28, 2.6)), roadEdge)
	p.fill(polygon(1, -14, -16, -9, 1, -7), Amber)
}

func (p *picture) lollipop(color Color) {
	p.scenery(box(-3, 0, 6, 44, 3), White)
	p = p.from(geom.Pt(0, -18))
	p.scenery(circle(0, 0, 27), color)
	p.fill(circle(13, 0, 15).minus(circle(14, 7, 15)).around(4).within(circle(0, 0, 27)), Ivory)
}

func (p *picture) cupcake() {
	p.scenery(polygon(-32, 12, 32, 12, 24, 43, -24, 43).grown(1), Gold)
	for _, x := range []float64{-18, -6, 6, 18} {
		p.fill(stroke(3, x, 16, 0.8*x, 42), Amber.Alpha(0.6))
	}
	p.scenery(box(-38, -4, 76, 22, 11), 0xff80b8ff)
	p.scenery(box(-28, -18, 56, 19, 9.5), Ivory)
	p.scenery(box(-17, -29, 34, 15, 7.5), 0xff80b8ff)
	p.scenery(circle(0, -35, 8), Berry)
	for i, color := range []Color{Ivory, Gold, Sky, Ivory, Gold} {
		p.fill(stroke(3, -2, 0, 2, 0).turned(float64(i)).placed(13*float64(i-2), 8, 1), color)
	}
}

func (p *picture) hangar() {
	p.scenery(polygon(-42, 30, -42, -2, 0, -18, 42, -2, 42, 30), Cream)
	p.scenery(stroke(9, -46, -1, 0, -19, 46, -1), Berry)
	p.shade(box(-27, 4, 54, 26, 2), roadEdge, Purple)
	p.fill(star(0, 6, 2.8, 5).placed(0, -5, 1), GoldDark)
}

func (p *picture) controlTower() {
	p.scenery(polygon(-13, 44, -9, -10, 9, -10, 13, 44), Cream)
	p.fill(box(-11, 8, 22, 12, 0), Berry)
	p.scenery(polygon(-22, -30, 22, -30, 16, -8, -16, -8).grown(1), Sky)
	p.scenery(box(-26, -38, 52, 9, 4), Berry)
	p.scenery(circle(0, -43, 4), Gold)
}

func (p *picture) windsock() {
	p.scenery(box(-22, -36, 4, 80, 2), Cream)
	sock := polygon(-18, -36, 36, -22, 36, -12, -18, -10).grown(1)
	p.scenery(sock, Ivory)
	p.fill(box(-20, -40, 14, 40, 0).plus(box(6, -40, 11, 40, 0), box(28, -40, 12, 40, 0)).within(sock), Berry)
}
