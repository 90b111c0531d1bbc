package art

import (
	"lcr/internal/night/cast"
	"lcr/internal/screen/geom"
)

// Airliner is a character's whole plane from the side, flying to the right. It is drawn over its pilot.
func Airliner(who cast.Character) Sprite {
	return Sprite{Key{"airliner", max(who.Index(), 0)}, func(p *picture, index int) {
		p.soloHull(CharacterColor(cast.Nth(index)))
		p.placing(geom.Pt(100*PlaneNose, 17), 100*PropellerSize).propeller()
	}}
}

// PlaneHull is an Airliner without its propeller.
func PlaneHull(who cast.Character) Sprite {
	return Sprite{Key{"plane hull", max(who.Index(), 0)}, func(p *picture, index int) { p.soloHull(CharacterColor(cast.Nth(index))) }}
}

// Measures of a plane, as shares of an Airliner's size. A CrewHull is longer at each end by CrewStretch.
const (
	PlaneNose     = 0.44
	PropellerSize = 0.46
	CrewStretch   = 0.15
	// MostMates is how many cockpits there can be behind the pilot's.
	MostMates = 6
)

// MateCockpit is the middle and the width of one of the cockpits behind a pilot's, as shares of an Airliner's size.
func MateCockpit(mate, mates int) (forwards, width float64) {
	const front, room = 0.08, 0.54
	pitch := room / float64(mates)
	return front - pitch*(float64(mate)+0.5), min(pitch, room/2)
}

// CrewHull is a long PlaneHull, with a cockpit for each mate.
func CrewHull(who cast.Character, mates int) Sprite {
	return Sprite{Key{"crew hull", max(who.Index(), 0)*MostMates + mates - 1}, func(p *picture, variant int) {
		const stretch = 100 * CrewStretch
		color, mates := CharacterColor(cast.Nth(variant/MostMates)), variant%MostMates+1
		// The nose is painted where an Airliner has it.
		p = p.placing(geom.Point{}, 100/(1+2*CrewStretch)).from(geom.Pt(stretch, 0))
		cockpits := []shape{ellipse(13, -2, 15, 9)}
		for mate := range mates {
			forwards, width := MateCockpit(mate, mates)
			cockpits = append(cockpits, box(100*forwards-stretch-38*width, -14, 76*width, 19.5, min(38*width, 8)))
		}
		body := polygon(-69, 8, -58, 6, 10, 5, 10, 30, -20, 29, -68, 13).grown(5).plus(box(-8, 0, 48, 35, 15))
		p.from(geom.Pt(-2*stretch, 0)).planeFin(color, -16)
		p.fuselage(body, cockpits, color)
		p.fill(stroke(2.4, -56, 16, -24, 18), Ivory)
		p.planePart(ellipse(-68, 15, 10, 3), Ivory)
	}}
}

// Propeller spins.
func Propeller() Sprite {
	return Sprite{Key{name: "propeller"}, func(p *picture, _ int) { p.propeller() }}
}

func (p *picture) propeller() {
	p.fill(ellipse(1, 0, 11, 46), White.Alpha(0.4))
	p.fill(ellipse(1, 0, 9.6, 44).outline(2), White.Alpha(0.85))
	p.blur(ellipse(0, -22, 5, 17).turned(0.08).around(2), White, 3)
	p.fill(circle(-1, 0, 13), Ink)
	p.shade(circle(-1, 0, 9), Gold.Mix(White, 0.25), GoldDark)
}

// BentPropeller is a Propeller after a blast.
func BentPropeller() Sprite {
	return Sprite{Key{name: "bent propeller"}, func(p *picture, _ int) {
		blades := stroke(10, 30, -26, 12, -40, 2, -20, 0, 0, 4, 18, 22, 24, 16, 40)
		p.fill(blades.plus(circle(0, 0, 9)).grown(4), Ink)
		p.shade(blades, Cream, WoodLight)
		p.shade(circle(0, 0, 9), Gold, GoldDark)
	}}
}

