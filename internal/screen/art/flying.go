package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// LuckyWheel is the picture of that square. It is round, so that it can spin.
func LuckyWheel() Sprite {
	return Sprite{Key{name: "wheel"}, func(p *picture, _ int) {
		p.fill(circle(0, 0, 49), Ink)
		p.shade(circle(0, 0, 45), White, Gold)
		for i, color := range []Color{Berry, Ivory, zenith, Ivory, 0x2fae58ff, Ivory, Purple, Ivory} {
			p.fill(polygon(0, 0, 60, -24.9, 60, 24.9).turned(float64(i)*math.Pi/4).within(circle(0, 0, 40)), color)
		}
		p.fill(circle(0, 0, 13), WoodDark)
		p.shade(circle(0, 0, 10), White, Gold)
	}}
}

// Mine is the picture of that square.
func Mine() Sprite {
	return Sprite{Key{name: "mine"}, func(p *picture, _ int) {
		p.fill(stroke(13, 0, -30, 0, -42).around(8), Ink)
		p.fill(circle(0, -42, 3.6).around(8), Gold)
		p.fill(circle(0, 0, 35), Ink)
		p.shade(circle(0, 0, 31), 0x626a86ff, 0x1c1a2cff)
		p.blur(ellipse(-10, -19, 10, 5), White.Alpha(0.6), 5)
		for _, side := range []float64{-1, 1} { // It scowls.
			p.fill(circle(13*side, 3, 10).minus(polygon(0, 4, 30*side, -10, 0, -20)), White)
			p.fill(circle(11*side, 5, 4), Ink)
		}
	}}
}

// PauseSquare is the picture of that square, and the mark of a plane that is held.
func PauseSquare() Sprite {
	return Sprite{Key{name: "pause"}, func(p *picture, _ int) {
		p.fill(circle(0, 0, 46), Ivory)
		p.shade(circle(0, 0, 42), Blue.Mix(White, 0.15), Blue.Mix(Black, 0.2))
		p.fill(box(-19, -22, 14, 44, 4).around(2), Ivory)
	}}
}

// Tunnel is the picture of that square: a spiral, round so that it can spin.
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
