package lcrtable

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// arrow is inlaid in the felt, and shows a roller who gets the chip of an L or an R.
type arrow struct {
	square geom.Rect
	angle  float64
}

// arrow lies between the chips of a roller and a neighbour. Where there is no room, it points up at the neighbour's.
func (l *Layout) arrow(roller, neighbour int) arrow {
	from, to := &l.Places[roller], &l.Places[neighbour]
	if l.pitch >= roomy && l.Ledge.W == 0 && !l.roundTheEnd(roller, neighbour) {
		size, way := math.Round(min(104, 0.43*l.pitch)), to.chips.Center().Sub(from.chips.Center())
		return arrow{geom.Around(from.chips.Center().Add(way.Mul(0.5)).Shift(0, 4), size, size), way.Angle()}
	}
	size := math.Round(min(76, 0.48*to.size))
	return arrow{geom.Around(to.Chair.At(0.5, 1).Shift(0, 0.46*size), size, size), -math.Pi / 2}
}

// roundTheEnd reports whether two neighbours sit at the two ends of the table.
func (l *Layout) roundTheEnd(seat, neighbour int) bool {
	return math.Abs(l.Places[seat].base.X-l.Places[neighbour].base.X) > 1.5*l.pitch
}

// drawArrows points from the roller at each neighbour. From one end to the other, a dotted line closes the ring.
func (t *Table) drawArrows(c *canvas.Canvas, l *Layout, roller int) {
	for _, face := range []byte("LR") {
		neighbour := t.taker(face)
		if neighbour < 0 {
			continue
		}
		a := l.arrow(roller, neighbour)
		if l.roundTheEnd(roller, neighbour) {
			from := l.Places[roller].chips.Center()
			dip := l.bowl.Center().Y - a.square.Center().Y
			way := route{from, a.square.Center(), geom.Pt(0.1*(from.X-a.square.X), dip), geom.Pt(0.1*(a.square.X-from.X), dip)}
			way.drawTrail(c, 1, trailColor(face))
		}
		a.draw(c, face)
	}
}

func (a arrow) draw(c *canvas.Canvas, face byte) {
	c.Moving(art.WayArrow(face), a.square, canvas.Posed(1, a.angle))
	c.Sprite(art.WayLetter(face), a.square, art.White)
}
