package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// scenery paints a part of a landmark: lit from above, and outlined.
func (p *picture) scenery(s shape, color Color) {
	const edge = 3.2
	p.fill(s.grown(edge), Ink)
	p.shade(s, color.Mix(White, 0.22), color.Mix(Plum, 0.14))
}

// castleIsland is the goal. It is painted in units, about the last square.
func (p *picture) castleIsland() {
	const wall, roof, rock Color = 0xfff0dcff, 0xf0507aff, 0xa06cc0ff
	p.crags([]crag{
		{geom.Pt(-76, 14), 30, 36}, {geom.Pt(54, 14), 32, 38}, {geom.Pt(-46, 20), 34, 54}, {geom.Pt(22, 20), 34, 50},
		{geom.Pt(-12, 20), 34, 70},
	}, rock)
	p.fill(ellipse(-10, 2, 104, 35).grown(landLine), Ink)
	p.fill(ellipse(-10, 2, 104, 35), FeltLight)
	p.shade(ellipse(-10, -2, 102, 31), 0xc8f088ff, grass)
	keep := p.from(geom.Pt(-10, -20))
	tower := func(x, width, height float64) {
		peak := -height - 1.05*width
		keep.fill(stroke(2, x, peak, x, peak-15), Ivory)
		keep.fill(polygon(x, peak-17, x+17, peak-12, x, peak-6), Gold)
		keep.scenery(box(x-width/2, -height, width, height, 3), wall)
		keep.fill(box(x+0.2*width, -height, 0.3*width, height, 0), Purple.Alpha(0.14))
		keep.scenery(polygon(x-0.62*width, -height, x, peak, x+0.62*width, -height).grown(1.5), roof)
		keep.fill(box(x-4, 9-height, 8, 14, 4), Purple)
	}
	tower(-36, 24, 64)
	tower(36, 24, 64)
	tower(0, 36, 80)
	battlements := box(-62, -36, 124, 38, 2)
	for i := range 6 {
		battlements = battlements.plus(box(-50+18*float64(i), -43, 10, 10, 1))
	}
	keep.scenery(battlements, wall)
	tower(-68, 28, 42)
	tower(68, 28, 42)
	gate := box(-17, -30, 34, 60, 17).within(box(-20, -40, 40, 42, 0))
	keep.fill(gate.grown(2.5), Amber)
	keep.shade(gate, Gold, White)
	Trophy().paint(keep.placing(geom.Pt(0, -56), 34), 0)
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

func (p *picture) peaks() {
	for _, m := range [][3]float64{{-30, -14, 34}, {34, -6, 30}, {2, -40, 44}} {
		x, top, reach := m[0], m[1], m[2]
		peak := polygon(x-reach, 30, x, top, x+reach, 30).grown(2)
		p.scenery(peak, 0x9aa0e4ff)
		snow := polygon(-30, -8, 30, -8, 22, 28, 9, 19, 1, 29, -7, 19, -22, 28).placed(x, top, reach/44)
		p.fill(snow.within(peak), White)
		p.fill(polygon(x, top, x+reach, 30, x+8, 30).grown(1), Purple.Alpha(0.2))
	}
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
