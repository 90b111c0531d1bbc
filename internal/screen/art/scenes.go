package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// Scene is the place in which a dialog's picture is set.
type Scene int

// The scenes.
const (
	Lounge Scene = iota
	Garden
	Playroom
	Stage
	Bedtime
	Daylight
	Evening
)

// Sprite is the scene, which fills any shape of rectangle.
func (s Scene) Sprite() Sprite {
	return Sprite{Key{"scene", int(s)}, func(p *picture, scene int) {
		half := p.origin.Y / p.scale
		[...]func(set){
			set.lounge, set.garden, set.playroom, set.stage, set.bedtime, set.daylight, set.evening,
		}[scene](set{p, geom.R(-50, -half, 100, 2*half)})
	}}
}

// set is a scene that is being painted. Its things are measured in hundredths of its shorter side.
type set struct {
	*picture
	frame geom.Rect
}

func (s set) unit() float64 { return min(s.frame.W, s.frame.H) / 100 }

// at puts a shape at shares of the picture.
func (s set) at(thing shape, x, y float64) shape {
	at := s.frame.At(x, y)
	return thing.placed(at.X, at.Y, s.unit())
}

// band is the picture's whole width, between shares of its height.
func (s set) band(from, to float64) shape {
	return box(-52, s.frame.At(0, from).Y-1, 104, (to-from)*s.frame.H+2, 0)
}

// across repeats something from side to side, about some distance apart.
func (s set) across(apart float64, paint func(i int, x float64)) {
	count := max(1, int(math.Round(s.frame.W/s.unit()/apart)))
	for i := range count {
		paint(i, (float64(i)+0.5)/float64(count))
	}
}

// paper hangs striped wallpaper over panelling.
func (s set) paper(top, foot, wood Color) {
	s.shade(s.band(0, 1), top, foot)
	s.across(16, func(_ int, x float64) { s.fill(s.at(box(-4, 0, 8, 200, 0), x, 0), White.Alpha(0.08)) })
	s.shade(s.band(0.64, 1), wood, wood.Mix(Night, 0.6))
	s.across(25, func(_ int, x float64) { s.fill(s.at(box(-9, 6, 18, 40, 1), x, 0.64), Night.Alpha(0.22)) })
	s.fill(s.at(box(-400, -2, 800, 3.5, 0), 0.5, 0.64), wood.Mix(Lamp, 0.35))
}

func (s set) light(x, y, radius float64, color Color) {
	s.blur(s.at(circle(0, 0, radius), x, y), color, 1.7*radius*s.unit())
}

func (s set) lounge() {
	s.paper(0xc2486aff, 0xff9d78ff, 0x9a4a34ff)
	s.light(0.3, 0.3, 36, Lamp.Alpha(0.65))
	s.shade(s.at(polygon(-9, 16, 9, 16, 38, 80, -38, 80), 0.14, 0), Lamp.Alpha(0.55), Lamp.Alpha(0))
	s.fill(s.at(stroke(1.2, 0, 0, 0, 8), 0.14, 0), WoodDark)
	s.fill(s.at(circle(0, 17, 4), 0.14, 0), White)
	s.shade(s.at(polygon(-4, 7, 4, 7, 10, 16, -10, 16).grown(1), 0.14, 0), Meadow, FeltLight)
	s.shade(s.at(box(-11, -13, 22, 26, 1.5), 0.86, 0.4), Gold, WoodLight)
	canvas := s.at(box(-8.5, -10.5, 17, 21, 0), 0.86, 0.4)
	s.shade(canvas, Azure, Ivory)
	s.fill(s.at(circle(4, 15, 13), 0.86, 0.4).within(canvas), grass)
}

func (s set) playroom() {
	s.paper(0x17707fff, 0x4cc4b0ff, 0x2a6a78ff)
	s.light(0.5, 0.42, 38, Lamp.Alpha(0.45))
	colors := [...]Color{Berry, Honey, Mauve, Ivory, Peach}
	for shelf, x := range []float64{0.07, 0.93} {
		y := 0.26 + 0.14*float64(shelf)
		for i := range colors {
			height := 12 + 6*noise(i, shelf)
			s.fill(s.at(box(-13+5.2*float64(i), -height, 4.6, height, 0.8), x, y), colors[(i+2*shelf)%len(colors)].Mix(Plum, 0.15))
		}
		s.shade(s.at(box(-16, 0, 32, 3.5, 1), x, y), WoodLight, WoodDark)
	}
	s.pennants()
}

func (s set) pennants() {
	colors := [...]Color{Berry, Gold, Ivory, Purple}
	s.across(11, func(i int, x float64) {
		pennant := polygon(-5, 0, 5, 0, 0, 10).turned(0.25*(1-2*x)).placed(0, 24*x*(1-x)-1, 1)
		s.fill(s.at(pennant, x, 0), colors[i%len(colors)])
	})
}

