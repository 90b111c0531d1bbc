package art

import (
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/geom"
)

// pawKind is what a character has for hands and feet.
type pawKind int

const (
	toes pawKind = iota
	hooves
	wings
)

const hoofColor Color = 0x7a5268ff

// bend is how far an arm is bent. Each is drawn in one piece with its paw, and turned to where the paw goes.
type bend int

const (
	folded bend = iota
	crooked
	stretched
	bends
)

// joints are where the shoulder and the elbow are, with the paw at the origin.
func (b bend) joints() (shoulder, elbow geom.Point) {
	span, drop := [bends]float64{14, 21, 31}[b], [bends]float64{8, 5.5, 2.5}[b]
	return geom.Pt(-span, 0), geom.Pt(-span/2, drop)
}

func (b bend) area() geom.Rect {
	shoulder, elbow := b.joints()
	return geom.R(shoulder.X-9, -12.5, 22-shoulder.X, elbow.Y+22)
}

// bendFor is the bend that best spans a distance.
func bendFor(distance float64) bend {
	switch {
	case distance < 17:
		return folded
	case distance < 26:
		return crooked
	default:
		return stretched
	}
}

// arms appends both arms, and what one of them holds.
func (t Toy) arms(parts []Part, index int) []Part {
	for _, side := range [...]float64{-1, 1} {
		paw, open := t.paw(side)
		if t.holdsOn(side) {
			parts = append(parts, t.prop(paw, side))
		}
		shoulder := geom.Pt(side*0.7*buildOf(t.Who).girth, 31)
		if paw == chinPaw() {
			shoulder = elbow()
		}
		along := paw.Sub(shoulder)
		b := bendFor(along.Len())
		outwardAndDown := geom.Pt(0.8*side, 1)
		flipped := geom.Pt(-along.Y, along.X).Dot(outwardAndDown) < 0 // That is where an elbow goes.
		parts = append(parts, limb(paw, b.area(), along.Angle(), flipped, armSprite(index, b, open), PawLayer))
	}
	return parts
}

func armSprite(index int, b bend, open bool) Sprite {
	variant := 2 * (index*int(bends) + int(b))
	if open {
		variant++
	}
	return Sprite{Key{"toy arm", variant}, paintToyArm}
}

// Arms are all the arms of a character.
func Arms(who cast.Character) (parts []Part) {
	for b := range bends {
		for _, open := range []bool{false, true} {
			parts = append(parts, Part{Sprite: armSprite(max(who.Index(), 0), b, open), Area: b.area()})
		}
	}
	return parts
}

// legs appends the legs of a whole body. A leap kicks them out, one higher than the other.
func (t Toy) legs(parts []Part, index int) []Part {
	b := buildOf(t.Who)
	for _, side := range [...]float64{-1, 1} {
		kick := 0.08 + 1.05*t.Leap
		if (side < 0) == (b.manner%2 == 0) {
			kick *= 0.45
		}
		hip := geom.Pt(side*0.44*b.girth, 53)
		parts = append(parts, limb(hip, legArea(), math.Pi/2-side*kick, side < 0, Sprite{Key{"toy leg", index}, paintToyLeg}, BodyLayer))
	}
	return parts
}

func limb(at geom.Point, area geom.Rect, angle float64, flipped bool, sprite Sprite, layer Layer) Part {
	if flipped {
		area.Y = -area.Bottom()
	}
	part := turnedPart(at, area, angle, sprite, layer)
	part.Flipped = flipped
	return part
}

