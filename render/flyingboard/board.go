package flyingboard

import (
	"math"

	"lcr/internal/art"
	"lcr/internal/cast"
	"lcr/internal/geom"
	"lcr/internal/tween"
	"lcr/internal/ui/canvas"
	"lcr/render"
)

// Board is everything on the screen at one moment.
type Board struct {
	Track
	Planes []Plane
	Die    render.Die
	// Thrower is the index of the plate that the die comes from.
	Thrower  int
	Effect   Effect
	Previews []Preview
}

// Plane is a player and their piece.
type Plane struct {
	Name                string
	Who                 cast.Character
	Bot, ToPlay, Paused bool
	Square              int
	// Wins are the evening's.
	Wins int
	// To is where it is bound while Moved is between 0 and 1.
	To     int
	Moved  float64
	Motion Motion
}

// Motion is the way in which a plane gets from one square to another.
type Motion int

// The motions.
const (
	Hop Motion = iota
	// Glide is a flight of its own across the board, and Tumble one that it did not want.
	Glide
	Tumble
	Warp
)

// Effect is a picture that swells and spins over a square.
type Effect struct {
	Picture art.Sprite
	Square  int
	Turns   float64
	Done    float64
}

// Preview shows where a choice would take a plane.
type Preview struct {
	Key       string
	Plane, To int
	Lit       bool
}

// Draw draws the board, without its room.
func (b *Board) Draw(c *canvas.Canvas, l *Layout) {
	b.draw(c, l)
	b.drawLegend(c, l.Legend)
	for i := range b.Planes {
		b.Planes[i].drawPlate(c, l.Plates[i])
	}
	die := b.Die
	die.From = l.Plates[b.Thrower].Center().Sub(l.Die.Center())
	die.Draw(c, l.Die.Center(), min(104, l.Die.H*0.7))
	for _, p := range b.Previews {
		p.draw(c, l, &b.Planes[p.Plane])
	}
	for _, moving := range []bool{false, true} {
		for i := range b.Planes {
			if b.Planes[i].moving() == moving {
				b.drawPlane(c, l, i)
			}
		}
	}
	for i, p := range b.Previews {
		// Keys stand in the corner of their squares, side by side where they share one.
		before := 0
		for _, other := range b.Previews[:i] {
			if other.To == p.To && other.Key != "" {
				before++
			}
		}
		if p.Key != "" {
			render.Key(c, l.cell(p.To).At(0, 0).Shift(10+28*float64(before), 8), p.Key)
		}
	}
	if e := b.Effect; e.Done > 0 && e.Done < 1 {
		pose := canvas.Posed(0.3+0.7*tween.Out(tween.Span(e.Done, 0, 0.4)), 2*math.Pi*e.Turns*tween.Out(e.Done))
		c.Moving(e.Picture, geom.Around(l.Center(e.Square), 2.2*l.piece(), 2.2*l.piece()),
			pose.Tinted(art.White.Alpha(1-tween.Span(e.Done, 0.75, 1))))
	}
}

func (p *Plane) moving() bool { return p.Moved > 0 && p.Moved < 1 }

// parked is where a plane stands on a square, and at what size: those that share one make room.
func (b *Board) parked(l *Layout, index, square int) (geom.Point, float64) {
	sharing, rank := 1, 0
	for i := range b.Planes {
		if p := &b.Planes[i]; i != index && p.Square == square && !p.moving() {
			sharing++
			if i < index {
				rank++
			}
		}
	}
	if sharing == 1 {
		return l.Center(square), 1
	}
	corners := [4]geom.Point{{X: 0.26, Y: 0.25}, {X: 0.74, Y: 0.75}, {X: 0.74, Y: 0.25}, {X: 0.26, Y: 0.75}}
	return l.cell(square).At(corners[rank].X, corners[rank].Y), 0.76 - 0.05*float64(sharing)
}

func (b *Board) drawPlane(c *canvas.Canvas, l *Layout, index int) {
	p, size := &b.Planes[index], l.piece()
	at, scale := b.parked(l, index, p.Square)
	angle, lift := heading(p.Square), 0.0
	if p.moving() {
		to, toScale := b.parked(l, index, p.To)
		t := tween.InOut(p.Moved)
		angle, scale, lift = to.Sub(at).Angle(), geom.Lerp(scale, toScale, t), tween.Arc(p.Moved)
		switch p.Motion {
		case Hop:
			angle, lift = geom.Lerp(heading(p.Square), heading(p.To), t), 0.45*lift
		case Tumble:
			angle = geom.Lerp(heading(p.Square), heading(p.To)+4*math.Pi, tween.Out(p.Moved))
		case Warp: // It spirals into one square and out of the other.
			angle = geom.Lerp(heading(p.Square), heading(p.To)+4*math.Pi, t)
			scale *= 1 - lift
			lift, t = 0, math.Round(t)
		}
		at = at.Toward(to, t)
	}
	if p.ToPlay && !p.moving() {
		c.Outline(l.cell(p.Square).Inset(-2), 10, 6, art.Ink)
		c.Outline(l.cell(p.Square).Inset(-1), 9, 4, art.Gold)
	}
	shadow := canvas.Posed(scale, angle).Tinted(art.Black.Alpha(0.35))
	c.Moving(art.Plane(p.Who), geom.Around(at.Shift(2+6*lift, 3+4*lift), size, size), shadow)
	aloft, grown := at.Shift(0, -0.5*size*lift), scale*(1+0.5*lift)
	c.Moving(art.Plane(p.Who), geom.Around(aloft, size, size), canvas.Posed(grown, angle))
	c.Moving(art.Head(p.Who), geom.Around(aloft, 0.62*size, 0.62*size), canvas.Posed(grown, 0))
	if p.Paused {
		c.Sprite(art.PauseSquare(), geom.Around(at.Shift(0.3*size*scale, -0.3*size*scale), size*0.44, size*0.44),
			art.White)
	}
}

// draw marks the square that the plane would go to, with a line from where it is.
func (p Preview) draw(c *canvas.Canvas, l *Layout, plane *Plane) {
	from := plane.Square
	color, size, alpha := art.CharacterColor(plane.Who), l.piece(), 0.6
	if p.Lit {
		alpha = 1
	}
	// The line bows to its left, so that the two halves of a swap stay apart.
	start, end := l.Center(from), l.Center(p.To)
	bow := geom.Polar(0.5*size, end.Sub(start).Angle()-math.Pi/2)
	path := make([]geom.Point, 17)
	for i := range path {
		t := float64(i) / float64(len(path)-1)
		path[i] = start.Toward(end, t).Add(bow.Mul(tween.Arc(t)))
	}
	if from != p.To {
		c.Line(path, 8, art.Ink.Alpha(alpha))
		c.Line(path, 5, color.Alpha(alpha))
	}
	c.Outline(l.cell(p.To).Inset(-2), 10, 6, art.Ink)
	c.Outline(l.cell(p.To).Inset(-1), 9, 4, color)
	c.Moving(art.Plane(plane.Who), geom.Around(end, size, size),
		canvas.Posed(0.8, heading(p.To)).Tinted(art.White.Alpha(0.7*alpha)))
}
