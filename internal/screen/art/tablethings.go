package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// How far a NearChair's knobs stand above its back, and its seat and legs reach below, as shares of its width.
const (
	NearChairKnobs = 0.11
	NearChairLegs  = 0.26
)

// NearChair is the chair of a near player from behind. Its back stretches to fill the rectangle.
func NearChair() Sprite {
	return Sprite{Key{name: "near chair"}, func(p *picture, _ int) {
		half := float64(p.pixels.Rect.Dy()) / p.scale / 2
		top, seat := 100*NearChairKnobs-half, half-100*NearChairLegs
		p.spray(ellipse(0, half-4, 46, 2), nil, Black.Alpha(0.5), 3)
		p.pieces([]toyPiece{
			moulded(box(-40, seat+12, 80, 4.5, 1), chairWood.Mix(WoodDark, 0.5)),
			moulded(box(-47, seat-4, 94, 11, 5.5), chairVelvet.Mix(Berry, 0.5)),
			moulded(box(-41, top-1, 82, seat-top+1, 5), chairVelvet, flat(stroke(1.6, -32, top+3, 32, top+3), White.Alpha(0.3))),
			moulded(box(38.5, top-4, 6.5, half-top, 2.5).paired(), chairWood),
			moulded(circle(41.75, top-4, 4.6).paired(), GoldDark),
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
