package art

import (
	"image"

	"lcr/internal/screen/geom"
)

// OpenSky is the air over a square with nothing in it, for a phone. The horizon is a share of the height.
func OpenSky(w, h, square int, horizon float64) *image.RGBA {
	weather := WeatherAt(float64(square))
	air := newRamp(func(down float64) Color {
		return weather.High.Mix(weather.Middle, 1.6*down/horizon).Mix(weather.Low, 2.5*down/horizon-1.5).Mix(weather.Under, 5*(down-horizon))
	})
	return paintRows(w, h, func(row []Color, y int) {
		for x := range row {
			row[x] = air.at(float64(y) / float64(h))
		}
	})
}

// CloudBank is the clouds at the foot of the sky. It is half as high as it is wide.
func CloudBank() Sprite {
	return Sprite{Key{name: "cloud bank"}, func(p *picture, _ int) {
		const width = 440
		banks := [][2]Color{{0xd8d0ffff, 0x948ce8ff}, {0x9088e4ff, 0x5c54bcff}, {0x5c50b8ff, 0x342884ff}}
		p.placing(geom.Pt(-50, -25), 100*100/width).cloudBanks(width, 50, 30, banks)
	}}
}

// Castle is the goal of the route, on its island.
func Castle() Sprite {
	return Sprite{Key{name: "castle"}, func(p *picture, _ int) { p.placing(geom.Pt(4, 17), 36).castleIsland() }}
}
