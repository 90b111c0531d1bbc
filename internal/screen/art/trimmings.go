package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// CornerCap is the brass on a corner of a panel's frame. The corners count clockwise from the top left.
func CornerCap(corner int) Sprite {
	return Sprite{Key{"corner-cap", corner}, func(p *picture, corner int) {
		angle := float64(corner) * math.Pi / 2
		band := box(-31, -31, 200, 200, 34).outline(29).within(box(-60, -60, 90, 90, 0))
		brass := band.plus(circle(-31, 30, 14.5), circle(30, -31, 14.5)).turned(angle)
		brass.bounds = geom.R(-46, -46, 92, 92)
		p.fill(brass.grown(4), Ink)
		p.shade(brass, Gold.Mix(White, 0.45), GoldDark)
		p.fill(brass.minus(brass.placed(0, -4, 1)), Amber.Alpha(0.55))
		for _, rivet := range []geom.Point{{X: -31, Y: 29}, {X: -21, Y: -21}, {X: 29, Y: -31}} {
			at := rivet.Turn(geom.Polar(1, angle))
			p.fill(circle(at.X, at.Y, 6), Amber)
			p.fill(circle(at.X-0.8, at.Y-1.2, 3.6), Ivory)
		}
	}}
}

// RibbonTail is the forked end of a title's ribbon, on a side: -1 for the left, and 1 for the right.
func RibbonTail(side int) Sprite {
	return Sprite{Key{"ribbon-tail", side}, func(p *picture, side int) {
		x := float64(side)
		tail := polygon(-44*x, -28, 43*x, -28, 22*x, 1, 43*x, 30, -44*x, 30).grown(1)
		p.fill(tail.grown(3.4), Ink)
		p.shade(tail, Berry.Mix(Ink, 0.12), Berry.Mix(Ink, 0.36))
		p.fill(stroke(2.4, 0, -21, 29*x, -21).plus(stroke(2.4, -4*x, 23, 29*x, 23)), Gold.Alpha(0.8))
		fold := polygon(-44*x, 31, -44*x, 10, -4*x, 14)
		p.fill(fold.grown(2), Ink)
		p.fill(fold.grown(-1), Berry.Mix(Ink, 0.62))
	}}
}

// Sunburst is white rays that fade before the edges of their square.
func Sunburst() Sprite {
	return Sprite{Key{name: "sunburst"}, func(p *picture, _ int) {
		const rays = 14
		p.cover(box(-50, -50, 100, 100, 0), func(at geom.Point) Color {
			beam := unit(0.5 + math.Sin(rays*at.Angle())*at.Len()/rays*p.scale/1.5)
			fromEdge := -boxDistance(geom.R(-49, -49, 98, 98), 12, at)
			return White.Alpha(beam * smooth(unit(fromEdge/14)) * unit(at.Len()/22))
		})
	}}
}

// SpeechTail points left from the edge of an ivory card, which is at 0.8 of its width.
func SpeechTail() Sprite {
	return Sprite{Key{name: "speech-tail"}, func(p *picture, _ int) {
		tail := polygon(-40, 16, 50, -34, 50, 30).grown(1)
		p.fill(tail.grown(6).within(box(-60, -60, 95, 120, 0)), Ink)
		p.fill(tail, Ivory)
	}}
}

// Drum is a circus pedestal, half as high as it is wide. Whoever stands on it has their feet at a fifth of its height.
func Drum() Sprite {
	return Sprite{Key{name: "drum"}, func(p *picture, _ int) {
		side := ellipse(0, 13, 47, 10).plus(box(-47, -13, 94, 26, 0))
		p.fill(side.grown(1.6), Ink)
		p.shade(side, Berry, Berry.Mix(Ink, 0.35))
		for _, x := range []float64{-36, -19, 0, 19, 36} {
			p.fill(star(0, 5.4, 2.5, 5).placed(x, 8.5-x*x/330, 1-math.Abs(x)/150), Ivory)
		}
		p.fill(side.minus(side.placed(0, -4, 1)), GoldDark)
		top := ellipse(0, -13, 47, 10)
		p.fill(top.placed(0, 3, 1), GoldDark)
		p.fill(top.grown(1.4), Ink)
		p.shade(top, Gold, Gold.Mix(White, 0.5))
	}}
}

// Moon is a golden crescent in its own light.
func Moon() Sprite {
	return Sprite{Key{name: "moon"}, func(p *picture, _ int) {
		crescent := circle(0, 0, 33).minus(circle(-17, -11, 29))
		p.blur(crescent.grown(4), Lamp.Alpha(0.4), 22)
		p.fill(crescent.grown(3), Ink)
		p.shade(crescent, Ivory, Gold)
	}}
}
