package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// These are the things that stand on the special squares, with their feet at the foot of the sprite.

// LiveMine scowls, and its fuse is lit.
func LiveMine() Sprite {
	return Sprite{Key{name: "live mine"}, func(p *picture, _ int) {
		p.fill(stroke(6.5, 0, -20, 3, -34, 14, -39), Ink)
		p.fill(stroke(3.2, 0, -20, 3, -34, 14, -39), Cream)
		Blast().paint(p.placing(geom.Pt(18, -37), 26), 0)
		p = p.from(geom.Pt(0, 11))
		for i := range 8 {
			p.planePart(polygon(-6, -28, 0, -39, 6, -28).grown(1).turned((float64(i)+0.5)*math.Pi/4), 0xff4848ff)
		}
		p.planePart(box(-6, -37, 12, 10, 2), GoldDark)
		ball := circle(0, 0, 31)
		p.fill(ball.grown(2), Ink)
		p.shade(ball, 0x6a7094ff, 0x201c34ff)
		p.fill(ball.minus(circle(-3, -3, 31)), Berry.Alpha(0.6))
		p.blur(ellipse(-11, -21, 9, 4), White.Alpha(0.7), 3)
		for _, side := range []float64{-1, 1} {
			p.fill(circle(12*side, -3, 9.5).minus(polygon(0, -2, 30*side, -16, 0, -26)), Gold.Mix(White, 0.5))
			p.fill(circle(12*side-3, 0, 3.8), Ink)
		}
		grin := ellipse(0, 11, 16, 11).minus(ellipse(0, 5, 22, 7))
		p.fill(grin, White)
		p.fill(stroke(1.3, -12, 11, -8, 20, -4, 12, 0, 22, 4, 12, 8, 20, 12, 11).within(grin), Ink)
	}}
}

// Storm is the cloud that holds a plane for a turn.
func Storm() Sprite {
	return Sprite{Key{name: "storm"}, func(p *picture, _ int) {
		for i, x := range []float64{-30, -18, 22, 33} {
			y := 16 + 13*float64(i%2)
			p.planePart(stroke(3.4, x, y, x-3, y+9), Azure)
		}
		p.planePart(polygon(-4, 4, 13, 4, 6, 20, 15, 20, -6, 46, -1, 27, -10, 27), Gold)
		cloud := circle(-6, -24, 22).plus(circle(-31, -8, 16), circle(18, -20, 17), circle(33, -6, 14), box(-34, -12, 68, 22, 11))
		p.fill(cloud.grown(2), Ink)
		p.shade(cloud, 0x9ca0d8ff, 0x484488ff)
		p.fill(cloud.minus(cloud.placed(-1, 3, 1)), White.Alpha(0.45))
		p = p.from(geom.Pt(0, -14))
		p.fill(circle(0, 0, 18.4), Ivory)
		p.shade(circle(0, 0, 16.8), Blue.Mix(White, 0.15), Blue.Mix(Black, 0.2))
		p.fill(box(-7.6, -8.8, 5.6, 17.6, 1.6).around(2), Ivory)
	}}
}

// Portal is the mouth of a time tunnel.
func Portal() Sprite {
	return Sprite{Key{name: "portal"}, func(p *picture, _ int) {
		mouth := ellipse(-4, 0, 33, 43)
		p.planePart(ellipse(6, 0, 36, 46), Purple)
		p.planePart(mouth.grown(4), 0x40e0d0ff)
		p.fill(mouth.grown(-2), Ink)
		p.cover(mouth.grown(-3.5), func(at geom.Point) Color {
			at = geom.Pt(1.3*(at.X+2), at.Y)
			arm := 0.5 + 1.3*math.Sin(3*at.Angle()+at.Len()*0.24)
			return Color(0x5820c0ff).Mix(0xe070ffff, arm).Mix(White, 1.15-at.Len()/20)
		})
		for i := range 10 {
			at := geom.Polar(1, float64(i)*math.Pi/5)
			p.fill(circle(34*at.X-4, 44*at.Y, 1.8), White)
		}
	}}
}

// FairWheel is the lucky wheel on its stand.
func FairWheel() Sprite {
	return Sprite{Key{name: "fair wheel"}, func(p *picture, _ int) {
		p.planePart(stroke(7, -17, 44, 0, 0, 17, 44), Ivory)
		p.planePart(box(-25, 41, 50, 7, 3), Berry)
		LargeWheel().paint(p.placing(geom.Pt(0, -5), 78), 0)
		p.planePart(polygon(-6, -47, 6, -47, 0, -35).grown(1), Gold)
	}}
}
