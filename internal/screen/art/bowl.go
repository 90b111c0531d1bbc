package art

import "math"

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
		flutes := bent(1.1, 41, 2, 37, 12, 26, 18).plus(bent(1.1, 34, 3, 31, 12, 22, 19))
		p.spray(flutes.paired(), &front, Amber.Alpha(0.4), 0)
		p.spray(front.minus(front.placed(0, -3, 1)), nil, Amber.Alpha(0.45), 1)
		lip := ellipse(0, -6.4, 47, 9.6).outline(3.6).within(box(-50, -7, 100, 20, 0))
		p.spray(lip.grown(0.9), nil, Ink, 0)
		p.shade(lip, Berry.Mix(White, 0.2), Berry)
		for _, x := range []float64{9, 24, 37} {
			p.spray(circle(x, -6.4+9.6*math.Sqrt(1-square(x/47)), 1).paired(), nil, Ivory, 0)
		}
	}}
}

// LostHeart is the place of a life that has gone.
func LostHeart() Sprite {
	return Sprite{Key{name: "lost heart"}, func(p *picture, _ int) { p.fill(heart().grown(-3).outline(7), Lilac.Alpha(0.45)) }}
}
