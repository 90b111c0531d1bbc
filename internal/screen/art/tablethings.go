package art

// WayColor is the colour of the way that L or R sends a chip.
func WayColor(face byte) Color {
	if face == 'L' {
		return 0x2272e0ff
	}
	return 0xdc3038ff
}

// WayArrow is an arrow inlaid in the felt, in the colour of L or R. It points right.
func WayArrow(face byte) Sprite {
	return Sprite{Key{"way arrow", int(face)}, func(p *picture, face int) {
		arrow := polygon(-42, -21, 10, -21, 10, -33, 43, 0, 10, 33, 10, 21, -42, 21, -32, 0).grown(1)
		p.spray(arrow.grown(5), nil, FeltDark.Mix(Ink, 0.5), 0)
		p.spray(arrow.grown(2.6), nil, Gold, 0)
		p.spray(arrow, nil, WayColor(byte(face)), 0)
	}}
}

// WayLetter stands upright on a WayArrow.
func WayLetter(face byte) Sprite {
	return Sprite{Key{"way letter", int(face)}, func(p *picture, face int) { p.capital(rune(face), 0, 0, 42, 0, Ivory) }}
}

// Twinkle is a white star of four points, to be tinted.
func Twinkle() Sprite {
	return Sprite{Key{name: "twinkle"}, func(p *picture, _ int) { p.fill(star(0, 44, 15, 4).grown(3), White) }}
}

// Ripple is a white ring, to be tinted.
func Ripple() Sprite {
	return Sprite{Key{name: "ripple"}, func(p *picture, _ int) { p.fill(circle(0, 0, 45).outline(6), White) }}
}

// Versus is the sign between the two sides of a duel, on a bolt of lightning.
func Versus() Sprite {
	return Sprite{Key{name: "versus"}, func(p *picture, _ int) {
		bolt := polygon(4, -46, 26, -46, 9, -12, 27, -12, -16, 47, -5, 8, -24, 8)
		p.spray(bolt.grown(2.5), nil, Ink, 0)
		p.shade(bolt, Lamp.Mix(White, 0.5), GoldDark)
		v := stroke(9, -34, -15, -21, 16, -6, -19)
		s := bent(9, 32, -13, 12, -22, 12, -7).plus(bent(9, 12, -7, 13, -2, 21, 0), bent(9, 21, 0, 31, 3, 30, 10), bent(9, 30, 10, 27, 23, 7, 15))
		letters := v.plus(s)
		p.spray(letters.grown(3.5).placed(0, 1.5, 1), nil, Ink, 0)
		p.shade(letters, White, Cream)
	}}
}

// PlaceCard is a white card that is folded like a tent, to be tinted. It fills a sprite of any shape.
func PlaceCard() Sprite {
	return Sprite{Key{name: "place card"}, func(p *picture, _ int) {
		half := float64(p.pixels.Rect.Dy()) / p.scale / 2
		line := 0.11 * half
		x, y, slant := 50-1.5*line, half-1.5*line, 0.26*half
		front := polygon(slant-x, -y, x-slant, -y, x-2*slant, y, -x, y)
		inside := polygon(x-slant, -y, x, y-slant, x-2*slant, y)
		p.spray(front.plus(inside).grown(line), nil, Ink, 0)
		p.spray(inside.grown(-0.4*line), nil, White.Mix(Ink, 0.5), 0)
		p.shade(front, White, White.Mix(Ink, 0.1))
		p.spray(box(-x, y-1.6*line, 2*x, 2*line, 0), &front, Ink.Alpha(0.25), 0)
	}}
}
