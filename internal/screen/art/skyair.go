package art

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// The colours of the air over the route, from the top down.
const highAir, middleAir, lowAir Color = 0x17155aff, 0x2742a8ff, 0x4a7fdcff

// paintAir paints an evening sky that deepens overhead, with the goal's light in it.
func (o *Outdoors) paintAir(w, h int, scale float64) *image.RGBA {
	const glowReach = 360
	air := newRamp(func(down float64) Color {
		return highAir.Mix(middleAir, down/0.45).Mix(lowAir, (down-0.45)/0.4).Mix(0xb79ae8ff, smooth(unit((down-0.74)/0.3)))
	})
	return paintRows(w, h, func(row []Color, line int) {
		y := float64(line) / scale
		for x := range row {
			dither := 0.008 * noise(x, line)
			row[x] = air.at(y/o.Horizon + dither)
			if away := (square(float64(x)/scale-o.Sun.X) + square(y-o.Sun.Y)) / square(glowReach); away < 1 {
				near := 1 - math.Sqrt(away)
				row[x] = row[x].Mix(0xf070b0ff, near*near+dither).Mix(0xffe0a0ff, 1.4*near*near*near+dither)
			}
		}
	})
}

// heavens paints the stars and the moon.
func (p *picture) heavens(sky geom.Rect) {
	for i := range int(sky.W / 11) {
		at := sky.At(noise(i, 7), 0.55*noise(31, i))
		light := Ivory.Alpha(0.85 - 1.3*at.Y/sky.H)
		if i%6 == 0 && at.Y > 100 { // Higher up it would be read as part of the caption.
			p.fill(star(0, 7, 1.8, 4).placed(at.X, at.Y, 1), light)
		} else {
			p.fill(circle(at.X, at.Y, 0.7+0.7*noise(i, i)), light)
		}
	}
	moon := sky.At(0.962, 0).Shift(0, 108)
	p.blur(circle(moon.X, moon.Y, 30), Ivory.Alpha(0.16), 50)
	p.shade(circle(moon.X, moon.Y, 22).minus(circle(moon.X+11, moon.Y-7, 18)), Ivory, Gold)
}

// softCloud is a heap of puffs that thins away downwards.
func (p *picture) softCloud(light Color) {
	heap := circle(-4, -4, 16).plus(circle(-23, 4, 12), circle(16, 1, 13), circle(31, 8, 9), box(-48, 6, 96, 12, 6))
	p.shade(heap, light, light.Alpha(0))
}

// cloudBanks paints rows of clouds from a level down to the foot of the picture. They rise by some height at the sides.
// Each has a colour for its crests and one for its depths.
func (p *picture) cloudBanks(width, level, rise float64, banks [][2]Color) {
	const puff, apart, depth = 74, 36, 96
	for bank, colors := range banks {
		base := level + apart*float64(bank)
		p.fill(box(-10, base+50, width+20, depth, 0), colors[1])
		for i := range int(width/puff) + 2 {
			x, luck := puff*(float64(i)-0.4*float64(bank)), noise(i, 3+bank)
			lift := rise * (1 - 0.3*float64(bank)) * square(2*x/width-1)
			radius, top := puff*(0.56+0.34*luck), base-lift+14-24*luck
			p.fill(box(x-radius, top, 2*radius, max(2*radius, lift+depth+radius), radius), colors[1])
			p.shade(box(x-radius, top-1, 2*radius, 0.9*radius, 0).within(circle(x, top+radius, radius+0.8)), colors[0], colors[0].Alpha(0))
		}
	}
	p.fill(box(-10, level+apart*float64(len(banks))+depth/2, width+20, 4*width, 0), banks[len(banks)-1][1])
}
