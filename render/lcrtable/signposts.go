package lcrtable

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// signpost is the square of the die that shows a roller where L or R sends a chip. A far seat faces us, so its left is our right.
func (l *Layout) signpost(seat int, face byte) geom.Rect {
	p := &l.Places[seat]
	size, well := math.Round(geom.Clamp(0.24*p.width, 28, 48)), p.tray.H-l.nameHeight
	at, aside := p.tray.At(0.5, 1).Shift(0, -well/2), (wellWidth(well, 1)+size)/2
	squeezed := p.width < wellWidth(well, 1)+size // Beside the capsule it would hide a neighbour's chips.
	switch {
	case p.far && p.width >= p.tray.W+2*size: // Along the rim, where it cannot seem to point at the pot.
		at.Y, aside = p.tray.Y+l.nameHeight/2, p.tray.W/2+0.6*size
	case squeezed && p.far:
		at.Y, aside = p.tray.Bottom()+0.5*size+2, 0.6*size
	case squeezed:
		at.Y, aside = p.tray.Y-0.5*size, p.width/2-0.3*size
	case !p.far && l.Aisle.W > 0 && p.width >= crowded:
		aside = p.nearChair().W/2 + 0.5*size
		if at.Y+size/2 > l.Aisle.Y { // Above the sentence in the aisle.
			at.Y = p.base.Y
		}
	}
	if (face == 'L') != p.far {
		aside = -aside
	}
	at.X = geom.Clamp(at.X+aside, l.Area.X+size/2, l.Area.Right()-size/2)
	return geom.Around(at, size, size)
}

// drawSignposts points from the roller at each neighbour.
func (t *Table) drawSignposts(c *canvas.Canvas, l *Layout, roller int) {
	draw := func(face byte, neighbour int) {
		r := l.signpost(roller, face)
		way := l.Places[neighbour].base.Sub(l.Places[roller].base)
		if way.X*(r.Center().X-l.Places[roller].base.X) < 0 { // It goes round the table's end, and not through the roller.
			way.X = 0
		}
		drawSignpost(c, r, face, way.Angle())
	}
	for i := range t.Seats {
		if t.Seats[i].Left {
			draw('L', i)
		}
		if t.Seats[i].Right {
			draw('R', i)
		}
	}
}

func drawSignpost(c *canvas.Canvas, r geom.Rect, face byte, angle float64) {
	c.Moving(art.WayArrow(face), r.Inset(-math.Round(0.65*r.W)), canvas.Posed(1, angle))
	c.Fill(r.Inset(-1.5), 0.25*r.W, art.Ink)
	c.Sprite(art.FlatDie(face), r, art.White)
}
