package art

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
		fan := func(feathers int, longest float64, color Color) {
			for i := feathers - 1; i >= 0; i-- {
				step := float64(i)
				length := longest * (1 - 0.11*step)
				vane := ellipse(0.68*length, 0, 0.32*length, 5).plus(polygon(0, 0, 0.66*length, -5, 0.66*length, 5))
				vane = vane.turned(0.115*step-0.3).placed(-46, 6, 1)
				p.fill(vane.grown(1.1), Ink)
				p.fill(vane, color)
				p.fill(vane.placed(-0.5, -2, 1).within(vane), color.Mix(White, 0.7))
			}
		}
		fan(5, 97, Sky)
		fan(4, 50, GoldDark)
	}}
}

// Roundel is the middle of a pilot's badge.
func Roundel() Sprite {
	return Sprite{Key{name: "roundel"}, func(p *picture, _ int) {
		p.pieces([]toyPiece{moulded(circle(0, 0, 47), Gold), moulded(circle(0, 0, 38), Blue)})
	}}
}
