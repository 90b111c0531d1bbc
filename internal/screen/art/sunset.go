package art

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// paintSunset paints rays that burst from the sun, through gold and rose into a deep blue.
func (o *Outdoors) paintSunset(w, h int, scale float64) *image.RGBA {
	const rays, reach = 16, 820
	const rose, dusk Color = 0xf4788cff, 0x27308fff
	light := func(lift float64) *ramp {
		return newRamp(func(away float64) Color {
			away -= lift
			color := Gold.Mix(rose, (away-0.14)/0.22).Mix(0x7a4fc0ff, (away-0.36)/0.24).Mix(dusk, (away-0.6)/0.35)
			return color.Mix(Ivory, smooth(unit(1.1-away/0.2)))
		})
	}
	bright, dark := light(0.05), light(0)
	return paintRows(w, h, func(row []Color, y int) {
		dy := float64(y)/scale - o.Sun.Y
		for x := range row {
			dx := float64(x)/scale - o.Sun.X
			distance := math.Sqrt(dx*dx+dy*dy) + 1e-9
			// Four squarings turn a direction 16 times as far, at far less cost than an arc tangent.
			turn := complex(dx/distance, dy/distance)
			for range 4 {
				turn *= turn
			}
			// The light fades sooner upwards, where the headline stands.
			away := (distance+0.7*max(0, -dy))/reach + 0.008*noise(x, y)
			row[x] = dark.at(away).Mix(bright.at(away), 0.5+real(turn)*distance*scale/rays/2)
		}
	})
}

// paintCloudBanks paints the castle, and rows of clouds, each darker than the one behind it, so that words show on the nearest.
func (o *Outdoors) paintCloudBanks(p *picture, width float64) {
	const puff = 62
	p.placing(o.Sun.Shift(min(0.36*width, 450), -152), 82).castleIsland()
	for bank, colors := range [][2]Color{{0xffe9e0ff, 0xf7b0c0ff}, {0xd9a6e4ff, 0x9a72d2ff}, {0x6e55c0ff, 0x44349aff}} {
		level := o.Horizon + 30*float64(bank)
		for i := range int(width/puff) + 2 {
			x, wobble := puff*(float64(i)-0.4*float64(bank)), math.Sin(float64(i*i+3*bank))
			radius, rise := puff*(0.72+0.2*wobble), (130-45*float64(bank))*square(2*x/width-1)
			top := level - rise + 8*wobble
			p.cover(box(x-radius, top, 2*radius, rise+160, radius), func(at geom.Point) Color {
				return colors[0].Mix(colors[1], (at.Y-level+50)/150)
			})
		}
	}
	p.fill(box(-10, o.Horizon+158, width+20, 4*width, 0), 0x44349aff)
}
