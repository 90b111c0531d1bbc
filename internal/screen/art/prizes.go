package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// CrownHeight is the height of the crown's sprite, as a share of its width.
const CrownHeight = 0.8

// Crown is the winner's.
func Crown() Sprite { return Sprite{Key{name: "crown"}, paintCrown} }

func paintCrown(p *picture, _ int) {
	points := polygon(-32, 24, -40, -16, -19, 2, 0, -27, 19, 2, 40, -16, 32, 24).grown(1)
	band := ellipse(0, 26, 35, 9).plus(box(-36, 15, 72, 13, 5))
	tips := circle(-40, -18, 6).plus(circle(0, -30, 6.5), circle(40, -18, 6))
	p.fill(points.plus(band, tips).grown(3), Ink)
	p.shade(points, Gold.Mix(White, 0.5), GoldDark)
	p.fill(polygon(0, -24, 17, 3, 38, -13, 31, 16, 0, 16), GoldDark.Alpha(0.3))
	p.fill(band.grown(1.5), Ink)
	p.shade(band, Gold.Mix(White, 0.3), GoldDark)
	p.shade(tips, White, Gold)
	p.fill(ellipse(0, 2, 7, 8.5), Ink)
	p.shade(ellipse(0, 2, 5.4, 6.9), Rose, Red)
	p.fill(circle(-1.8, -1, 1.6), White)
	for _, x := range []float64{-21, 0, 21} {
		p.shade(circle(x, 25-x*x/300, 3.6), Sky, Blue)
	}
}

// Trophy is a cup with two handles and a star.
func Trophy() Sprite { return Sprite{Key{name: "trophy"}, paintTrophy} }

func paintTrophy(p *picture, _ int) {
	handles := ellipse(-28, -21, 14, 14).outline(5.5).plus(ellipse(28, -21, 14, 14).outline(5.5))
	bowl := ellipse(0, -40, 29, 50).within(box(-30, -40, 60, 52, 0))
	stem := box(-5, 6, 10, 22, 2).plus(ellipse(0, 29, 17, 6))
	lip, plinth := box(-33, -46, 66, 9, 4), box(-25, 31, 50, 15, 4)
	p.fill(bowl.plus(handles, stem, lip, plinth).grown(2.5), Ink)
	p.shade(handles.plus(stem), Gold, GoldDark)
	p.fill(bowl.grown(1.5), Ink)
	p.shade(bowl, Gold.Mix(White, 0.45), GoldDark)
	p.shade(lip, Gold.Mix(White, 0.6), Gold)
	p.shade(plinth, WoodLight, WoodDark)
	p.fill(box(-13, 35, 26, 7, 2), Gold)
	p.fill(star(-17, 14, 6.5, 5).grown(1), Amber)
	p.fill(stroke(3.5, -21, -32, -18, -17), White.Alpha(0.7))
}

// GoldStar is a plump star.
func GoldStar() Sprite {
	return Sprite{Key{name: "gold-star"}, func(p *picture, _ int) {
		body := star(3, 39, 20, 5).grown(5)
		p.fill(body.grown(4), Ink)
		p.shade(body, Gold.Mix(White, 0.55), GoldDark)
	}}
}

// Purse is a coin purse with a clasp.
func Purse() Sprite {
	return Sprite{Key{name: "purse"}, func(p *picture, _ int) {
		p.pieces([]toyPiece{
			moulded(circle(7, -33, 8).paired(), Gold),
			moulded(ellipse(0, 16, 44, 28).melted(box(-30, -20, 60, 36, 8), 14), Berry, flat(star(15, 15, 7, 5).grown(1), Gold)),
			moulded(box(-35, -27, 70, 13, 6), Gold),
		})
	}}
}

// LitFelt is a pool of light on the felt. It fills a sprite of any shape.
func LitFelt() Sprite {
	return Sprite{Key{name: "lit felt"}, func(p *picture, _ int) {
		ry := 49 * float64(p.pixels.Rect.Dy()) / float64(p.pixels.Rect.Dx())
		p.cover(ellipse(0, 0, 49.5, ry), func(at geom.Point) Color {
			return FeltLight.Mix(Mint, 0.12).Mix(Lamp, 0.55*smooth(unit(1-math.Hypot(at.X/49.5, at.Y/ry))))
		})
	}}
}
