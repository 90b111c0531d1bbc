package art

import (
	"math"

	"lcr/internal/night/cast"
)

// Airliner is a character's whole plane from the side, flying to the right. It is drawn over its pilot.
func Airliner(who cast.Character) Sprite {
	return Sprite{Key{"airliner", max(who.Index(), 0)}, func(p *picture, index int) {
		p.planeTail(index)
		p.planeHull(index, false)
	}}
}

// PlaneTail is the part of an Airliner that is behind those who fly it.
func PlaneTail(who cast.Character) Sprite {
	return Sprite{Key{"plane tail", max(who.Index(), 0)}, (*picture).planeTail}
}

// PlaneHull is the part of an Airliner that is in front of its pilot.
func PlaneHull(who cast.Character) Sprite {
	return Sprite{Key{"plane hull", max(who.Index(), 0)}, func(p *picture, index int) { p.planeHull(index, false) }}
}

// CrewHull is a PlaneHull whose cockpit is long enough for a crew.
func CrewHull(who cast.Character) Sprite {
	return Sprite{Key{"crew hull", max(who.Index(), 0)}, func(p *picture, index int) { p.planeHull(index, true) }}
}

const planeLine = 1.8

func (p *picture) planePart(s shape, color Color) {
	p.fill(s.grown(planeLine), Ink)
	p.shade(s, color.Mix(White, 0.25), color.Mix(color.deeper(), 0.7))
}

func (p *picture) planeTail(index int) {
	fin := planeFin()
	p.planePart(fin, CharacterColor(cast.Nth(index)))
	p.fill(box(-50, -3, 30, 4.5, 0).within(fin), Ivory)
}

func (p *picture) planeHull(index int, crewed bool) {
	const leather Color = 0xc8844cff
	color := CharacterColor(cast.Nth(index))
	for _, wheel := range [][3]float64{{24, 40, 5.5}, {9, 41.5, 6.5}} {
		x, y, radius := wheel[0], wheel[1], wheel[2]
		p.fill(stroke(4.5, x-2, 30, x, y), Ink)
		p.planePart(circle(x, y, radius), 0x565070ff)
		p.shade(circle(x, y, 0.5*radius), White, Gold)
	}
	cockpit := ellipse(1, -3, 23, 10)
	if crewed {
		cockpit = box(-37, -14, 65, 20.5, 9)
	} else {
		p.planePart(stroke(5, -16, 1, -23, -3, -27, -9, -30, -15, -35, -18, -41, -18).plus(stroke(7, -35, -18, -41, -19)), Berry)
		p.planePart(stroke(6, -16, 0, -8, 3.5, 1, 4.5, 10, 3.5, 18, 0), Berry)
	}
	screen := polygon(28, 3, 28, -7, 31, -6, 36, 4).grown(1.5)
	p.shade(screen, White.Alpha(0.85), Sky.Alpha(0.7))
	p.fill(screen.outline(1.4), Ink)

	whole := planeBody()
	hull := whole.minus(cockpit)
	p.fill(hull.grown(planeLine), Ink)
	p.shade(hull, color.Mix(White, 0.25), color.deeper())
	p.fill(box(-50, 28, 100, 11, 0).within(hull), color.deeper().deeper().Alpha(0.6))
	p.shade(box(31, -2, 12, 40, 0).within(hull), Berry.Mix(White, 0.3), Berry.deeper())
	p.fill(box(30, -2, 1.3, 40, 0).within(hull), Ink)
	p.blur(stroke(2.2, -30, 10.5, -18, 11).plus(stroke(2.2, 17, 13, 25, 11)), White.Alpha(0.7), 1.5)
	rim := cockpit.outline(3).within(whole.grown(0.8)).placed(0, 1.2, 1)
	p.fill(rim.grown(1.2), Ink)
	p.fill(rim, leather)
	p.planePart(ellipse(-39, 16, 9, 3), Ivory)

	wing := planeWing()
	p.fill(wing.placed(0, 2, 1).grown(planeLine), Ink)
	p.fill(wing.placed(0, 2, 1), color.deeper().deeper())
	p.planePart(wing, Ivory)
	p.fill(star(0, 6, 2.8, 5).grown(0.4).placed(-3, 29, 1), color.deeper().deeper())

	p.fill(ellipse(44.5, 17, 5, 21), White.Alpha(0.4))
	p.fill(ellipse(44.5, 17, 4.4, 20.4).outline(0.9), White.Alpha(0.85))
	for _, angle := range []float64{0.08, 0.08 + math.Pi} {
		p.blur(ellipse(0, -10, 2.4, 8).turned(angle).placed(44.5, 17, 1), White, 1.5)
	}
	p.planePart(ellipse(43.5, 17, 4, 4.4), Gold)
}

func planeFin() shape { return polygon(-43, -5, -40, -5, -29, 12, -40, 12).grown(5) }

func planeWing() shape { return polygon(-6, 23, 15, 23, -2, 34, -19, 34).grown(4.2) }

func planeBody() shape {
	return ellipse(9, 17, 32, 19.5).plus(polygon(-39, 10, -6, 4, -3, 30, -37, 14).grown(5), box(10, 1, 30, 32, 14))
}
