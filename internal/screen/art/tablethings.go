package art

// WayColor is the colour of the way that L, R or C sends a chip.
func WayColor(face byte) Color {
	switch face {
	case 'L':
		return 0x4a9cffff
	case 'R':
		return 0xff5a5fff
	default:
		return Gold
	}
}

// WayHead is the head of an arrow in a face's WayColor. It points right.
func WayHead(face byte) Sprite {
	return Sprite{Key{"way head", int(face)}, func(p *picture, face int) {
		head := polygon(-26, -32, 34, 0, -26, 32, -16, 0).grown(3)
		p.spray(head.grown(6), nil, Ink, 0)
		p.spray(head, nil, WayColor(byte(face)), 0)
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
