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

// paintCloudBanks paints a rainbow, the castle, and rows of clouds, each darker than the one behind it, so that words show on the nearest.
func (o *Outdoors) paintCloudBanks(p *picture, width float64) {
	const band = 19
	for i := range int(width / 30) {
		at := geom.Pt(width*noise(i, 7), o.Sun.Y-170+330*noise(31, i))
		p.fill(star(0, 8, 2, 4).placed(at.X, at.Y, 0.5+noise(i, i)), Ivory.Alpha(0.7))
	}
	for i, color := range []Color{0xff5c88ff, 0xffa850ff, 0xffec70ff, 0x70e8a0ff, 0x60c0ffff, 0xa888ffff} {
		arch := circle(o.Sun.X, o.Horizon+70, 452-band*float64(i)).outline(band + 0.6)
		p.shade(arch, color.Alpha(0.92), color.Alpha(0.3))
	}
	for _, c := range [][3]float64{{0.06, -30, 300}, {0.27, 110, 260}, {0.97, -90, 280}} {
		p.placing(geom.Pt(c[0]*width, o.Sun.Y+c[1]), c[2]).softCloud(Rose.Alpha(0.45))
	}
	p.cloudBanks(width, o.Horizon-36, 110, [][2]Color{{0xffe4c8ff, 0xf49cb0ff}})
	keep, size := geom.Pt(o.Sun.X+min(0.352*width, 470), o.Horizon-90), min(0.112*width, 160)
	p.blur(circle(keep.X, keep.Y-size, 0.9*size), Lamp.Alpha(0.6), 1.3*size)
	p.placing(keep, size).castleIsland()
	p.cloudBanks(width, o.Horizon+6, 70, [][2]Color{{0xfff8f0ff, 0xf7bcc8ff}, {0xecb8e8ff, 0xa87ad6ff}, {0x8466d0ff, 0x44349aff}})
}
