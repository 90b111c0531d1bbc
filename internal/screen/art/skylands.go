package art

import (
	"math"
	"slices"

	"lcr/internal/screen/geom"
)

// Weather is the light of a land.
type Weather struct {
	// The air goes from High through Middle to Low at the horizon, and on to Under. Cloud tints the far clouds, and Deep the nearest.
	High, Middle, Low, Under, Cloud, Deep Color
	// Night is how far the stars are out, from 0 to 1.
	Night float64
	// Far tints the farthest mountains. Sun is how high the sun or the moon stands, from 0 to 1.
	Far Color
	Sun float64
}

// land is a region of the route, up to its last square.
type land struct {
	last int
	// fall is what pours from its isles, and far is the colour of the shadows in the distance.
	turf, rock, seam, fall, far Color
	weather                     Weather
	trim                        func(p *picture, side float64)
	// vistas stand on the origin, and are at most 200 wide and 150 high.
	vistas [2]func(*picture)
	// landmarks fill a sprite.
	landmarks [2]func(*picture)
}

func lands() []land {
	return []land{
		{
			25, 0x84dc58ff, 0xb87848ff, 0xe8b078ff, 0x48c0ffff, 0x1088c8ff,
			Weather{0x1560dcff, 0x52b4faff, 0xd0f2ffff, 0x6cb0f4ff, White, 0x2448b0ff, 0, 0x8cbcf8ff, 1},
			(*picture).flowers, [...]func(*picture){(*picture).mill, (*picture).woods}, [...]func(*picture){(*picture).cottage, (*picture).tree},
		},
		{
			50, 0xffd470ff, 0xd0603cff, 0xffb070ff, 0x30d0d8ff, 0xb02860ff,
			Weather{0x8c3098ff, 0xff7c62ff, 0xffe090ff, 0xf07c78ff, 0xffdcbcff, 0x6c2468ff, 0, 0xe87890ff, 0},
			(*picture).cactus, [...]func(*picture){(*picture).pyramids, (*picture).oasis}, [...]func(*picture){(*picture).tent, (*picture).palm},
		},
		{
			75, 0xe4f2ffff, 0x58a8e8ff, 0xd0f4ffff, 0x90f0f8ff, 0x101c70ff,
			Weather{0x100e50ff, 0x2448a8ff, 0x68c8dcff, 0x4864c8ff, 0xa8c4f8ff, 0x1a1c60ff, 1, 0x3c58b8ff, 0.9},
			(*picture).sapling, [...]func(*picture){(*picture).peaks, (*picture).snowfield}, [...]func(*picture){(*picture).igloo, (*picture).snowman},
		},
		{
			100, 0xff9cccff, 0x94543cff, 0xfff0d0ff, 0xffe8b0ff, 0xb04098ff,
			Weather{0x0c7cb4ff, 0x68dcd4ff, 0xfff4dcff, 0xec80bcff, 0xffd4e8ff, 0x80246cff, 0, 0xc8b4f4ff, 1},
			(*picture).sprinkles, [...]func(*picture){(*picture).cakes, (*picture).lollipops}, [...]func(*picture){(*picture).toadstool, (*picture).cupcake},
		},
	}
}

func landIndex(square int) int {
	return slices.IndexFunc(lands(), func(l land) bool { return min(square, 100) <= l.last })
}

// WeatherAt is the light at a place on the route. It changes on the way into a land, so that it is pure at every square.
func WeatherAt(place float64) Weather {
	const change = 0.8
	index := landIndex(int(math.Ceil(place)))
	now, before := lands()[index].weather, lands()[max(0, index-1)]
	was, t := before.weather, unit((place-float64(before.last))/change)
	return Weather{
		was.High.Mix(now.High, t), was.Middle.Mix(now.Middle, t), was.Low.Mix(now.Low, t), was.Under.Mix(now.Under, t),
		was.Cloud.Mix(now.Cloud, t), was.Deep.Mix(now.Deep, t), geom.Lerp(was.Night, now.Night, t),
		was.Far.Mix(now.Far, t), geom.Lerp(was.Sun, now.Sun, t),
	}
}

// Vista is one of the far sights of a square's land, in that land's haze. It is 0.75 as high as it is wide, and stands on its foot.
func Vista(square, nth int) Sprite {
	return Sprite{Key{"vista", 2*landIndex(square) + nth&1}, func(p *picture, variant int) {
		land := lands()[variant/2]
		land.vistas[variant%2](p.placing(geom.Pt(0, 37), 49))
		p.mist(land.far, land.weather.Low)
	}}
}

