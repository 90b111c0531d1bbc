package flyingboard

import (
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Board is everything on the screen at one moment.
type Board struct {
	Track
	Planes []Plane
	// Die is not drawn while it is the zero value.
	Die render.Die
	// Thrower is the index of the plate that the die comes from.
	Thrower  int
	Effect   Effect
	Bomb     Bomb
	Wheel    Wheel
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
	// Reaction, unless it is Idle, is the face that the pilot makes at what has just happened.
	Reaction art.Mood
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

// Preview shows where a choice would take a plane.
type Preview struct {
	Key       string
	Plane, To int
	Lit       bool
}

// Draw draws the board in its sky.
func (b *Board) Draw(c *canvas.Canvas, l *Layout) {
	c.Outdoors(l.outdoors)
	b.drawLegend(c, l.Legend)
	for i := range b.Planes {
		b.Planes[i].drawPlate(c, l.Plates[i])
	}
	if die := b.Die; die != (render.Die{}) {
		die.From = l.Plates[b.Thrower].Center().Sub(l.Die.Center())
		die.Draw(c, l.Die.Center(), 0.68*l.Die.H)
	}
	for _, p := range b.Previews {
		p.draw(c, l, &b.Planes[p.Plane])
	}
	b.drawPlanes(c, l)
	b.drawKeys(c, l)
	b.Effect.draw(c, l)
	b.Bomb.draw(c, l)
	b.Wheel.draw(c, l, &b.Planes[b.Wheel.Plane])
}

// drawKeys stands the previews' keys under their squares, side by side where they share one.
func (b *Board) drawKeys(c *canvas.Canvas, l *Layout) {
	for i, p := range b.Previews {
		before := 0
		for _, other := range b.Previews[:i] {
			if other.To == p.To && other.Key != "" {
				before++
			}
		}
		if p.Key != "" {
			render.Key(c, l.Center(p.To).Shift(30*float64(before)-0.4*l.piece, 0.36*l.piece), p.Key)
		}
	}
}

// draw rings the square that the plane would go to, with a line from where it is.
func (p Preview) draw(c *canvas.Canvas, l *Layout, plane *Plane) {
	color, width := art.CharacterColor(plane.Who), 5.0
	if p.Lit {
		width = 10
	}
	// The line bows to its left, so that the two halves of a swap stay apart.
	start, end := l.Center(plane.Square), l.Center(p.To)
	bow := geom.Polar(0.5*l.piece, end.Sub(start).Angle()-math.Pi/2)
	path := make([]geom.Point, 17)
	for i := range path {
		t := float64(i) / float64(len(path)-1)
		path[i] = start.Toward(end, t).Add(bow.Mul(tween.Arc(t)))
	}
	if plane.Square != p.To {
		c.Line(path, width+4, art.Ink)
		c.Line(path, width, color)
	}
	ring(c, end, l.piece, color)
}

func ring(c *canvas.Canvas, at geom.Point, size float64, color art.Color) {
	r := geom.Around(at, size, size)
	c.Outline(r, size, 10, art.Ink)
	c.Outline(r.Inset(2), size, 6, color)
}
