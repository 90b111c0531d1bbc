package flyingboard

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

func underWay(done float64) bool { return done > 0 && done < 1 }

func (l *Layout) effectPlace(at geom.Point) geom.Rect {
	return geom.Around(at, 1.1*l.piece, 1.1*l.piece)
}

func (l *Layout) starPlace(at geom.Point) geom.Rect { return geom.Around(at, 0.3*l.piece, 0.3*l.piece) }

// Bomb is how far a bomb is lobbed, from 0 to 1. The camera goes with it from the thrower to the rival.
type Bomb float64

func (b Bomb) draw(c *canvas.Canvas, l *Layout) {
	done := float64(b)
	if !underWay(done) {
		return
	}
	ground, _ := l.ahead(done * float64(Centre))
	at := ground.Shift(0, -l.piece*(0.6+0.5*tween.Arc(done)))
	c.Moving(art.Bomb(), l.thingPlace(at), canvas.Posed(0.7+0.6*tween.Arc(done), 7*done))
}

// Wheel is the lucky wheel, which swells out of a square and bursts into its two gifts.
type Wheel struct {
	Square int
	Done   float64
}

func (w Wheel) draw(c *canvas.Canvas, v view) {
	if !underWay(w.Done) {
		return
	}
	const stars, burstAt = 10, 0.46
	at := v.cardRoom().Center()
	if w.Done < burstAt {
		out := tween.Span(w.Done, 0, 0.26)
		scale := 0.5 + 0.9*tween.Overshoot(out) + 0.2*math.Pow(tween.Span(w.Done, 0.34, burstAt), 2)
		c.Moving(art.LargeWheel(), v.effectPlace(v.over(w.Square).Toward(at, tween.Out(out))), canvas.Posed(scale, 0))
		return
	}
	burst, gone := tween.Span(w.Done, burstAt, 0.7), tween.InOut(tween.Span(w.Done, 0.92, 1))
	for i := range stars {
		star := at.Add(geom.Polar(v.piece*(0.5+0.8*tween.Out(burst)), 2*math.Pi*float64(i)/stars))
		c.Moving(art.GoldStar(), v.starPlace(star), canvas.Posed(1-burst*burst, 2*burst))
	}
	for i, picture := range []art.Sprite{art.SwapArrows(), art.Bomb()} {
		out := tween.Overshoot(burst)
		gift, scale := at.Toward(v.Card(i, 2).Center(), out), (0.5+0.8*out)*(1-gone)
		c.Glow(geom.Around(gift, 1.3*scale*v.piece, 1.3*scale*v.piece), art.White)
		c.Moving(picture, v.thingPlace(gift), canvas.Posed(scale, 0.15*math.Sin(14*w.Done)))
	}
}
