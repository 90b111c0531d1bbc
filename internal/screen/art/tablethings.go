package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// Desk is the wooden stand of a near player, which their tray hangs on. It fills any rectangle that is
// about as high as wide or less.
func Desk() Sprite {
	return Sprite{Key{name: "desk"}, func(p *picture, _ int) {
		half := float64(p.pixels.Rect.Dy()) / p.scale / 2
		top, foot := 2-half, half-11
		p.spray(ellipse(0, half-5, 46, 3), nil, Black.Alpha(0.5), 4)
		p.pieces([]toyPiece{
			moulded(polygon(-43, top+5, 43, top+5, 39, foot, -39, foot), chairWood.Mix(WoodDark, 0.6),
				misted(box(-50, top, 100, 13, 0), Ink.Alpha(0.5), 5)),
			moulded(box(-43, foot-1, 86, 7, 3), chairWood),
			moulded(box(-47.5, top, 95, 8.5, 4), WoodLight, flat(box(-48, top+6, 96, 3, 0), Gold)),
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
