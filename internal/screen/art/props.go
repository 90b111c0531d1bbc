package art

// Cup is the leather cup that the dice are shaken in.
func Cup() Sprite { return Sprite{Key{name: "cup"}, paintCup} }

func paintCup(p *picture, _ int) {
	const leather, worn Color = 0x9c1f3eff, 0xd83a58ff
	body := polygon(-33, -30, 33, -30, 25, 34, -25, 34).plus(ellipse(0, 34, 25, 10))
	mouth := ellipse(0, -30, 36, 14)
	p.fill(body.plus(mouth).grown(4.5), Ink)
	p.shade(body, worn, leather)
	p.fill(stroke(6, -20, -8, -16, 28), White.Alpha(0.25))
	p.fill(ellipse(0, 20, 34, 13).minus(ellipse(0, 13, 38, 13)).within(body), Gold)
	p.fill(star(-1, 14, 6.4, 5), Gold)
	p.shade(mouth, Gold.Mix(White, 0.4), GoldDark)
	p.shade(ellipse(0, -30, 29, 9), Ink, leather.Mix(Ink, 0.4))
}

// Bead is a white dot with a dark edge, to be tinted.
func Bead() Sprite {
	return Sprite{Key{name: "bead"}, func(p *picture, _ int) {
		p.fill(circle(0, 0, 46), Black.Alpha(0.6))
		p.fill(circle(0, 0, 36), White)
	}}
}
