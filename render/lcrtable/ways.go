package lcrtable

import (
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Way is a path on the felt that shows where a face sends a chip.
type Way struct {
	Face byte
	// Taker gets the chip of an L or an R. Their face is at the path's end.
	Taker    cast.Character
	From, To geom.Point
	// Dip is how far the path bows towards us, and Size that of the face.
	Dip, Size float64
}

// way leads from the roller's chips to just below a neighbour's. To another row or end, it is only the last stretch.
func (l *Layout) way(roller, neighbour int) Way {
	from, to, size := &l.Places[roller], &l.Places[neighbour], l.signSize()
	w := Way{From: from.chips.At(0.5, 1), To: to.chips.At(0.5, 1).Shift(0, 0.56*size), Dip: 0.6 * size, Size: size}
	w.From = w.From.Shift(math.Copysign(0.16*size, w.To.X-w.From.X), 0.16*size)
	if l.roundTheEnd(roller, neighbour) || from.gallery != to.gallery {
		w.From, w.Dip = w.To.Shift(2.9*size*to.inward, 0.4*size), 0.15*size
	}
	return w
}

func (l *Layout) signSize() float64 { return math.Round(geom.Clamp(0.28*l.pitch, 36, 60) * l.scale) }

// roundTheEnd reports whether two neighbours sit at the two ends of the table.
func (l *Layout) roundTheEnd(seat, neighbour int) bool {
	return math.Abs(l.Places[seat].base.X-l.Places[neighbour].base.X) > 1.5*l.pitch
}

// drawWays shows the roller who gets the chip of an L or an R. From one end to the other, a dotted line closes the ring.
func (t *Table) drawWays(c *canvas.Canvas, l *Layout, roller int) {
	ways := make([]Way, 0, 2)
	for _, face := range []byte("LR") {
		neighbour := t.taker(face)
		if neighbour < 0 {
			continue
		}
		w := l.way(roller, neighbour)
		w.Face, w.Taker = face, t.Seats[neighbour].Who
		ways = append(ways, w)
		if l.roundTheEnd(roller, neighbour) { // It passes below the other way.
			from := l.Places[roller].chips.At(0.5, 1)
			route{from, w.From, geom.Pt(0.2*(from.X-w.From.X), 2.2*w.Size), geom.Pt(0, -0.4*w.Size)}.drawTrail(c, 1, trailColor(face))
		}
	}
	for _, w := range ways {
		w.Draw(c)
	}
}

func (w Way) at(share float64) geom.Point {
	return route{w.From, w.To, geom.Pt(0, w.Dip), geom.Pt(0, w.Dip)}.at(share)
}

// tip is the share of the way at which the arrow meets the taker's face.
func (w Way) tip() float64 { return 1 - 0.52*w.Size/w.To.Sub(w.From).Len() }

// die is the place of the face that sends a chip this way.
func (w Way) die() geom.Rect {
	size := math.Round(0.82 * w.Size)
	return geom.Around(w.at(0.42*w.tip()), size, size)
}

// Draw draws the arrow, the die on it and the face at its end.
func (w Way) Draw(c *canvas.Canvas) {
	const points = 9
	color, neck := art.WayColor(w.Face), w.tip()-0.7*(1-w.tip())
	var path [points]geom.Point
	for i := range path {
		path[i] = w.at(neck * float64(i) / (points - 1))
	}
	heading := w.at(w.tip()).Sub(path[points-1]).Angle()
	c.Fill(geom.Around(w.From, 0.2*w.Size+5, 0.2*w.Size+5), w.Size, art.Ink)
	c.Line(path[:], 0.2*w.Size+5, art.Ink)
	c.Fill(geom.Around(w.From, 0.2*w.Size, 0.2*w.Size), w.Size, color)
	c.Line(path[:], 0.2*w.Size, color)
	c.Moving(art.WayHead(w.Face), geom.Around(path[points-1], 0.72*w.Size, 0.72*w.Size), canvas.Posed(1, heading))
	c.Fill(w.die().Inset(-2), 0.22*w.Size, art.Ink)
	c.Sprite(art.FlatDie(w.Face), w.die(), art.White)
	if w.Face != 'C' {
		drawToken(c, geom.Around(w.To, w.Size, w.Size), w.Taker, color)
	}
}

// drawToken draws a head on a disc with a coloured edge.
func drawToken(c *canvas.Canvas, disc geom.Rect, who cast.Character, edge art.Color) {
	c.Fill(disc.Shift(0, 4), disc.W, art.Night.Alpha(0.4))
	c.Fill(disc, disc.W, art.Ink)
	c.Fill(disc.Inset(2), disc.W, edge)
	c.Fill(disc.Inset(2+0.08*disc.W), disc.W, art.Ivory)
	c.Sprite(art.Head(who), disc.Inset(3), art.White)
}
