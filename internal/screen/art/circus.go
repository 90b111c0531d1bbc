package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// DrumTop is how far below the top of a CircusDrum the middle of its skin is, as a share of its width.
const DrumTop = 0.075

// CircusDrum is a drum to stand on, in a colour. It fills a sprite of any shape.
func CircusDrum(color Color) Sprite {
	return Sprite{Key{"circus drum", int(color >> 8)}, func(p *picture, _ int) {
		const radius, bulge, band, line = 48, 6, 6.5, 1.6
		half := 50 * float64(p.pixels.Rect.Dy()) / float64(p.pixels.Rect.Dx())
		top, foot := 100*DrumTop-half, half-bulge-line-0.4
		skin := ellipse(0, top, radius, bulge)
		hoop := func(from, to, radius float64, paint func(turn, down float64) Color) {
			side := drumSide(from, to, radius, bulge)
			p.spray(side.grown(line), nil, Ink, 0)
			p.cover(side, func(at geom.Point) Color {
				across := geom.Clamp(at.X/radius, -1, 1)
				down := (at.Y - bulge*math.Sqrt(1-across*across) - from) / (to - from)
				lit := paint(math.Asin(across), down).Mix(White, 0.3*unit(1-math.Abs(across+0.45)/0.35))
				return lit.Mix(Plum, 0.6*square(square(0.85*across+0.15)))
			})
		}
		hoop(top, foot, radius-2.5, func(turn, down float64) Color {
			tooth := math.Abs(math.Mod(turn*7/math.Pi+8, 2) - 1)
			return color.Mix(color.Mix(Plum, 0.3), 0.5+(tooth-down)*14*p.scale).Mix(Night, 0.9*(0.4-down))
		})
		brass := func(turn, down float64) Color {
			stud := math.Hypot((math.Mod(turn*14/math.Pi+16.5, 1)-0.5)*10, (down-0.5)*band)
			return Gold.Mix(GoldDark, down).Mix(White, (1.5-stud)*p.scale)
		}
		hoop(foot-band+1, foot, radius, brass)
		p.spray(skin.grown(line), nil, Ink, 0)
		hoop(top, top+band, radius, brass)
		p.shade(skin, Cream.Mix(GoldDark, 0.45), Ivory)
	}}
}

// drumSide is the front of a cylinder between two heights, whose edges bulge towards the viewer.
func drumSide(top, foot, radius, bulge float64) shape {
	straight, below := box(-radius, top, 2*radius, foot-top, 0), ellipse(0, foot, radius, bulge)
	return straight.plus(below).minus(ellipse(0, top, radius, bulge))
}

// BalloonsHeight is the height of the Balloons' sprite, as a share of its width.
const BalloonsHeight = 2

// Balloons are a bunch, tied to a present.
func Balloons() Sprite {
	return Sprite{Key{name: "balloons"}, func(p *picture, _ int) {
		places := [...]geom.Point{{X: 4, Y: -74}, {X: -27, Y: -50}, {X: 28, Y: -42}, {X: -4, Y: -22}}
		for _, at := range places {
			p.spray(bent(1, at.X, at.Y+22, at.X/3, 30, 0, 66), nil, Ivory, 0)
		}
		for i, color := range [...]Color{Azure, Meadow, Gold, Berry} {
			at := places[i]
			skin := tiltedOval(at.X, at.Y, 19, 23, at.X/2.5).plus(circle(at.X*0.84, at.Y+24, 2.5))
			p.pieces([]toyPiece{moulded(skin, color, flat(tiltedOval(at.X-8, at.Y-11, 3.5, 6.5, 30), White.Alpha(0.7)))})
		}
		ribbon := flat(box(-4, 60, 8, 40, 0), Gold)
		p.pieces([]toyPiece{
			moulded(tiltedOval(9, 60, 9, 5, -30).paired(), Gold),
			moulded(box(-20, 72, 40, 26, 3), Berry, ribbon), moulded(box(-23, 65, 46, 11, 3), Berry, ribbon),
		})
	}}
}

// Firework is a white burst of sparks, to be tinted.
func Firework() Sprite {
	return Sprite{Key{name: "firework"}, func(p *picture, _ int) {
		const sparks = 28
		for i := range sparks {
			way := geom.Polar(42-14*float64(i%2), 2*math.Pi*float64(i)/sparks)
			p.spray(tapered(0.45*way.X, 0.45*way.Y, 0.1, way.X, way.Y, 1.7), nil, White, 0)
			p.spray(circle(1.14*way.X, 1.14*way.Y, 1), nil, White, 0)
		}
	}}
}

// Coin is a gold coin with a star.
func Coin() Sprite {
	return Sprite{Key{name: "coin"}, func(p *picture, _ int) {
		p.fill(circle(0, 0, 48), Ink)
		p.shade(circle(0, 0, 41), Gold.Mix(White, 0.5), GoldDark)
		p.shade(circle(0, 0, 30), GoldDark, Gold)
		p.fill(star(1, 21, 10, 5).grown(1), Ivory)
	}}
}

// LyingCoin is a Coin in the shape of a Chip.
func LyingCoin() Sprite {
	return Sprite{Key{name: "lying coin"}, func(p *picture, _ int) {
		p.fill(chipBody().grown(1.5), WoodDark.Mix(Ink, 0.5))
		p.cover(chipBody().grown(-2.5), func(at geom.Point) Color {
			return GoldDark.Mix(Amber, 0.35+at.X/130+0.15*math.Sin(0.8*at.X))
		})
		p.shade(ellipse(0, -7.5, 45.5, 23.5), Gold.Mix(White, 0.35), Gold.Mix(GoldDark, 0.3))
		p.shade(ellipse(0, -7.5, 34, 16.5), GoldDark.Mix(Amber, 0.2), Gold)
		p.fill(polygon(0, -19, 6, -11, 22, -7.5, 6, -4, 0, 4, -6, -4, -22, -7.5, -6, -11), Gold.Mix(White, 0.5))
	}}
}
