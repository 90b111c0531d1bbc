package flyingboard

import (
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Board is everything on the screen at one moment.
type Board struct {
	Track  Track
	Planes []Plane
	Throw  Throw
	Flight Flight
	Jolt   Jolt
	Bomb   Bomb
	Wheel  Wheel
	// Cheer runs from 0 to 1 as the castle greets the winner.
	Cheer float64
	// Dimmed is set while a person chooses.
	Dimmed   bool
	Previews []Preview
	camera   camera
}

// Plane is a piece, and those who fly it.
type Plane struct {
	// Who gives the plane its colour.
	Who cast.Character
	// Crew has at least one member. Acting is the index of the one who plays while it is ToPlay.
	Crew   []Member
	Acting int
	ToPlay bool
	// Clouded is how far the storm of a pause has gathered over it, from 0 to 1.
	Clouded float64
	// Singed is set from a blast until its next roll.
	Singed bool
	// Aiming explains the squares that its next roll can reach.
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

	berth berth
	// pin is where its face is on the strip.
	pin geom.Point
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

// Pass moves what no event waits for: the camera, the planes' making way, and what follows a landing.
func (b *Board) Pass(seconds float64) {
	const stowsIn = 0.7
	b.moveCamera(seconds)
	for i := range b.Planes {
		b.makeWay(i, seconds)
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
	const dusk art.Color = 0x181070ff
	v := view{l, b.camera.place}
	v.drawDistance(c)
	b.rehearse(c, v)
	b.drawRoute(c, v)
	v.drawForeground(c)
	b.drawJolt(c, v)
	b.drawWaiting(c, v)
	if b.Dimmed {
		c.Fill(c.Bounds.Inset(-2), 0, dusk.Alpha(0.74))
		c.Glow(geom.Around(v.over(b.Planes[b.camera.plane].Square), 2*l.piece, 2*l.piece), art.Gold.Alpha(0.8))
	}
	b.drawVapour(c, v)
	b.drawPlane(c, v, b.camera.plane)
	b.drawSigns(c, v)
	b.drawStrip(c, l)
	b.drawDie(c, l)
	b.Wheel.draw(c, v)
	b.Jolt.drawStars(c, v)
	b.Bomb.draw(c, l)
	b.drawCount(c, v)
	if underWay(b.Cheer) {
		drawFireworks(c, l.stage.Shift(0, -90), 2*b.Cheer)
		render.Confetti(c, geom.Around(v.over(squares), 3.4*l.piece, 2*l.piece), 1.6*b.Cheer)
	}
}
