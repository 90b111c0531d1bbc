package art

import (
	"image"

	"lcr/internal/screen/geom"
)

const (
	chairWood   Color = 0xb5712fff
	chairVelvet Color = 0xb92a48ff
)

// ChairBack is the back of a chair seen from the front, placed about the square of the figure in it.
func ChairBack() Part {
	area := geom.R(-43, -16, 86, 84)
	return Part{Area: area, Sprite: Sprite{Key{name: "chair back"}, func(p *picture, _ int) {
		frame := box(-40, -13, 80, 110, 27).within(box(-42, -15, 84, 81, 0))
		p.showing(area).pieces([]toyPiece{
			moulded(frame, chairWood),
			moulded(box(-33, -6, 66, 100, 21).within(box(-42, -15, 84, 81, 0)), chairVelvet,
				flat(bent(2.6, -27, 26, -29, 6, -20, 1), White.Alpha(0.3)), misted(ellipse(0, 50, 34, 40), Ink.Alpha(0.4), 14)),
		})
	}}}
}

// ChairSeat is the cushion and the legs under a ChairBack.
func ChairSeat() Part {
	area := geom.R(-47, 54, 94, 42)
	return Part{Area: area, Sprite: Sprite{Key{name: "chair seat"}, func(p *picture, _ int) {
		p.showing(area).pieces([]toyPiece{
			misted(ellipse(0, 90, 42, 3.5), Black.Alpha(0.35), 4),
			moulded(box(29, 68, 9, 23, 3).paired(), chairWood),
			moulded(box(-42, 68, 84, 9, 3), chairWood),
			moulded(box(-44, 57, 88, 15, 7.5), chairVelvet.Mix(Berry, 0.5), flat(stroke(2.4, -35, 61.5, 35, 61.5), White.Alpha(0.25))),
		})
	}}}
}

// Heart is one life.
func Heart() Sprite {
	return Sprite{Key{name: "heart"}, func(p *picture, _ int) {
		p.fill(heart().grown(5), Ink)
		p.shade(heart().grown(-1), 0xff6b8bff, Berry)
		p.fill(tiltedOval(-21, -16, 9, 6, -40), White.Alpha(0.75))
	}}
}

// HalfHeart is the left half of a broken Heart, at -1, or the right one, at 1.
func HalfHeart(side int) Sprite {
	return Sprite{Key{"half heart", side}, func(p *picture, side int) {
		edge := 60 * float64(side)
		half := heart().within(polygon(0, -60, 0, -26, -8, -12, 7, 1, -6, 15, 4, 27, 0, 60, edge, 60, edge, -60))
		p.fill(half.grown(4), Ink)
		p.shade(half.grown(-1), 0xff6b8bff, Berry)
		p.fill(tiltedOval(-21, -16, 9, 6, -40).within(half), White.Alpha(0.75))
	}}
}

// Rim is a part of the room's table, to be laid over whoever sits behind it. The table is given in the
// sprite's own pixels, and scale is the pixels in a unit.
func Rim(table image.Rectangle, scale float64) Sprite {
	return Sprite{Key{"rim", placeKey(table)}, func(p *picture, _ int) {
		t, size := newOvalTable(table, scale), p.pixels.Rect.Size()
		for i := 0; t != nil && i < size.X*size.Y; i++ {
			x, y := i%size.X, i/size.X
			if inside := unit(1 - t.top.distance(geom.Pt(float64(x)+0.5, float64(y)+0.5))); inside > 0 {
				over(p.pixels.Pix[4*i:], t.edge(Ink, x, y), inside)
			}
		}
	}}
}

// placeKey tells the places of a table apart.
func placeKey(table image.Rectangle) (key int) {
	for _, v := range [...]int{table.Min.X, table.Min.Y, table.Max.X, table.Max.Y} {
		key = key*8191 + v
	}
	return key
}
