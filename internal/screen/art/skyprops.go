package art

import (
	"image"

	"lcr/internal/screen/geom"
)

// OpenSky is the air over the route with nothing in it, for a phone to lay its own road on.
func OpenSky(w, h int, scale float64) *image.RGBA {
	width, height := float64(w)/scale, float64(h)/scale
	outdoors := Outdoors{Horizon: height, Sun: geom.Pt(width, 0.3*height)}
	p := &picture{pixels: outdoors.paintAir(w, h, scale), scale: scale}
	p.heavens(geom.R(0, 0, 1.5*width, height))
	return p.pixels
}

// CloudBank is the clouds at the foot of the sky. It is half as high as it is wide.
func CloudBank() Sprite {
	return Sprite{Key{name: "cloud bank"}, func(p *picture, _ int) {
		const width = 440
		banks := [][2]Color{{0xd8d0ffff, 0x948ce8ff}, {0x9088e4ff, 0x5c54bcff}, {0x5c50b8ff, 0x342884ff}}
		p.placing(geom.Pt(-50, -25), 100*100/width).cloudBanks(width, 50, 30, banks)
	}}
}

// SoftCloud thins away downwards. It is half as high as it is wide.
func SoftCloud() Sprite {
	return Sprite{Key{name: "soft cloud"}, func(p *picture, _ int) { p.softCloud(0xd4dcffff) }}
}

// Castle is the goal of the route, on its island.
func Castle() Sprite {
	return Sprite{Key{name: "castle"}, func(p *picture, _ int) { p.placing(geom.Pt(4, 17), 36).castleIsland() }}
}

// Islets is how many kinds of Islet there are.
const Islets = 4

// Islet is a small floating landmark.
func Islet(kind int) Sprite {
	return Sprite{Key{"islet", kind}, func(p *picture, kind int) {
		ground := func(turf Color) { p.placing(geom.Pt(0, 2), 40).island(turf) }
		put := func(x, size float64) *picture { return p.placing(geom.Pt(x, 10-0.42*size), size) }
		switch kind {
		case 0:
			ground(0x7fdc70ff)
			put(-4, 56).windmill()
			put(28, 30).tree()
		case 1:
			p.placing(geom.Pt(0, 0), 70).balloon(Berry)
		case 2:
			ground(0xffd08aff)
			put(8, 52).pyramid()
			put(-26, 40).palm()
		default:
			ground(0xe8f4ffff)
			put(-16, 44).fir()
			put(16, 34).fir()
		}
	}}
}
