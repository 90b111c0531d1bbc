package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// PouffeSeat is how far below the top of a Pouffe the middle of its cushion is, as a share of its width.
const PouffeSeat = 0.14

// Pouffe is the round seat of a near player, which has no back to hide the table. It fills a sprite of any shape.
func Pouffe() Sprite {
	return Sprite{Key{name: "pouffe"}, func(p *picture, _ int) {
		half := float64(p.pixels.Rect.Dy()) / p.scale / 2
		top, foot := 100*PouffeSeat-half, half-17
		side := box(-45, top, 90, foot-top, 0).plus(ellipse(0, foot, 45, 10))
		pleats := stroke(1.2, 12, top, 12, foot+12).plus(stroke(1.2, 32, top, 32, foot+12)).paired()
		p.spray(ellipse(0, foot+6, 46, 8), nil, Black.Alpha(0.5), 5)
		p.pieces([]toyPiece{
			moulded(box(28, foot, 9, 14, 3).paired(), chairWood),
			moulded(side, chairVelvet.Mix(Ink, 0.15), flat(pleats, Ink.Alpha(0.35)), flat(side.minus(side.placed(0, -6, 1)), GoldDark)),
			moulded(ellipse(0, top+4, 47.5, 12), GoldDark),
			moulded(ellipse(0, top, 46, 11.5), chairVelvet.Mix(Berry, 0.6), misted(ellipse(0, top+1, 30, 6), Ink.Alpha(0.4), 6)),
		})
	}}
}

// WayColor is the colour of the way that L or R sends a chip.
func WayColor(face byte) Color {
	if face == 'L' {
		return 0x2272e0ff
	}
	return 0xdc3038ff
}

// WayPin marks the neighbour whom L or R gives a chip to. Its point is at the bottom left.
func WayPin(face byte) Sprite {
	return Sprite{Key{"way pin", int(face)}, func(p *picture, face int) {
		pin := circle(2, -2, 35).plus(polygon(-36, 36, -30, 4, -4, 30))
		p.spray(pin.grown(11), nil, Ink, 0)
		p.spray(pin.grown(6), nil, Ivory, 0)
		p.shade(pin, WayColor(byte(face)).Mix(White, 0.15), WayColor(byte(face)))
		p.letter(string(rune(face)), 3, -2, 58, White)
	}}
}

// WayArrow is the head of an arrow, in the colour of L or R. It points right, from behind a die in its middle.
func WayArrow(face byte) Sprite {
	return Sprite{Key{"way arrow", int(face)}, func(p *picture, face int) {
		arrow := box(0, -7, 30, 14, 0).plus(polygon(27, -15, 42, 0, 27, 15)).grown(2)
		p.spray(arrow.grown(4), nil, Ink, 0)
		p.shade(arrow, WayColor(byte(face)).Mix(White, 0.45), WayColor(byte(face)).Mix(White, 0.15))
	}}
}

// Limelight is a fan of white rays that fade outwards and below its middle, to be tinted.
func Limelight() Sprite {
	return Sprite{Key{name: "limelight"}, func(p *picture, _ int) {
		p.cover(circle(0, 0, 49), func(at geom.Point) Color {
			ray := unit(0.5 + 3*math.Cos(12*at.Angle()))
			return White.Alpha(smooth(unit((49-at.Len())/30)) * smooth(unit((11-at.Y)/16)) * (0.45 + 0.55*ray))
		})
	}}
}

// Twinkle is a white star of four points, to be tinted.
func Twinkle() Sprite {
	return Sprite{Key{name: "twinkle"}, func(p *picture, _ int) { p.fill(star(0, 44, 15, 4).grown(3), White) }}
}

// Ripple is a white ring, to be tinted.
func Ripple() Sprite {
	return Sprite{Key{name: "ripple"}, func(p *picture, _ int) { p.fill(circle(0, 0, 45).outline(6), White) }}
}
