package flyingboard

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// Effect is a picture that swells and spins over a square, and throws sparks.
type Effect struct {
	Picture art.Sprite
	Square  int
	Turns   float64
	Done    float64
}

func underWay(done float64) bool { return done > 0 && done < 1 }

func (l *Layout) effectPlace(square int) geom.Rect {
	return geom.Around(l.over(square), 2.5*l.piece, 2.5*l.piece)
}

// drawBurst draws the picture. It goes behind the planes, so that their faces show what it does to them.
func (e Effect) drawBurst(c *canvas.Canvas, l *Layout) {
	if !underWay(e.Done) {
		return
	}
	fading := art.White.Alpha(1 - tween.Span(e.Done, 0.85, 1))
	pose := canvas.Posed(0.35+0.85*tween.Overshoot(tween.Span(e.Done, 0, 0.4)), e.angle())
	c.Moving(e.Picture, l.effectPlace(e.Square), pose.Tinted(fading))
}

func (e Effect) angle() float64 { return 2 * math.Pi * e.Turns * tween.Out(e.Done) }

func (e Effect) drawSparks(c *canvas.Canvas, l *Layout) {
	if !underWay(e.Done) {
		return
	}
	const sparks = 8
	for i := range sparks {
		at := l.over(e.Square).Add(geom.Polar(l.piece*(0.6+1.4*tween.Out(e.Done)), 2*math.Pi*float64(i)/sparks+0.3))
		c.Moving(e.Picture, geom.Around(at, 0.5*l.piece, 0.5*l.piece), canvas.Posed(1-e.Done*e.Done, e.angle()))
	}
}

// Bomb is lobbed from one square at another.
type Bomb struct {
	From, To int
	Done     float64
}

func (b Bomb) draw(c *canvas.Canvas, l *Layout) {
	if !underWay(b.Done) {
		return
	}
	arc := tween.Arc(b.Done)
	at := l.over(b.From).Toward(l.over(b.To), b.Done).Shift(0, -l.piece*arc)
	c.Moving(art.Bomb(), geom.Around(at, l.piece, l.piece), canvas.Posed(0.6+0.5*arc, 7*b.Done))
}

// Wheel is the lucky wheel, which swells out of a square and bursts into its two gifts.
type Wheel struct {
	Square int
	Done   float64
}

func (w Wheel) draw(c *canvas.Canvas, l *Layout) {
	if !underWay(w.Done) {
		return
	}
	const size, gift, stars, burstAt = 220, 130, 10, 0.36
	room := l.Track.Pad(size*0.9, size/2)
	at := l.over(w.Square)
	at = geom.Pt(geom.Clamp(at.X, room.X, room.Right()), geom.Clamp(at.Y, room.Y, room.Bottom()))
	if w.Done < burstAt {
		out := tween.Span(w.Done, 0, 0.2)
		scale := tween.Overshoot(out) * (1 + 0.2*math.Pow(tween.Span(w.Done, 0.24, burstAt), 2))
		place := geom.Around(l.Center(w.Square).Toward(at, tween.Out(out)), size, size)
		c.Moving(art.LargeWheel(), place, canvas.Posed(scale, 0))
		return
	}
	burst, gone := tween.Span(w.Done, burstAt, 0.6), tween.InOut(tween.Span(w.Done, 0.9, 1))
	for i := range stars {
		star := at.Add(geom.Polar(size*(0.35+0.55*tween.Out(burst)), 2*math.Pi*float64(i)/stars))
		c.Moving(art.GoldStar(), geom.Around(star, 48, 48), canvas.Posed(1-burst*burst, 2*burst))
	}
	for i, picture := range []art.Sprite{art.SwapArrows(), art.Bomb()} {
		out := tween.Overshoot(burst)
		place := geom.Around(at.Shift(float64(2*i-1)*1.05*gift*out, 0), gift, gift)
		pose := canvas.Posed((0.5+0.5*out)*(1-gone), 0)
		c.Moving(art.Puff(), place.Inset(-0.16*gift), pose.Tinted(art.Ink))
		c.Moving(art.Puff(), place.Inset(-0.12*gift), pose.Tinted([]art.Color{art.Sky, art.Rose}[i]))
		c.Moving(picture, place.Inset(0.12*gift), pose)
	}
}
