package art

import (
	"lcr/internal/screen/geom"
)

// Lettering is the colours of the words of a logo that has the lining.
func (l Lining) Lettering() []Color {
	return [...][]Color{{0x3d9bffff, 0xffb020ff, 0xff4d5eff}, {0xffb020ff}, {0xffb020ff}}[l]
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

// HandCard is a lotto card as it looks from afar, with a few numbers stamped.
func HandCard() Sprite {
	return Sprite{Key{name: "hand-card"}, func(p *picture, _ int) {
		p.pieces([]toyPiece{moulded(box(-47, -29, 94, 58, 7), Ivory, flat(box(-47, -29, 94, 12, 0), Azure))})
		for i := range 15 {
			x, y := 17*float64(i%5-2), 13*float64(i/5)-8
			p.fill(box(x-7.5, y-5.5, 15, 11, 2), Honey.Alpha(0.55))
			if i%4 == 1 || i == 7 {
				p.fill(circle(x, y, 5.4), Berry)
			}
		}
	}}
}

// Wing is the right wing of a pilot's badge. It is twice as wide as it is high.
func Wing() Sprite {
	return Sprite{Key{name: "wing"}, func(p *picture, _ int) {
		feather := func(width, x, y float64, color Color) {
			vane := stroke(width, -43, 4+y/5, x-16, y+4.5, x, y)
			p.fill(vane.grown(1.1), Ink)
			p.shade(vane, color.Mix(White, 0.6), color)
		}
		for _, tip := range []geom.Point{{X: 14, Y: 11}, {X: 26, Y: 2}, {X: 36, Y: -7.5}, {X: 43, Y: -17.5}} {
			feather(10, tip.X, tip.Y, Sky)
		}
		for _, tip := range []geom.Point{{X: -19, Y: 8}, {X: -11, Y: 0}, {X: -4, Y: -8.5}} {
			feather(8.5, tip.X, tip.Y, GoldDark)
		}
	}}
}

// Roundel is the middle of a pilot's badge.
func Roundel() Sprite {
	return Sprite{Key{name: "roundel"}, func(p *picture, _ int) {
		p.pieces([]toyPiece{moulded(circle(0, 0, 47), Gold), moulded(circle(0, 0, 38), Blue)})
	}}
}
