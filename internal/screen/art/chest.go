package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// The heights of a toy chest's parts, as shares of its width.
const (
	ChestLidHeight   = 0.56
	ChestFrontHeight = 0.3
)

// Lining is the picture inside a toy chest's lid.
type Lining int

// The linings.
const (
	FeltLining Lining = iota
	SkyLining
	VelvetLining
)

// Color is the paint of a chest that has the lining.
func (l Lining) Color() Color { return [...]Color{Berry, 0x2f7fe0ff, 0x8b48d0ff}[l] }

// ChestLid is the open lid of a toy chest, and the dark inside below it.
func ChestLid(lining Lining) Sprite { return Sprite{Key{"chest-lid", int(lining)}, paintChestLid} }

func paintChestLid(p *picture, variant int) {
	lining := Lining(variant)
	color := lining.Color()
	lid := ellipse(0, -8, 43, 18.5).plus(box(-43, -8, 86, 36, 0))
	inside := ellipse(0, -8, 38.8, 14.3).plus(box(-38.8, -8, 77.6, 32, 0))
	p.fill(lid.grown(1.1), Ink)
	p.shade(lid, color.Mix(White, 0.2), color.Mix(Ink, 0.15))
	p.fill(inside.grown(1), Gold)
	switch lining {
	case FeltLining:
		p.burst(inside, geom.Pt(0, 14), 0x35a873ff, FeltLight)
	case SkyLining:
		p.shade(inside, 0x3f97eeff, 0xd5f0ffff)
		p.fill(circle(25, -8, 8).within(inside), Gold)
		p.fill(circle(-28, -8, 5).plus(circle(-21, -11, 6), box(-34, -8, 22, 5, 2.5)), White)
		p.fill(ellipse(-18, 21, 30, 12).plus(ellipse(26, 22, 24, 9)).within(inside), 0x62c072ff)
	case VelvetLining:
		p.cover(inside, func(at geom.Point) Color {
			return Color(0xa8223fff).Mix(Plum, 0.3+0.2*math.Sin(at.X*0.8)+square(at.X/60))
		})
	}
	well := polygon(-43, 18, 43, 18, 46.5, 28, -46.5, 28)
	p.fill(well.grown(1.1), Ink)
	p.fill(well, color.Mix(Ink, 0.35))
	p.fill(well.grown(-2).plus(box(-42, 24, 84, 6, 0)), color.Mix(Ink, 0.75))
}

// burst fills a shape with rays that spread from a point.
func (p *picture) burst(s shape, from geom.Point, light, dark Color) {
	const rays = 12
	p.cover(s, func(at geom.Point) Color {
		away := at.Sub(from)
		ray := unit(0.5 + math.Sin(rays*away.Angle())*away.Len()*p.scale/rays)
		return light.Mix(dark, 0.4*ray+away.Len()/110)
	})
}

// ChestFront is the front of a toy chest, which hides the feet of its toys.
func ChestFront(lining Lining) Sprite {
	return Sprite{Key{"chest-front", int(lining)}, func(p *picture, lining int) {
		color, front := Lining(lining).Color(), box(-46, -11, 92, 24.5, 3)
		p.fill(front.grown(1.1), Ink)
		p.shade(front, color.Mix(White, 0.08), color.Mix(Ink, 0.12))
		p.fill(box(-46, 9.5, 92, 5, 0).within(front), color.Mix(Ink, 0.35))
		for _, side := range []float64{-1, 1} {
			corner := circle(46*side, 13.5, 7.5).within(front)
			p.fill(corner.grown(0.9), Ink)
			p.shade(corner, Gold.Mix(White, 0.4), GoldDark)
		}
		lip := box(-48.6, -13.7, 97.2, 4.6, 2.3)
		p.fill(lip.grown(1.1), Ink)
		p.shade(lip, Gold.Mix(White, 0.45), GoldDark)
	}}
}

// Cloud is a bank of cloud, half as high as it is wide.
func Cloud() Sprite {
	return Sprite{Key{name: "cloud"}, func(p *picture, _ int) {
		p.shade(circle(-30, 7, 16).plus(circle(-2, -1, 23), circle(28, 6, 17), box(-48, 6, 96, 18, 9)), White, Sky.Mix(White, 0.5))
	}}
}

// Handset is a phone with a die on its screen.
func Handset() Sprite {
	return Sprite{Key{name: "handset"}, func(p *picture, _ int) {
		p.fill(box(-29, -48, 58, 96, 11), Ink)
		p.shade(box(-24, -40, 48, 78, 5), Sky, 0x3f97eeff)
		p.fill(stroke(3, -7, 43, 7, 43), Lilac)
		die := box(-14, -14, 28, 28, 6).turned(0.25)
		p.fill(die.grown(2.5), Ink)
		p.fill(die, Ivory)
		p.fill(circle(0, 0, 4.5), Ink)
	}}
}

// ClockFace is a small clock.
func ClockFace() Sprite {
	return Sprite{Key{name: "clock-face"}, func(p *picture, _ int) {
		p.fill(circle(0, 0, 49), Ink)
		p.fill(circle(0, 0, 42), Ivory)
		p.fill(stroke(9, 0, -25, 0, 2, 18, 14), Ink)
	}}
}
