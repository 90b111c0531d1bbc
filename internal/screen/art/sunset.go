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
	for _, c := range [][3]float64{{0.2, -190, 280}, {0.05, -40, 260}, {0.74, -20, 240}, {0.95, -110, 300}} {
		p.placing(geom.Pt(c[0]*width, o.Sun.Y+c[1]), c[2]).softCloud(Rose.Alpha(0.45))
	}
	p.placing(o.Sun.Shift(min(0.4*width, 520), -150), 60).castleIsland()
	p.cloudBanks(width, o.Horizon, 130, [][2]Color{{0xfff2e4ff, 0xf7b4c0ff}, {0xecb8e8ff, 0xa87ad6ff}, {0x8466d0ff, 0x44349aff}})
}