// mist sinks all that is painted into the air: it takes on the colours of a shadow and a light, and the lower it is, the lighter.
func (p *picture) mist(shadow, light Color) {
	const thick = 0.56
	height := p.pixels.Rect.Dy()
	for y := range height {
		low := 0.3 * math.Pow(float64(y)/float64(height), 3)
		for pixel := range slices.Chunk(p.pixels.Pix[y*p.pixels.Stride:][:p.pixels.Stride], 4) {
			alpha := float64(pixel[3])
			bright := (float64(pixel[0]) + 2*float64(pixel[1]) + float64(pixel[2])) / (4*alpha + 1)
			r, g, b, _ := shadow.Mix(light, geom.Lerp(0.14+0.8*bright*bright, 0.8, low)).Channels()
			for i, air := range [...]float64{r, g, b} {
				pixel[i] = byte(geom.Lerp(float64(pixel[i]), air*alpha, thick))
			}
		}
	}
}

// standing is the picture of a thing of some size whose foot is at a point.
func (p *picture) standing(x, y, size float64) *picture {
	return p.placing(geom.Pt(x, y-0.44*size), size)
}

// hill rises from the level of the origin, lit from the right.
func (p *picture) hill(x, reach, height float64, color Color) {
	mound := ellipse(x, 12, reach, height+12)
	p.fill(mound.grown(1), color.deeper().Mix(roadEdge, 0.55))
	p.shade(mound, color.Mix(White, 0.2), color.deeper())
	p.fill(mound.minus(mound.placed(0.2*reach, 2, 1)), Purple.Alpha(0.22))
	for i := range 4 {
		at := geom.Pt(x+reach*(0.26*float64(i)-0.34), -height*(0.4+0.36*noise(i, int(reach))))
		p.fill(stroke(1.4, at.X-4, at.Y, at.X, at.Y-1.4, at.X+4, at.Y), color.deeper().deeper().Alpha(0.6))
	}
}

func (p *picture) mill() {
	p.standing(4, -62, 62).windmill()
	p.standing(38, -54, 24).tree()
	p.hill(0, 76, 66, 0x70d068ff)
	p.standing(-62, -36, 36).tree()
	p.hill(-54, 46, 38, 0x50b868ff)
	p.hill(56, 44, 32, 0x90dc60ff)
}

func (p *picture) woods() {
	p.placing(geom.Pt(48, -124), 36).balloon(Berry)
	p.standing(-44, -54, 44).tree()
	p.standing(-14, -54, 32).tree()
	p.hill(-32, 66, 58, 0x50b868ff)
	p.standing(52, -38, 30).tree()
	p.hill(40, 58, 42, 0x90dc60ff)
}

func (p *picture) pyramids() {
	p.standing(42, -8, 92).pyramid()
	p.standing(-10, -4, 160).pyramid()
	p.hill(-42, 58, 32, 0xffb060ff)
	p.hill(42, 58, 28, 0xffc068ff)
}

func (p *picture) oasis() {
	p.standing(-30, -42, 84).palm()
	p.standing(14, -38, 56).palm()
	p.hill(-22, 76, 48, 0xffb060ff)
	p.hill(44, 56, 32, 0xffd080ff)
}

func (p *picture) peaks() {
	p.standing(-46, 0, 100).peak()
	p.standing(8, 0, 170).peak()
	p.hill(0, 100, 22, 0xd8e8ffff)
}

func (p *picture) snowfield() {
	p.standing(-52, -38, 56).fir()
	p.standing(-20, -46, 70).fir()
	p.hill(-26, 72, 50, 0xd8e8ffff)
	p.standing(52, -34, 44).fir()
	p.hill(44, 56, 38, White)
}

func (p *picture) cakes() {
	p.standing(-62, -26, 66).lollipop(0x38c8b0ff)
	p.standing(6, -34, 122).cupcake()
	p.hill(0, 98, 40, 0xff98ccff)
}

func (p *picture) lollipops() {
	p.standing(-34, -40, 104).lollipop(Berry)
	p.standing(40, -30, 72).lollipop(Purple)
	p.hill(-30, 68, 48, 0x90e8d0ff)
	p.hill(42, 56, 36, 0xff98ccff)
}

const cloudEdge, cloudDepths Color = 0xc0a0e8ff, 0xdcbcf4ff

// Sea is the colour at the foot of a CloudRow in this light.
func (w Weather) Sea() Color {
	var sea Color
	for shift := 0; shift < 32; shift += 8 {
		sea |= (w.Cloud >> shift & 0xff) * (cloudDepths >> shift & 0xff) / 0xff << shift
	}
	return sea
}

