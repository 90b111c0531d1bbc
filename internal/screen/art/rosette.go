package art

import "math"

// RosetteHeight is the height of a rosette's sprite, as a share of its width.
const RosetteHeight = 1.3

// Rosette is an award, with one of Lotto's symbols by its number.
func Rosette(number int) Sprite { return Sprite{Key{"rosette", number}, paintRosette} }

func paintRosette(p *picture, number int) {
	const y = -15
	colors := [...]Color{Berry, 0x2f7fe8ff, 0x1fa874ff, 0xf07a22ff, 0x9b4fe0ff, 0xe84fa8ff, 0x14a5b8ff}
	color, all := colors[number%len(colors)], symbols()
	tails := polygon(2, 10, 23, 4, 35, 53, 21, 48, 11, 61).mirrored()
	frill := circle(0, 0, 38).plus(circle(0, -37, 9).around(14)).placed(0, y, 1)
	p.fill(tails.grown(3.2), Ink)
	p.shade(tails, color.Mix(Ink, 0.45), color)
	p.fill(frill.grown(3.2), Ink)
	p.shade(frill, color.Mix(White, 0.3), color.Mix(Ink, 0.1))
	p.fill(stroke(1.6, 0, -33, 0, -41).turned(math.Pi/14).around(14).placed(0, y, 1), Ink.Alpha(0.4))
	p.fill(circle(0, y, 33.5), Ink)
	p.shade(circle(0, y, 31.5), Gold.Mix(White, 0.5), GoldDark)
	p.shade(circle(0, y, 28), White, Cream)
	p.fill(all[(number+len(all)-1)%len(all)].placed(0, y, 0.49), color.Mix(Ink, 0.3))
}

// Slab is a white box that fills a sprite of any shape. The radius of its corners is in pixels.
func Slab(radius int) Sprite {
	return Sprite{Key{"slab", radius}, func(p *picture, radius int) {
		height := float64(p.pixels.Rect.Dy()) / p.scale
		p.fill(box(-50, -height/2, 100, height, min(float64(radius)/p.scale, 50, height/2)), White)
	}}
}
