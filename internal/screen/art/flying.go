package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// Tunnel is what carries a plane forward: a spiral, round so that it can spin.
func Tunnel() Sprite {
	return Sprite{Key{name: "tunnel"}, func(p *picture, _ int) {
		p.cover(circle(0, 0, 46), func(at geom.Point) Color {
			arm := 0.5 + 1.3*math.Sin(3*at.Angle()+at.Len()*0.24)
			return Color(0x5820c0ff).Mix(0xe070ffff, arm).Mix(White, 1.15-at.Len()/22)
		})
		p.fill(circle(0, 0, 44).outline(7.5), Ink)
		p.shade(circle(0, 0, 44).outline(5), 0x90f8e8ff, 0x20b8b0ff)
		p.fill(circle(0, 44, 1.5).around(12), White)
	}}
}

// FinishFlag is the picture of the last square.
func FinishFlag() Sprite {
	return Sprite{Key{name: "finish"}, func(p *picture, _ int) {
		p.fill(stroke(7, -33, -40, -33, 43), WoodDark)
		p.fill(box(-32, -42, 76, 58, 2), Ink)
		for i := range 12 {
			if x, y := i%4, i/4; (x+y)%2 == 0 {
				p.fill(box(-30+18*float64(x), -40+18*float64(y), 18, 18, 0), White)
			}
		}
	}}
}

// Blast is the fireball of a mine or a bomb.
func Blast() Sprite {
	return Sprite{Key{name: "blast"}, func(p *picture, _ int) {
		spikes := star(0, 47, 27, 7).plus(star(0, 40, 27, 7).turned(0.45))
		p.fill(spikes.grown(1.2), Ink)
		p.shade(spikes, 0xff6a28ff, 0xe02838ff)
		p.shade(circle(0, -23, 11).around(9).plus(circle(0, 0, 24)), 0xffd040ff, 0xff9424ff)
		p.shade(star(0, 28, 16, 9), White, 0xfff090ff)
	}}
}
