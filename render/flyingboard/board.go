package flyingboard

import (
	"math"
	"slices"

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
	Flight Flight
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
	// Who gives the plane its colour.
	Who cast.Character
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
	// Grown is how far it has grown to its full size for its turn, from 0 to 1.
	Grown float64
	// Reaction, unless it is Idle, is the face that the pilot makes at what has just happened.
	Reaction art.Mood
}

// Motion is the way in which a plane gets from one square to another.
type Motion int

// The motions.
const (
	// Fly follows the route.
	Fly Motion = iota
	// Glide is a flight of its own across the board, and Tumble one that it did not want.
	Glide
	Tumble
	Warp
)

// Preview shows where a choice would take a plane.
type Preview struct{ Plane, To int }

// Pass moves what no event waits for: a plane's growing for its turn, and what follows a landing.
func (b *Board) Pass(seconds float64) {
	const growsIn, stowsIn = 0.25, 0.4
	for i := range b.Planes {
		p := &b.Planes[i]
		if p.ToPlay {
			p.Grown = min(1, p.Grown+seconds/growsIn)
		} else {
			p.Grown = max(0, p.Grown-seconds/growsIn)
		}
	}
	if b.Flight.Done == 1 {
		b.Flight.Landed = min(1, b.Flight.Landed+seconds/landingLasts)
	}
	if b.Throw.Spent {
		b.Throw.stowed = min(1, b.Throw.stowed+seconds/stowsIn)
	}
}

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
	b.drawCourse(c, l)
	for i := range b.Planes {
		b.drawPerch(c, l, &b.Planes[i])
	}
	if !b.Picking {
		for i := range b.Planes {
			b.Planes[i].drawPlate(c, l.Plates[i], b.Throw.liesOn(i))
		}
	}
	b.drawChoices(c, l)
	b.Jolt.drawSmoke(c, l, b.joltDone())
	b.Effect.drawBurst(c, l)
	if !b.Picking {
		b.Throw.draw(c, l)
	}
	b.drawVapour(c, l)
	b.drawPlanes(c, l)
	b.Wheel.draw(c, l)
	b.Effect.drawSparks(c, l)
	b.Bomb.draw(c, l)
	b.Jolt.drawCount(c, l, b.joltDone())
}

// dim darkens the world, and lays out a tray for the rivals' cards.
func (b *Board) dim(c *canvas.Canvas, l *Layout) {
	const dusk art.Color = 0x1a1260ff
	c.Fill(c.Bounds.Inset(-2), 0, dusk.Alpha(0.62))
	if b.Picking {
		tray := geom.R(-40, l.dock.Y-8, c.Bounds.W+80, c.Bounds.H)
		c.Fill(tray.Shift(0, -canvas.InkLine), 0, art.Gold)
		c.Fill(tray, 0, dusk)
	}
}

// drawChoices shows what the lit choice would do, or else joins the chooser to each rival on offer.
func (b *Board) drawChoices(c *canvas.Canvas, l *Layout) {
	for _, p := range b.Previews {
		plane := &b.Planes[p.Plane]
		color := art.CharacterColor(plane.Who)
		l.drawDots(c, l.Center(plane.Square), l.Center(p.To), color)
		drawSquareTag(c, l.Center(p.To), 1, p.To, color)
	}
	chooser := slices.IndexFunc(b.Planes, func(p Plane) bool { return p.ToPlay })
	if !b.Picking || len(b.Previews) > 0 || chooser < 0 {
		return
	}
	for i, rival := range b.Planes {
		if i != chooser {
			l.drawDots(c, b.flyer(l, chooser, 0).At, b.flyer(l, i, 0).At, art.CharacterColor(rival.Who))
		}
	}
}

// drawDots draws a dotted line. It bows to its left, so that the two halves of a swap stay apart.
func (l *Layout) drawDots(c *canvas.Canvas, start, end geom.Point, color art.Color) {
	const apart, dot = 22, 11
	bow := geom.Polar(0.5*l.piece, end.Sub(start).Angle()-math.Pi/2)
	dots := math.Ceil((end.Sub(start).Len() + l.piece/2) / apart)
	for i := range int(dots) {
		t := float64(i) / dots
		c.Fill(geom.Around(start.Toward(end, t).Add(bow.Mul(tween.Arc(t))), dot, dot), dot, color)
	}
}
