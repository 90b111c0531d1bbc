package art

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// paintAirAndSea paints a day at the horizon that deepens into night overhead, with the goal's light in it.
func (o *Outdoors) paintAirAndSea(w, h int, scale float64) *image.RGBA {
	const glowReach = 330
	const night, dusk, day, shallows, deeps Color = 0x1f175cff, 0x3d38a4ff, 0x3673d2ff, 0x4aa6dcff, 0x123c88ff
	air := newRamp(func(down float64) Color {
		color := night.Mix(dusk, down/0.32).Mix(day, (down-0.28)/0.36).Mix(0x5aa8ecff, (down-0.64)/0.26)
		return color.Mix(0xd8e4ffff, 0.7*smooth(unit((down-0.86)/0.18)))
	})
	sea := newRamp(func(down float64) Color { return shallows.Mix(0x2272c0ff, down/0.35).Mix(deeps, (down-0.35)/0.65) })
	return paintRows(w, h, func(row []Color, line int) {
		y := float64(line) / scale
		for x := range row {
			dither := 0.008 * noise(x, line)
			if y > o.Horizon {
				row[x] = sea.at((y-o.Horizon)/210 + dither)
				continue
			}
			row[x] = air.at(y/o.Horizon + dither)
			if away := (square(float64(x)/scale-o.Sun.X) + square(y-o.Sun.Y)) / square(glowReach); away < 1 {
				near := 1 - math.Sqrt(away)
				row[x] = row[x].Mix(0xff8fb0ff, 0.9*near*near+dither).Mix(0xffeaa8ff, 1.3*near*near*near+dither)
			}
		}
	})
}

// paintBoard paints the world of the route, from the far things to the near.
func (o *Outdoors) paintBoard(p *picture, width float64) {
	o.paintHeavens(p, width)
	o.paintSea(p, width)
	o.Route.paint(p)
}

// scatter is a fixed random point in a rectangle, for each number.
func scatter(r geom.Rect, i int) geom.Point { return r.At(noise(i, 7), noise(31, i)) }

func (o *Outdoors) paintHeavens(p *picture, width float64) {
	sky := geom.R(0, 0, width, o.Horizon)
	for i := range int(width / 13) {
		at := scatter(geom.R(0, 0, width, 0.5*sky.H), i)
		light := Ivory.Alpha(0.95 - 1.6*at.Y/sky.H)
		if i%6 == 0 && at.Y > 110 { // Higher up it would be read as part of the caption.
			p.fill(star(0, 8, 2.2, 4).placed(at.X, at.Y, 1), light)
		} else {
			p.fill(circle(at.X, at.Y, 0.8+0.8*noise(i, i)), light)
		}
	}
	moon := sky.At(0.955, 0).Shift(0, 104)
	p.blur(circle(moon.X, moon.Y, 30), Ivory.Alpha(0.16), 50)
	p.shade(circle(moon.X, moon.Y, 22).minus(circle(moon.X+11, moon.Y-7, 18)), Ivory, Gold)
	above := box(0, 0, width, sky.H, 0)
	for _, isle := range [][3]float64{{0.58, 70, 14}, {0.62, 50, 22}, {0.97, 80, 26}} {
		p.shade(ellipse(isle[0]*width, sky.H+4, isle[1], isle[2]).within(above), 0x7cacecff, 0x94c4f4ff)
	}
}

func (o *Outdoors) paintSea(p *picture, width float64) {
	sea := geom.R(0, o.Horizon+6, width, 220)
	for i := range int(width / 11) {
		at := scatter(sea, i+200)
		near := (at.Y - sea.Y) / sea.H
		p.fill(stroke(1.5+2*near, at.X, at.Y, at.X+10+26*near, at.Y), White.Alpha(0.22-0.16*near))
	}
}
