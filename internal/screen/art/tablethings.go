package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// Armchair is a round-backed armchair seen from behind. It fills any rectangle that is about as high as wide or less.
func Armchair() Sprite {
	return Sprite{Key{name: "armchair"}, func(p *picture, _ int) {
		half := float64(p.pixels.Rect.Dy()) / p.scale / 2
		top, hem := 2-half, half-15
		back := box(-42, top, 84, hem-top+20, 19).within(box(-44, top-2, 88, hem-top+2, 0))
		p.spray(ellipse(0, half-5, 44, 3), nil, Black.Alpha(0.45), 4)
		p.pieces([]toyPiece{
			moulded(tapered(31, hem, 5, 33, half-6, 3).paired(), chairWood),
			moulded(box(30, top+26, 16, hem-top-26, 6).plus(circle(40, top+27, 8.5)).paired(), chairVelvet.Mix(Ink, 0.25)),
			moulded(back, chairVelvet.Mix(Berry, 0.35),
				misted(ellipse(0, hem, 50, 16), Ink.Alpha(0.35), 18), flat(bent(2.2, -36, top+14, -33, top+5, -22, top+4.5), White.Alpha(0.4))),
			moulded(box(-45, hem-5, 90, 9, 4.5), chairWood),
		})
		for stud := -3.0; stud <= 3; stud++ {
			p.spray(circle(12*stud, hem-0.8, 1.5), nil, Gold, 0)
		}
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
		p.cover(circle(0, 0, 49), 0, func(at geom.Point) Color {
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
