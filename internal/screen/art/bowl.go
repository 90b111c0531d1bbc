package art

// BowlHeight is the height of the bowl's sprites, as a share of their width.
const BowlHeight = 0.46

func bowlMouth() shape { return ellipse(0, -7, 47.5, 9.5) }

// BowlBack is the inside of the gold bowl that holds the pot.
func BowlBack() Sprite {
	return Sprite{Key{name: "bowl back"}, func(p *picture, _ int) {
		p.spray(ellipse(1, 16, 38, 4), nil, Black.Alpha(0.45), 5)
		p.spray(bowlMouth().grown(1.5), nil, Ink, 0)
		p.spray(bowlMouth(), nil, Gold.Mix(White, 0.4), 0)
		p.shade(ellipse(0, -7, 44, 7.2), WoodDark.Mix(GoldDark, 0.3), GoldDark)
	}}
}

// BowlFront goes over the chips in the bowl.
func BowlFront() Sprite {
	return Sprite{Key{name: "bowl front"}, func(p *picture, _ int) {
		front := ellipse(0, -7, 47.5, 27.5).within(box(-50, -7, 100, 30, 0)).minus(ellipse(0, -7.6, 46, 8))
		p.spray(front.grown(1.5), nil, Ink, 0)
		p.shade(front, Gold.Mix(White, 0.55), GoldDark)
		p.spray(bent(2, -39, 3, -36, 9, -29, 12), nil, White.Alpha(0.7), 0)
	}}
}

// LostHeart is the place of a life that has gone.
func LostHeart() Sprite {
	return Sprite{Key{name: "lost heart"}, func(p *picture, _ int) { p.fill(heart().grown(-3).outline(7), Lilac.Alpha(0.45)) }}
}
