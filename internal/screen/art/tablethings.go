package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// WayColor is the colour of the way that L or R sends a chip.
func WayColor(face byte) Color {
	if face == 'L' {
		return 0x2272e0ff
	}
	return 0xdc3038ff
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