func (s set) stage() {
	const folds = 11
	s.cover(s.band(0, 1), func(at geom.Point) Color {
		return velvet(0.6+0.4*math.Cos(2*math.Pi*at.X/s.unit()/folds)).Mix(Night, 0.5*square(at.X/50))
	})
	s.light(0.5, 0.5, 34, Honey.Alpha(0.85))
	for _, side := range []float64{-1, 1} {
		s.shade(s.at(polygon(-4, 0, 4, 0, -side*22, 110, -side*75, 90), 0.5+0.46*side, 0), Lamp.Alpha(0.45), Lamp.Alpha(0))
	}
	s.across(25, func(_ int, x float64) {
		s.fill(s.at(ellipse(0, 0, 15, 9.5), x, 0), Gold)
		s.shade(s.at(ellipse(0, 0, 14.5, 8), x, 0), Plum, Berry)
	})
}

func (s set) bedtime() {
	const midnight, frame Color = 0x151650ff, 0x8a6ab8ff
	s.paper(0x2a2470ff, 0x5a48a8ff, 0x3c2a6cff)
	s.across(128, func(i int, x float64) {
		glass := s.at(box(-30, 0, 60, 90, 30).within(box(-30, 0, 60, 56, 0)), x, 0.07)
		s.fill(glass.grown(3*s.unit()), frame)
		s.shade(s.at(box(-30, 0, 60, 56, 0), x, 0.07).within(glass), midnight, Blue)
		for n := range 12 {
			spot := geom.Polar(7.5*math.Sqrt(float64(n)+1), 2.4*float64(n+5*i))
			s.fill(s.at(star(0, 2.4, 0.9, 4).placed(spot.X, 28+spot.Y, 1), x, 0.07).within(glass), Lamp)
		}
		if i == 0 {
			s.fill(s.at(circle(-14, 17, 8).minus(circle(-10, 14, 7)), x, 0.07), Ivory)
		}
		s.fill(s.at(box(-0.8, 0, 1.6, 56, 0).plus(box(-30, 30, 60, 1.6, 0)), x, 0.07), frame)
		s.shade(s.at(polygon(20, 0, 41, 0, 41, 68, 32, 68, 36, 44, 25, 26).grown(1).paired(), x, 0), Berry.Mix(Plum, 0.55), Berry.Mix(Plum, 0.25))
	})
}

func (s set) cloud(x, y, size float64, color Color) {
	puffs := circle(-10, 2, 6).plus(circle(0, -1, 9), circle(10, 2, 6), box(-18, 2, 36, 6, 3))
	s.fill(s.at(puffs.placed(0, 0, size), x, y), color)
}

func (s set) daylight() {
	s.shade(s.band(0, 1), 0x2f86e8ff, 0xd5f0ffff)
	s.light(0.88, 0.13, 20, Ivory.Alpha(0.8))
	s.fill(s.at(circle(0, 0, 9), 0.88, 0.13), Gold.Mix(White, 0.3))
	s.across(52, func(i int, x float64) { s.cloud(x-0.1, 0.24+0.16*float64(i%2), 0.8, White.Alpha(0.8)) })
	s.across(60, func(i int, x float64) {
		s.shade(s.at(ellipse(0, 0, 52, 36-8*float64(i%2)), x, 0.88), Meadow.Mix(Sky, 0.3), FeltLight)
	})
}

func (s set) garden() {
	s.daylight()
	s.across(9, func(_ int, x float64) {
		s.shade(s.at(polygon(0, 0, 3, 4, 3, 50, -3, 50, -3, 4), x, 0.66), Ivory, Mint)
	})
	s.fill(s.at(box(-3, 0, 9, 140, 0), 0.01, 0.1), WoodDark.Mix(WoodLight, 0.4))
	s.shade(s.at(circle(0, 4, 19).plus(circle(18, -6, 14), circle(-2, 22, 11)), 0.02, 0.08), grass, FeltLight)
	for _, at := range []geom.Point{{X: 6, Y: 12}, {X: 20, Y: -1}, {X: 3, Y: -1}} {
		s.fill(s.at(circle(at.X, at.Y, 2.2), 0.02, 0.08), Berry)
	}
}

func (s set) evening() {
	s.shade(s.band(0, 0.5), 0x5a3fb0ff, 0xf07a9aff)
	s.shade(s.band(0.5, 1), 0xf07a9aff, Honey)
	s.light(0.5, 0.66, 30, Lamp)
	s.fill(s.at(circle(0, 0, 22), 0.5, 0.68), Ivory.Mix(Gold, 0.4))
	for row, color := range []Color{Rose.Mix(Mauve, 0.4), Rose.Mix(White, 0.5)} {
		s.across(44-12*float64(row), func(i int, x float64) { s.cloud(x, 0.8+0.13*float64(row)+0.03*float64(i%2), 1.7, color) })
	}
}
