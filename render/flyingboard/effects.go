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
	return geom.Around(l.Center(square), 1.9*l.piece, 1.9*l.piece)
}

func (e Effect) draw(c *canvas.Canvas, l *Layout) {
	if !underWay(e.Done) {
		return
	}
	const sparks = 8
	fading := art.White.Alpha(1 - tween.Span(e.Done, 0.7, 1))
	pose := canvas.Posed(0.3+0.7*tween.Overshoot(tween.Span(e.Done, 0, 0.4)), 2*math.Pi*e.Turns*tween.Out(e.Done))
	c.Moving(e.Picture, l.effectPlace(e.Square), pose.Tinted(fading))
	for i := range sparks {
		at := l.Center(e.Square).Add(geom.Polar(1.6*l.piece*tween.Out(e.Done), 2*math.Pi*float64(i)/sparks+0.3))
		c.Moving(e.Picture, geom.Around(at, 0.36*l.piece, 0.36*l.piece), canvas.Posed(1-e.Done*e.Done, pose.Angle))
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
	at := l.Center(b.From).Toward(l.Center(b.To), b.Done).Shift(0, -l.piece*arc)
	c.Moving(art.Bomb(), geom.Around(at, l.piece, l.piece), canvas.Posed(0.6+0.5*arc, 7*b.Done))
}

// Wheel is the lucky wheel, which grows out of a plane's square, spins and comes to rest.
type Wheel struct {
	Plane int
	Done  float64
}

func (w Wheel) draw(c *canvas.Canvas, l *Layout, plane *Plane) {
	if !underWay(w.Done) {
		return
	}
	// One turn and a half is slow enough that its colours do not flicker.
	const size, turns = 380, 1.5
	out := tween.Span(w.Done, 0, 0.16)
	scale := tween.Overshoot(out) * (1 - tween.InOut(tween.Span(w.Done, 0.93, 1)))
	at := l.Center(plane.Square).Toward(l.Track.Center(), tween.Out(out))
	left := 1 - tween.Span(w.Done, 0, 0.84)
	spun := turns * (1 - left*left)
	c.Moving(art.LargeWheel(), geom.Around(at, size, size), canvas.Posed(scale, 2*math.Pi*spun))
	_, peg := math.Modf(spun * art.WheelSlices)
	pointer := geom.Around(at.Shift(0, -0.47*size*scale), 0.2*size, 0.2*size)
	c.Moving(art.WheelPointer(), pointer, canvas.Posed(scale, -0.5*peg*math.Sqrt(left)))
	c.Moving(art.Head(plane.Who), geom.Around(at, 0.22*size, 0.22*size), canvas.Posed(scale, 0))
}
