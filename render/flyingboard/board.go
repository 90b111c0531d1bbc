package flyingboard

import (
	"math"
	"slices"
	"strconv"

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
	Jolt   Jolt
	Bomb   Bomb
	Wheel  Wheel
	// Dimmed is set while a person chooses.
	Dimmed bool
	// Picking is set while the rivals' cards take the place of the plates and the legend.
	Picking  bool
	Previews []Preview
}

// Plane is a piece, and those who fly it.
type Plane struct {
	// Name is the crew's, and Who gives the plane its colour.
	Name string
	Who  cast.Character
	// Crew has at least one member. Acting is the index of the one who plays while it is ToPlay.
	Crew           []Member
	Acting         int
	ToPlay, Paused bool
	// Aiming numbers the squares that its next roll can reach.
	Aiming bool
	Square int
	// Wins are the evening's.
	Wins int
	// To is where it is bound while Moved is between 0 and 1.
	To     int
	Moved  float64
	Motion Motion
	// Zoom enlarges it while it flies its roll, from 0 to 1.
	Zoom float64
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
	b.rehearse(c, l)
	c.Outdoors(l.outdoors)
	if !b.Picking {
		b.drawLegend(c, l.Legend)
	}
	if b.Dimmed {
		b.dim(c, l)
	}
	for i := range b.Planes {
		b.drawBacking(c, l, i)
	}
	for i := range b.Planes {
		b.drawReach(c, l, &b.Planes[i])
	}
	for i := range b.Planes {
		b.Planes[i].ringTile(c, l)
	}
	if !b.Picking {
		for i := range b.Planes {
			b.Planes[i].drawPlate(c, l.Plates[i], b.Throw.liesOn(i))
		}
	}
	for _, p := range b.Previews {
		p.draw(c, l, &b.Planes[p.Plane])
	}
	b.Jolt.drawSmoke(c, l, b.joltDone())
	b.Effect.drawBurst(c, l)
	b.drawPlanes(c, l)
	if !b.Picking {
		b.Throw.draw(c, l)
	}
	b.Wheel.draw(c, l)
	b.Effect.drawSparks(c, l)
	b.Bomb.draw(c, l)
	b.Jolt.drawCount(c, l, b.joltDone())
}

// dim darkens the world, and lays out a tray for the rivals' cards.
func (b *Board) dim(c *canvas.Canvas, l *Layout) {
	const dusk art.Color = 0x1a1260ff
	c.Fill(c.Bounds.Inset(-2), 0, dusk.Alpha(0.58))
	if b.Picking {
		tray := geom.R(-40, l.dock.Y-8, c.Bounds.W+80, c.Bounds.H)
		c.Fill(tray.Shift(0, -canvas.InkLine), 0, art.Gold)
		c.Fill(tray, 0, dusk)
	}
}

// drawReach lights and numbers the squares ahead of the plane whose roll it is.
func (b *Board) drawReach(c *canvas.Canvas, l *Layout, p *Plane) {
	if !p.Aiming {
		return
	}
	color, last := art.CharacterColor(p.Who).Mix(art.White, 0.3), min(p.Square+reach, squares-1)
	for square := p.Square + 1; square <= last; square++ {
		if b.Squares[square] == nil { // A picture stays in view.
			l.drawOnTile(c, art.LitTile(), square, color)
		}
		l.drawOnTile(c, art.LitTileRim(), square, art.White)
	}
	for square := p.Square + 1; square <= last; square++ {
		switch {
		case slices.ContainsFunc(b.Planes, func(other Plane) bool { return other.Square == square }): // That plane shows the number.
		case b.Squares[square] != nil, square == p.Square+1 && p.onTile(): // A picture has the middle, or the plane's nose does.
			drawSquareTag(c, l.kerb(square), 0.82, square, color)
		default:
			drawNumber(c, l.Center(square), min(1, l.route.Type/27), square)
		}
	}
}

// drawOnTile bends a sprite to cover a square's tile.
func (l *Layout) drawOnTile(c *canvas.Canvas, sprite art.Sprite, square int, tint art.Color) {
	tile := l.route.Squares[square-1]
	c.Warped(sprite, geom.Around(tile.Center, 50, 70), tint, func(share geom.Point) geom.Point {
		return tile.At((share.X-0.5)*(tile.Length+2), (share.Y-0.5)*(l.route.Width+6))
	})
}

// ringTile raises a frame in the plane's colour round its tile.
func (p *Plane) ringTile(c *canvas.Canvas, l *Layout) {
	if !p.onTile() {
		return
	}
	tile := l.route.Squares[p.Square-1]
	c.Warped(art.TileRing(), geom.Around(tile.Center, 70, 90), art.CharacterColor(p.Who), func(share geom.Point) geom.Point {
		return tile.At((share.X-0.5)*(tile.Length+24), (share.Y-0.5)*(l.route.Width+28))
	})
}

// digitSize is the one size at which the digits are baked.
const digitSize = 25

// drawNumber sets a square's number from ten sprites, so that a new number bakes nothing.
func drawNumber(c *canvas.Canvas, at geom.Point, scale float64, square int) {
	digits := strconv.Itoa(square)
	for i, digit := range digits {
		aside := (float64(i) - float64(len(digits)-1)/2) * 0.57 * digitSize * scale
		place := geom.Around(at.Shift(aside, 0), digitSize, digitSize)
		c.Moving(art.SquareDigit(int(digit-'0')), place, canvas.Posed(scale, 0).Tinted(art.Ink))
	}
}

// drawSquareTag draws a square's number on a pill.
func drawSquareTag(c *canvas.Canvas, at geom.Point, scale float64, square int, color art.Color) {
	pill := geom.Around(at, 46*scale, 32*scale)
	c.Fill(pill, pill.H, art.Ink)
	c.Fill(pill.Inset(2.5), pill.H, color)
	drawNumber(c, at, scale, square)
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
	drawSquareTag(c, l.tagPlace(p.To), 1, p.To, color)
}
