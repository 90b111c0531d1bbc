package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// Bomb has a lit fuse.
func Bomb() Sprite {
	return Sprite{Key{name: "bomb"}, func(p *picture, _ int) {
		p.fill(stroke(5, 14, -18, 22, -32, 32, -33), WoodDark)
		p.fill(box(-9, -40, 18, 14, 3).turned(0.6).placed(-6, 10, 1), Ink)
		p.fill(circle(-6, 12, 35), Ink)
		p.shade(circle(-6, 12, 32), 0x596170ff, 0x14161bff)
		p.blur(ellipse(-18, -2, 9, 7), White.Alpha(0.7), 6)
		Blast().paint(p.placing(geom.Pt(33, -33), 33), 0)
	}}
}

// SwapArrows point both ways.
func SwapArrows() Sprite {
	return Sprite{Key{name: "swap"}, func(p *picture, _ int) {
		arrow := polygon(-34, -28, 12, -28, 12, -40, 38, -22, 12, -4, 12, -16, -34, -16).grown(2)
		for i, color := range []Color{Gold, White} {
			turned := arrow.turned(float64(i) * math.Pi)
			p.fill(turned.grown(3.5), Ink)
			p.fill(turned, color)
		}
	}}
}

// LargeWheel is the lucky wheel as it pops up over a plane.
func LargeWheel() Sprite {
	return Sprite{Key{name: "large wheel"}, func(p *picture, _ int) {
		const slices = 12
		const slice = 2 * math.Pi / slices
		colors := [...]Color{Gold, Berry, Ivory, zenith, grass, Purple}
		p.fill(circle(0, 0, 49), Ink)
		p.cover(circle(0, 0, 48), func(at geom.Point) Color {
			far := at.Len()
			if far > 41.5 {
				return Ink.Mix(Berry.Mix(WoodDark, 0.25), (far-42)*p.scale)
			}
			whole, part := math.Modf((at.Angle()+2.5*math.Pi)/slice + 0.5)
			fromSpoke := min(part, 1-part) * slice * far
			return Ink.Mix(colors[int(whole)%len(colors)].Mix(White, 0.4-far/80), (fromSpoke-0.3)*p.scale)
		})
		for i := range 2 * slices {
			angle := float64(i)*slice/2 - math.Pi/2
			bulb := geom.Polar(45, angle)
			p.shade(circle(bulb.X, bulb.Y, 1.7), White, Gold)
			if i%2 == 0 {
				GoldStar().paint(p.placing(geom.Polar(32, angle), 11), 0)
			}
		}
		p.fill(circle(0, 0, 14), Ink)
		p.shade(circle(0, 0, 13), White, Gold)
	}}
}

// Puff is a ball of smoke, to be tinted.
func Puff() Sprite {
	return Sprite{Key{name: "puff"}, func(p *picture, _ int) {
		for _, lobe := range [][3]float64{{-4, -22, 24}, {24, -6, 22}, {-26, 2, 21}, {12, 24, 22}, {-14, 24, 17}, {-2, -2, 22}} {
			p.shade(circle(lobe[0], lobe[1], lobe[2]), White, 0xd8daf0ff)
		}
	}}
}
