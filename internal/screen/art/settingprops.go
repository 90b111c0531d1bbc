package art

import "math"

// Headphones fit a figure's square.
func Headphones() Sprite {
	return Sprite{Key{name: "headphones"}, func(p *picture, _ int) {
		p.pieces([]toyPiece{
			moulded(ellipse(0, -4, 35, 34).outline(5).within(box(-50, -50, 100, 44, 0)), Berry),
			moulded(box(33, -14, 11, 20, 5).paired(), Berry),
			moulded(box(28, -18, 9, 28, 4.5).paired(), Ivory),
		})
	}}
}

// Spectacles fit a figure's square.
func Spectacles() Sprite {
	return Sprite{Key{name: "spectacles"}, func(p *picture, _ int) {
		lenses := circle(15, -5, 13).paired()
		frame := lenses.outline(2.2).plus(stroke(2.2, 28, -7, 34, -10).paired(), stroke(2.2, -2, -7, 2, -7))
		p.fill(lenses, White.Alpha(0.2))
		p.fill(frame.grown(1.1), Ink)
		p.shade(frame, Berry.Mix(White, 0.3), Berry)
	}}
}

// Handbell stands on its lip.
func Handbell() Sprite {
	return Sprite{Key{name: "handbell"}, func(p *picture, _ int) {
		p.pieces([]toyPiece{
			moulded(stroke(13, 0, -40, 0, -10), WoodLight),
			moulded(circle(0, 38, 8), WoodDark),
			moulded(circle(0, 6, 22).plus(polygon(-21, 6, 21, 6, 29, 30, -29, 30)), Gold),
			moulded(box(-35, 27, 70, 10, 5), GoldDark),
		})
	}}
}

// Microphone is on a short stand.
func Microphone() Sprite {
	return Sprite{Key{name: "microphone"}, func(p *picture, _ int) {
		bars := stroke(2.5, -12, -30, 12, -30).plus(stroke(2.5, -12, -22, 12, -22), stroke(2.5, -12, -14, 12, -14))
		p.pieces([]toyPiece{
			moulded(stroke(7, 0, 5, 0, 38), Lilac),
			moulded(box(-24, 35, 48, 11, 5.5), Purple),
			moulded(box(-19, -46, 38, 56, 19), Ivory, inked(bars), flat(box(-20, -6, 40, 20, 0), Berry)),
		})
	}}
}

// Globe is on its stand.
func Globe() Sprite {
	return Sprite{Key{name: "globe"}, func(p *picture, _ int) {
		land := circle(-14, -24, 12).plus(circle(-8, -8, 7), ellipse(-10, 6, 6, 11), circle(20, -16, 11), circle(15, 4, 7))
		p.pieces([]toyPiece{
			moulded(stroke(7, 0, 28, 0, 40).plus(box(-24, 38, 48, 9, 4.5)), WoodLight),
			moulded(circle(0, -9, 37).outline(5).within(polygon(24, -50, 50, -50, 50, 40, -28, 40)), Gold),
			moulded(circle(0, -9, 31), Azure, flat(land, Meadow)),
		})
	}}
}

// Stopwatch has run for some quarters of its dial.
func Stopwatch(quarters int) Sprite {
	return Sprite{Key{"stopwatch", quarters}, func(p *picture, quarters int) {
		hand := stroke(5, 0, 0, 0, -20).turned(math.Pi / 2 * (float64(quarters) + 0.5))
		p.pieces([]toyPiece{
			moulded(box(-5, -40, 10, 14, 1).plus(box(-12, -47, 24, 10, 4)), Gold),
			moulded(circle(0, 8, 38), Berry),
			moulded(circle(0, 8, 29), Ivory, inked(stroke(2, 0, -26, 0, -23).around(12).placed(0, 8, 1))),
			inked(hand.plus(circle(0, 0, 4.5)).placed(0, 8, 1)),
		})
	}}
}
