package flyingboard

import (
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// Board is everything on the screen at one moment.
type Board struct {
	Track
	Planes []Plane
	Throw  Throw
	Effect Effect
	Bomb   Bomb
	Wheel  Wheel
	// Dimmed is set while a person chooses.
	Dimmed   bool
	Previews []Preview
}

// Plane is a player and their piece.
type Plane struct {
	Name                string
	Who                 cast.Character
	Bot, ToPlay, Paused bool
	// Aiming numbers the squares that its next roll can reach.
	Aiming bool
	Square int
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
type Preview struct{ Plane, To int }

// Draw draws the board in its sky.
func (b *Board) Draw(c *canvas.Canvas, l *Layout) {
	c.Outdoors(l.outdoors)
	b.drawLegend(c, l.Legend)
	for i := range b.Planes {
		b.Planes[i].drawPlate(c, l.Plates[i])
		b.drawBacking(c, l, i)
	}
	for i := range b.Planes {
		b.drawReach(c, l, &b.Planes[i])
	}
	b.Throw.draw(c, l)
	if b.Dimmed {
		c.Fill(c.Bounds.Inset(-2), 0, art.Color(0x0e1440ff).Alpha(0.68))
	}
	for _, p := range b.Previews {
		p.draw(c, l, &b.Planes[p.Plane])
	}
	b.Wheel.draw(c, l)
	b.drawPlanes(c, l)
	b.Effect.draw(c, l)
	b.Bomb.draw(c, l)
}

// drawReach edges and numbers the squares ahead of the plane whose roll it is.
func (b *Board) drawReach(c *canvas.Canvas, l *Layout, p *Plane) {
	if !p.Aiming {
		return
	}
	color, size := art.CharacterColor(p.Who), l.spot()
	for square := p.Square + 1; square <= min(p.Square+reach, squares-1); square++ {
		at := l.Center(square)
		disc := geom.Around(at, size, size)
		c.Fill(disc, size, color.Mix(art.Ink, 0.3))
		c.Fill(disc.Inset(2.5), size, color.Mix(art.White, 0.62))
		if special := b.Squares[square]; special != nil {
			c.Sprite(special.Picture, disc.Inset(3), art.White)
			drawSquareTag(c, at.Shift(0, 0.5*size+9), 27, square, color.Mix(art.White, 0.62))
			continue
		}
		c.Sprite(art.SquareNumber(square), disc.Middle(32, 32), art.Ink)
	}
}

// drawSquareTag draws a square's number on a pill of some height.
func drawSquareTag(c *canvas.Canvas, at geom.Point, height float64, square int, color art.Color) {
	pill := geom.Around(at, 1.42*height, height)
	c.Fill(pill, height, art.Ink)
	c.Fill(pill.Inset(2), height, color)
	c.Sprite(art.SquareNumber(square), geom.Around(at, 1.08*height, 1.08*height), art.Ink)
}

// draw marks the square that the plane would go to, with a dotted line from where it is.
func (p Preview) draw(c *canvas.Canvas, l *Layout, plane *Plane) {
	const apart, dot = 22, 11
	color := art.CharacterColor(plane.Who)
	// The line bows to its left, so that the two halves of a swap stay apart.
	start, end := l.Center(plane.Square), l.Center(p.To)
	bow := geom.Polar(0.5*l.piece, end.Sub(start).Angle()-math.Pi/2)
	dots := math.Ceil((end.Sub(start).Len() + l.piece/2) / apart)
	for i := range int(dots) {
		t := float64(i) / dots
		c.Fill(geom.Around(start.Toward(end, t).Add(bow.Mul(tween.Arc(t))), dot, dot), dot, color)
	}
	drawSquareTag(c, end, tagHeight, p.To, color)
}
