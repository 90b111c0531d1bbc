package art

import (
	"image"
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/geom"
)

// ground is a floor that runs back to a horizon. Its lines meet above that, in the middle of the picture.
type ground struct {
	// horizon is in pixels, and scale is the pixels in a unit.
	horizon, scale float64
}

// spread is how many pixels wide a unit at the horizon is in a row.
func (g ground) spread(y int) float64 {
	const vanishing = 70
	return g.scale + (float64(y)-g.horizon)/vanishing
}

// closeAirfield paints an apron at sunset, between a hangar and a tower.
func closeAirfield(w, h int, g ground) *image.RGBA {
	sky := cloudySky(w, g.horizon, g.scale)
	pixels := paintRows(w, h, func(row []Color, y int) {
		if float64(y) < g.horizon {
			sky(row, y)
		} else {
			g.paintApron(row, y)
		}
	})
	p := &picture{pixels: pixels, scale: g.scale}
	width, level := float64(w)/g.scale, g.horizon/g.scale
	for i := range int(width/74) + 2 {
		bush := circle(74*float64(i), level+14, 42+16*noise(i, 1)).within(box(0, 0, width, level+2, 0))
		p.fill(bush.grown(2.5), Ink)
		p.shade(bush, Meadow, FeltDark)
	}
	p.placing(geom.Pt(112, level-74), 290).greatHangar()
	p.placing(geom.Pt(width-54, level-76), 200).watchtower()
	return pixels
}

// paintApron paints a row of concrete slabs, behind which runs a verge of grass.
func (g ground) paintApron(row []Color, y int) {
	const concrete, slab, verge = Color(0x9a8cc4ff), 70, 18
	down := (float64(y) - g.horizon) / g.scale
	if down < verge+3 {
		fillRow(row, FeltLight.Mix(Meadow, down/30).Mix(Ink, (down-verge)*g.scale))
		return
	}
	width := slab * g.spread(y)
	lit := concrete.Mix(Peach, 0.6*unit(1-down/110)).Mix(Night, (down-90)/300)
	lit = lit.Mix(Gold, (2.5-math.Abs(down-32))*g.scale)
	for x := range row {
		joint := unit(1.5*g.scale - math.Abs(math.Remainder(float64(x)-float64(len(row))/2, width)))
		row[x] = lit.Mix(Ink, 0.22*joint)
	}
}

// block is an outlined part of a building.
func (p *picture) block(s shape, color Color) {
	p.fill(s.grown(1), Ink)
	p.shade(s, color.Mix(White, 0.25), color.deeper())
}

func (p *picture) greatHangar() {
	above := box(-50, -50, 100, 84, 0)
	arch := func(x, reach, height float64) shape { return ellipse(x, 34, reach, height).within(above) }
	for _, x := range []float64{-22, -12, -2} {
		p.block(arch(x, 41, 60+x/3), Berry)
	}
	p.block(arch(5, 41, 62), Berry)
	p.block(arch(5, 36, 56), Cream)
	door := box(-18, 2, 46, 32, 1)
	p.block(door, Plum)
	p.blur(ellipse(5, 32, 15, 12).within(door), Lamp.Alpha(0.7), 9)
	for _, x := range []float64{-24, 22} {
		p.block(box(x, 2, 12, 32, 0.5), Azure)
		p.fill(box(x+2.5, 7, 7, 6, 1), Ivory)
	}
	p.block(circle(5, -12, 8), Blue)
	p.fill(star(0, 6, 2.6, 5).placed(5, -12, 1), Gold)
}

func (p *picture) watchtower() {
	p.block(polygon(-10, 0, 10, 0, 14, 46, -14, 46), Cream)
	for i := range 9 {
		if i%2 == 0 {
			p.fill(box(-9+6*float64(i%3), 9+6*float64(i/3), 6, 6, 0), Berry)
		}
	}
	p.block(box(-5, 33, 10, 13, 1), Plum)
	p.block(stroke(1, 0, -28, 0, -38).plus(circle(0, -39, 2.5)), Gold)
	for _, side := range []float64{-1, 1} {
		p.block(polygon(7*side, -20, 22*side, -20, 17*side, -3, 6*side, -3), Sky)
	}
	p.block(polygon(-7, -20, 7, -20, 6, -3, -6, -3), Sky)
	p.block(box(-21, -3, 42, 5, 2), Berry)
	p.block(polygon(-24, -21, -9, -29, 9, -29, 24, -21).grown(1.5), Berry)
}

// ParkedPlane is a character's plane on its wheels, with its nose half turned to the viewer. It is drawn over its pilot.
func ParkedPlane(who cast.Character) Sprite {
	return Sprite{Key{"parked plane", max(who.Index(), 0)}, func(p *picture, index int) {
		const tyre Color = 0x565070ff
		color := CharacterColor(cast.Nth(index))
		cockpit := ellipse(-2, -4, 19, 8)
		hull := polygon(-36, 7, 8, 2, 10, 30, -35, 10).grown(4).plus(circle(12, 17, 18.5)).minus(cockpit)
		wing := polygon(-19, 19, -5, 26, -33, 35, -44, 30).grown(3.6)
		p.pieces([]toyPiece{
			moulded(polygon(-42, -10, -38, -11, -28, 7, -38, 7).grown(3.5), color, flat(box(-50, -7, 30, 4, 0), Ivory)),
			moulded(polygon(22, 13, 40, 6, 45, 10, 28, 22).grown(3), Cream),
			inked(stroke(4, 22, 30, 27, 39).plus(stroke(4, 3, 30, -1, 41))),
			moulded(ellipse(28, 39, 5, 6.5), tyre, flat(ellipse(27, 39, 2, 3), Gold)),
			moulded(hull, color, flat(cockpit.grown(3.5), WoodLight)),
			moulded(polygon(-35, 9, -30, 12, -41, 16, -45, 14).grown(1.8), Ivory),
			moulded(ellipse(-1, 41, 6, 7.5), tyre, flat(ellipse(-2, 41, 2.6, 3.6), Gold)),
			moulded(wing, Ivory, flat(stroke(5, -38, 24, -22, 36), color.deeper())),
			moulded(ellipse(18, 18, 15, 17), Berry, flat(ellipse(21.5, 18.5, 9, 11.5), Plum)),
			moulded(ellipse(0, -11, 4, 11).around(2).turned(0.75).placed(24, 19, 1), Cream),
			moulded(circle(25, 19, 4.8), Gold),
		})
	}}
}

func fillRow(row []Color, color Color) {
	for x := range row {
		row[x] = color
	}
}