// paintToyArm paints an arm with an open paw for an odd variant.
func paintToyArm(p *picture, variant int) {
	who, b := cast.Nth(variant/2/int(bends)), bend(variant/2%int(bends))
	d := designOf(who)
	shoulder, elbow := b.joints()
	paw, marks := buildOf(who).paws.paw(d, variant%2 == 1)
	aimed := func(s shape) shape {
		s = s.turned(elbow.Mul(-1).Angle())
		s.bounds = geom.R(-11, -11, 22, 22)
		return s
	}
	paw = aimed(paw)
	for i := range marks {
		marks[i].shape = aimed(marks[i].shape)
	}
	if d.color != d.fur { // The sleeve ends in a cuff.
		marks = append([]toyPiece{inked(paw.grown(0.9)), flat(paw.grown(-0.4), d.fur)}, marks...)
	}
	sleeve := tapered(shoulder.X, shoulder.Y, 5.4, elbow.X, elbow.Y, 5.4).melted(tapered(elbow.X, elbow.Y, 5.4, 0, 0, 5.2), 1)
	p = p.showing(b.area())
	p.pieces([]toyPiece{moulded(sleeve.melted(paw, 2), d.color, marks...)})
	if b == folded { // Its shoulder may stand out from the body.
		return
	}
	// The inside of the shoulder grows from the body, without a line.
	outward := geom.Polar(1, elbow.Sub(shoulder).Angle()+0.5)
	p.fade(geom.Around(shoulder, 18, 18), func(at geom.Point) float64 {
		return smooth(unit(1 + at.Sub(shoulder).Dot(outward)/3.5))
	})
}

// fade keeps a share of each pixel of an area.
func (p *picture) fade(r geom.Rect, kept func(geom.Point) float64) {
	area := p.area(r)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			pixel, share := p.pixels.Pix[p.pixels.PixOffset(x, y):][:4], kept(p.centre(x, y))
			for i := range pixel {
				pixel[i] = byte(float64(pixel[i]) * share)
			}
		}
	}
}

// paw points right, with its thumb up. An open one shows its palm.
func (k pawKind) paw(d design, open bool) (paw shape, marks []toyPiece) {
	toeLines := inked(stroke(1.3, 4, -2.3, 9, -2.8).plus(stroke(1.3, 4, 2.3, 9, 2.8)))
	switch {
	case k == wings:
		feathers := tapered(-2, 0, 5, 6.4, 0, 3).plus(tapered(-2, 0, 5, 4.4, -5.2, 2.7), tapered(-2, 0, 5, 4.4, 5.2, 2.7))
		return feathers, []toyPiece{toeLines}
	case k == hooves:
		return box(-6, -6.6, 13.4, 13.2, 4.6), []toyPiece{flat(box(1.6, -9, 8, 18, 0), hoofColor), inked(stroke(1.5, 3, 0, 8, 0))}
	case open:
		digits := circle(6.4, 0, 3.2).plus(circle(4.4, -5.2, 3.1), circle(4.4, 5.2, 3.1), circle(-1.6, -6.6, 2.9))
		pads := ellipse(-0.6, 0, 2.7, 3.3).plus(circle(5.9, 0, 1.4), circle(4, -4.6, 1.3), circle(4, 4.6, 1.3))
		return circle(0, 0, 6.6).melted(digits, 0.8), []toyPiece{flat(pads, d.pads())}
	default:
		digits := circle(4.8, 0, 3.3).plus(circle(3.6, -4.1, 3.1), circle(3.6, 4.1, 3.1))
		return circle(0, 0, 6.6).melted(digits, 0.8), []toyPiece{toeLines}
	}
}

func legArea() geom.Rect { return geom.R(-8, -16, 32, 26) }

// paintToyLeg paints a leg that points right from a hip at the origin, with its toes up.
func paintToyLeg(p *picture, index int) {
	who := cast.Nth(index)
	d, thigh := designOf(who), tapered(0, 0, 6.4, 14, 0, 5.4)
	p = p.showing(legArea())
	switch buildOf(who).paws {
	case wings:
		webbed := tapered(14, 0, 3, 18, -9, 3).plus(tapered(14, 0, 3, 18.4, -3, 3), tapered(14, 0, 3, 18, 3.4, 3))
		p.pieces([]toyPiece{moulded(stroke(6.4, 0, 0, 14, 0).melted(webbed, 1.5), beakOrange)})
	case hooves:
		p.pieces([]toyPiece{moulded(thigh.melted(box(12, -7.6, 9, 14, 3), 2), d.fur, flat(box(15.5, -9, 8, 18, 0), hoofColor))})
	default:
		toeLines := stroke(1.3, 17.4, -8, 22, -8.4).plus(stroke(1.3, 17.6, -3.8, 22, -3.8))
		p.pieces([]toyPiece{moulded(thigh.melted(ellipse(16.2, -3.4, 4.9, 9.4), 2), d.fur, inked(toeLines))})
	}
}