// Soot is what a blast leaves on a plane or a face.
func Soot() Sprite {
	return Sprite{Key{name: "soot"}, func(p *picture, _ int) {
		p.blur(star(0, 36, 17, 7).plus(circle(-38, 20, 6), circle(36, -26, 5)), Ink.Alpha(0.75), 9)
	}}
}

const planeLine = 1.8

func (p *picture) planePart(s shape, color Color) {
	p.fill(s.grown(planeLine), Ink)
	p.shade(s, color.Mix(White, 0.25), color.Mix(color.deeper(), 0.7))
}

func (p *picture) planeFin(color Color, top float64) {
	fin := polygon(-43, top, -40, top, -29, 12, -40, 12).grown(5)
	p.planePart(fin, color)
	p.fill(box(-50, top+2, 30, 4.5, 0).within(fin), Ivory)
}

func (p *picture) soloHull(color Color) {
	p.planeFin(color, -5)
	p.planePart(stroke(5, -16, 1, -23, -3, -27, -9, -30, -15, -35, -18, -41, -18).plus(stroke(7, -35, -18, -41, -19)), Berry)
	p.planePart(stroke(6, -16, 0, -8, 3.5, 1, 4.5, 10, 3.5, 18, 0), Berry)
	body := ellipse(9, 17, 32, 19.5).plus(polygon(-39, 10, -6, 4, -3, 30, -37, 14).grown(5), box(10, 1, 30, 32, 14))
	p.fuselage(body, []shape{ellipse(1, -3, 23, 10)}, color)
	p.planePart(ellipse(-39, 16, 9, 3), Ivory)
}

// fuselage paints a body with its cockpits, wheels and wing.
func (p *picture) fuselage(body shape, cockpits []shape, color Color) {
	const leather Color = 0xc8844cff
	for _, wheel := range [][3]float64{{24, 40, 5.5}, {9, 39.5, 6.5}} {
		x, y, radius := wheel[0], wheel[1], wheel[2]
		p.fill(stroke(4.5, x-2, 30, x, y), Ink)
		p.planePart(circle(x, y, radius), 0x565070ff)
		p.shade(circle(x, y, 0.5*radius), White, Gold)
	}
	screen := polygon(28, 3, 28, -7, 31, -6, 36, 4).grown(1.5)
	p.shade(screen, White.Alpha(0.85), Sky.Alpha(0.7))
	p.fill(screen.outline(1.4), Ink)

	openings := cockpits[0].plus(cockpits[1:]...)
	hull := body.minus(openings)
	p.fill(hull.grown(planeLine), Ink)
	p.shade(hull, color.Mix(White, 0.25), color.deeper())
	p.fill(box(-50, 28, 100, 11, 0).within(hull), color.deeper().deeper().Alpha(0.6))
	p.shade(box(31, -2, 12, 40, 0).within(hull), Berry.Mix(White, 0.3), Berry.deeper())
	p.fill(box(30, -2, 1.3, 40, 0).within(hull), Ink)
	p.blur(stroke(2.2, -30, 12, -18, 12.5).plus(stroke(2.2, 17, 14, 25, 12)), White.Alpha(0.7), 1.5)
	rim := openings.outline(3).within(body.grown(0.8)).placed(0, 1.2, 1)
	p.fill(rim.grown(1.2), Ink)
	p.fill(rim, leather)

	wing := polygon(-6, 23, 15, 23, -2, 34, -19, 34).grown(4.2)
	p.fill(wing.placed(0, 2, 1).grown(planeLine), Ink)
	p.fill(wing.placed(0, 2, 1), color.deeper().deeper())
	p.planePart(wing, Ivory)
	p.fill(star(0, 6, 2.8, 5).grown(0.4).placed(-3, 29, 1), color.deeper().deeper())
}
