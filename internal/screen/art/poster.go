package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// Lettering is the colours of the words of a logo that has the lining.
func (l Lining) Lettering() []Color {
	return [...][]Color{{0x3d9bffff, 0xffb020ff, 0xff4d5eff}, {0xffb020ff}, {0xffb020ff}}[l]
}

// Pointer is an arrow to the right, in the colour of L or R.
func Pointer(face byte) Sprite {
	return Sprite{Key{"pointer", int(face)}, func(p *picture, face int) {
		arrow := polygon(-38, -17, 6, -19, 6, -33, 40, 0, 6, 33, 6, 19, -38, 17).grown(1.5)
		p.fill(arrow.grown(7), Ink)
		p.fill(arrow.grown(4), Ivory)
		p.fill(arrow, FaceColor(byte(face)).Mix(White, 0.08))
	}}
}

// Pawn is a wooden playing figure in white, to be tinted.
func Pawn() Sprite {
	return Sprite{Key{name: "pawn"}, func(p *picture, _ int) {
		const shade Color = 0xb4b4c8ff
		pawn := polygon(-12, -12, 12, -12, 35, -3, 35, 2, 19, 7, 30, 40, 12, 40, 0, 30, -12, 40, -30, 40, -19, 7, -35, 2, -35, -3).
			grown(5).plus(circle(0, -28, 17))
		p.fill(pawn.grown(2.5).plus(pawn.placed(3, 2, 1).grown(2.5)), Ink)
		p.fill(pawn.placed(3, 2, 1), shade.Mix(Ink, 0.3))
		p.shade(pawn, White, shade)
	}}
}

// StandingChip is a chip on its edge, with room on its face for a number.
func StandingChip() Sprite {
	return Sprite{Key{name: "standing-chip"}, func(p *picture, _ int) {
		const radius, marks = 44, 8
		face := circle(-1.5, 0, radius)
		p.fill(stroke(2*radius+6, -1.5, 0, 3, 1), Ink)
		p.fill(circle(3, 1, radius), Red.Mix(Ink, 0.4))
		p.shade(face, Berry.Mix(Peach, 0.2), Red)
		p.shade(shape{face.bounds, func(at geom.Point) float64 {
			from := at.Shift(1.5, 0)
			return max(math.Abs(from.Len()-radius+5)-5, radius*math.Abs(math.Remainder(from.Angle(), 2*math.Pi/marks))-7)
		}}, White, Cream)
		p.fill(circle(-1.5, 0, 30).outline(1.6), Gold)
	}}
}

// BlankCard is a playing card in white, to be tinted. It fills any shape of rectangle.
func BlankCard() Sprite {
	return Sprite{Key{name: "blank-card"}, func(p *picture, _ int) {
		half := p.origin.Y/p.scale - 1
		card := box(-49, -half, 98, 2*half, 14)
		p.fill(card, Ink)
		p.shade(card.grown(-3), White, White.Mix(Lilac, 0.4))
	}}
}
