package art

import (
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/geom"
)

// Airliner is a character's plane from the side, flying to the right. It is drawn over its pilot.
func Airliner(who cast.Character) Sprite {
	return Sprite{Key{"airliner", max(who.Index(), 0)}, paintAirliner}
}

func paintAirliner(p *picture, index int) {
	color := CharacterColor(cast.Nth(index))
	part := func(s shape, c Color) {
		p.fill(s.grown(2.8), Ink)
		p.shade(s, c.Mix(White, 0.25), c.Mix(Black, 0.16))
	}
	p.fill(stroke(3.5, 14, 28, 17, 39), Ink)
	p.fill(circle(17, 40, 6.5), Ink)
	p.fill(circle(17, 40, 2.5), Ivory)
	part(polygon(-43, -10, -36, -10, -24, 10, -39, 12).grown(3), Berry)
	body := ellipse(8, 17, 32, 14.5).plus(polygon(-40, 9, 0, 5, 0, 29, -38, 15).grown(2))
	part(body, color)
	p.fill(box(26, 0, 5, 34, 0).within(body), Ivory)
	p.blur(ellipse(8, 8.5, 15, 2), White.Alpha(0.7), 2)
	part(ellipse(0, 23, 18, 4.5), Ivory)
	p.fill(ellipse(44, 17, 4.5, 21), Ink.Alpha(0.55))
	p.fill(ellipse(44, 17, 2.8, 19), White.Alpha(0.9))
	part(circle(42, 17, 3.5), Gold)
}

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

// WheelSlices is how many slices the large wheel has. A gold one is at the top.
const WheelSlices = 12

// LargeWheel is the lucky wheel as it spins in the middle of the screen.
func LargeWheel() Sprite {
	return Sprite{Key{name: "large wheel"}, func(p *picture, _ int) {
		const slice = 2 * math.Pi / WheelSlices
		colors := [...]Color{Gold, Berry, Ivory, zenith, grass, Purple}
		p.fill(circle(0, 0, 49), Ink)
		p.cover(circle(0, 0, 48), 0, func(at geom.Point) Color {
			far := at.Len()
			if far > 41.5 {
				return Ink.Mix(Berry.Mix(WoodDark, 0.25), (far-42)*p.scale)
			}
			whole, part := math.Modf((at.Angle()+2.5*math.Pi)/slice + 0.5)
			fromSpoke := min(part, 1-part) * slice * far
			return Ink.Mix(colors[int(whole)%len(colors)].Mix(White, 0.4-far/80), (fromSpoke-0.3)*p.scale)
		})
		for i := range 2 * WheelSlices {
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

// WheelPointer points down at the slice that has come up.
func WheelPointer() Sprite {
	return Sprite{Key{name: "wheel pointer"}, func(p *picture, _ int) {
		pointer := circle(0, -14, 24).plus(polygon(-21, -3, 21, -3, 0, 40))
		p.fill(pointer.grown(6), Ink)
		p.shade(pointer, White, Gold)
		p.fill(circle(0, -14, 7), Ink)
	}}
}

// Puff is a ball of smoke, to be tinted.
func Puff() Sprite {
	return Sprite{Key{name: "puff"}, func(p *picture, _ int) {
		p.shade(circle(0, -20, 26).around(5).plus(circle(0, 0, 24)), White, haze)
	}}
}