// CloudRow is a row of clouds that joins its own copy at each side, to be tinted.
// It is a quarter as high as it is wide, and thins away at its foot.
func CloudRow() Sprite {
	return Sprite{Key{name: "cloud row"}, func(p *picture, _ int) {
		const puffs = 10
		for row, color := range []Color{White, 0xf4e0fcff, cloudDepths} {
			var bank []shape
			for i := -2; i < puffs+2; i++ {
				luck := noise((i+puffs)%puffs, 5+row)
				x, radius := 100*(float64(i)+0.4*float64(row))/puffs-50, 5.6+3*luck
				bank = append(bank, box(x-radius, 6*float64(row)-8.5-3.5*luck, 2*radius, 40, radius))
			}
			for _, puff := range bank {
				p.fill(puff.grown(0.3), cloudEdge)
			}
			for _, puff := range bank {
				p.fill(puff, color.Mix(cloudEdge, 0.3))
			}
			for _, puff := range bank {
				p.fill(puff.within(puff.placed(1, 0.8, 1)), color)
			}
		}
		p.thin(0.8)
	}}
}

// Ridge is the farthest mountains, to be tinted. It is shaped like a CloudRow, and joins its own copy too.
func Ridge() Sprite {
	return Sprite{Key{name: "ridge"}, func(p *picture, _ int) {
		const peaks = 5
		for i := -1; i <= peaks; i++ {
			x, top := 100*float64(i)/peaks-40, [...]float64{-11, -3, -8, 0, -6}[(i+peaks)%peaks]
			rock := polygon(x-26, top+26, x-7, top+6, x-5, top+5.5, x, top, x+26, top+26).grown(0.8)
			p.fill(rock, 0xd0d0e8ff)
			p.fill(polygon(x, top-2, x-1, top+7, x+3, top+11, x+1, top+26, x+30, top+26).within(rock), White)
		}
	}}
}

// thin fades all that is painted, from a share of the way down to nothing at the foot.
func (p *picture) thin(from float64) {
	height := p.pixels.Rect.Dy()
	for y := range height {
		left, row := smooth(unit((1-float64(y)/float64(height))/(1-from))), p.pixels.Pix[y*p.pixels.Stride:][:p.pixels.Stride]
		for i := range row {
			row[i] = byte(left * float64(row[i]))
		}
	}
}

// Cumulus is one of two far clouds, to be tinted. It is half as high as it is wide.
func Cumulus(nth int) Sprite {
	return Sprite{Key{"cumulus", nth & 1}, func(p *picture, variant int) {
		side := float64(2*variant - 1)
		heap := circle(-9*side, -5, 17-3*float64(variant)).plus(circle(13*side, 1, 13), circle(-27*side, 7, 12), circle(29*side, 9, 10)).
			plus(ellipse(0, 12, 46, 8), circle(-8*side, 10, 13), circle(12*side, 12, 10))
		p.fill(heap.grown(0.8), cloudEdge)
		p.fill(heap, 0xe8d8fcff)
		p.fill(heap.within(heap.placed(2.5, -4.5, 1)), White)
	}}
}

// Sun is the sun, or by night the moon.
func Sun(night bool) Sprite {
	if !night {
		return Sprite{Key{name: "route sun"}, func(p *picture, _ int) {
			p.fill(circle(0, 0, 49), Ivory.Alpha(0.25))
			p.shade(circle(0, 0, 39), Ivory, Gold.Mix(White, 0.2))
		}}
	}
	return Sprite{Key{name: "route moon"}, func(p *picture, _ int) { p.shade(circle(0, 0, 39).minus(circle(19, -11, 32)), Ivory, Gold) }}
}

// Aurora is the northern lights, to be stretched.
func Aurora() Sprite {
	return Sprite{Key{name: "aurora"}, func(p *picture, _ int) {
		for i, color := range []Color{0xb060ffff, 0x40ffb0ff} {
			p.cover(box(-50, -50, 100, 100, 0), func(at geom.Point) Color {
				above := 18*float64(i) + 11*math.Sin(0.09*at.X+2*float64(i)) + 3*math.Sin(0.23*at.X) - at.Y
				return color.Alpha(smooth(unit(above/10)) * square(unit(1-above/46)) * (0.62 + 0.1*math.Sin(0.9*at.X)*math.Sin(0.37*at.X)))
			})
		}
	}}
}
