package lcrtable

import (
	"math"
	"strings"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// HeartCracks is the share of the last pass at which the heart cracks.
const HeartCracks = 0.5

// doomed reports whether the seat has made its last pass.
func (s *Seat) doomed() bool { return s.Lives > 0 && s.Passes >= s.Lives }

// stamped reports whether the stamp hides the seat's tray.
func (s *Seat) stamped() bool { return s.lit() && s.Out > 0 }

// lastHeart is where the last life breaks.
func (l *Layout) lastHeart() geom.Rect {
	const size = 220
	return geom.Around(l.diceAt.Shift(0, -0.3*l.dieSize), size, size)
}

// drawLastHeart flies the last life from a tray to the middle of the table, where it trembles and breaks.
func drawLastHeart(c *canvas.Canvas, l *Layout, tray geom.Rect, done float64) {
	if done <= 0 || done >= 1 {
		return
	}
	r := l.lastHeart()
	if done < HeartCracks {
		flown := tween.Out(tween.Span(done, 0, 0.3))
		tremble := 0.07 * math.Sin(6*math.Pi*tween.Span(done, 0.25, HeartCracks))
		c.Moving(art.Heart(), geom.Around(tray.Center().Toward(r.Center(), flown), r.W, r.H), canvas.Posed(0.2+0.8*flown, tremble))
		return
	}
	parted, fallen := tween.Out(tween.Span(done, HeartCracks, 0.75)), tween.Span(done, 0.85, 1)
	for _, side := range []float64{-1, 1} {
		pose := canvas.Posed(1, side*(0.22*parted+0.3*fallen)).Tinted(art.White.Alpha(1 - fallen*fallen))
		c.Moving(art.HalfHeart(int(side)), r.Shift(side*(4+28*parted), 50*fallen*fallen), pose)
	}
}

// drawStamp slams the word that a seat is out over its tray.
func (s *Seat) drawStamp(c *canvas.Canvas, p *Place) {
	const corner = 12
	r := p.tray.Middle(min(1.4*p.tray.W, p.width), p.tray.H+12).Shift(0, -6)
	falling := 1 - tween.Span(s.Out, 0, 0.5)
	c.Pop(r.Center(), 1.2*falling*falling)
	c.Fill(r, corner, art.Ink)
	c.Fill(r.Inset(canvas.InkLine), corner-canvas.InkLine, art.Red)
	c.Outline(r.Inset(8), corner-6, 3, art.Ivory)
	c.Text(strings.ToUpper(c.Say("Out")), r.Pad(12, 6), canvas.Heavy(0.68*r.H/c.TextScale()).Centered())
	c.Pop(r.Center(), 0)
}
