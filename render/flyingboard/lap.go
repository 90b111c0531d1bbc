package flyingboard

import (
	"math"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// When the winner has looped the loop, and when the crown lands, in seconds.
const loopedAt, crownAt = 1.3, 1.5

const winnerSize, rivalSize = 384, 168

// Lap is the winner's lap of honour above the clouds.
type Lap struct {
	// Planes are in the order of their places.
	Planes []Plane
}

// Draw draws the lap some seconds into it, and leaves the top and the foot of the window free for words.
func (lap Lap) Draw(c *canvas.Canvas, age float64) {
	box := c.Bounds.Middle(c.Bounds.W, canvas.MinHeight)
	home := box.At(0.5, 0).Shift(0, 388)
	c.Outdoors(&art.Outdoors{Sun: home.Shift(0, -50), Horizon: box.Y + 540})
	winner := lap.Planes[0]
	winner.ToPlay = false // The crew is named after its first member.
	drawSmoke(c, home, age, art.CharacterColor(winner.Who))
	render.Confetti(c, geom.Around(home.Shift(0, -80), 820, 520), age-crownAt)
	aside := min(0.355*box.W, 430)
	for i, rival := range lap.Planes[1:] {
		place := [...]geom.Point{{X: -aside, Y: -70}, {X: aside, Y: -20}, {X: -0.9 * aside, Y: 92}}[i]
		if i == 0 && len(lap.Planes) > 3 {
			place.Y = -160
		}
		if len(winner.Crew) > 1 { // Clear of their names.
			place.Y -= 44
		}
		rival.drawEscort(c, home.Add(place), i+2, age-0.9-0.15*float64(i))
	}
	winner.drawWinner(c, home, age)
}

// looping is the winner's way in from the left, through a loop, to a point.
func looping(home geom.Point, done float64) geom.Point {
	const radius = 120
	turn := 2 * math.Pi * tween.InOut(tween.Span(done, 0.2, 0.92))
	left := math.Pow(1-done, 2.6)
	return home.Shift(-(home.X+120)*left+1.5*radius*math.Sin(turn), 150*left-radius*(1-math.Cos(turn)))
}

// drawSmoke draws the puffs that the winner has left, until they have thinned away.
func drawSmoke(c *canvas.Canvas, home geom.Point, age float64, color art.Color) {
	const puffs, size, lasts = 64, 64, 1.6
	for i := range puffs {
		done := float64(i) / puffs
		if old := (age - done*loopedAt) / lasts; old > 0 && old < 1 {
			pose := canvas.Posed(tween.Span(old, 0, 0.08)*(1-old*old), float64(i))
			c.Moving(art.Puff(), geom.Around(looping(home, done), size, size), pose.Tinted(color.Mix(art.White, 0.55+0.45*float64(i%2))))
		}
	}
}

func (p Plane) drawWinner(c *canvas.Canvas, home geom.Point, age float64) {
	done, hovering := tween.Span(age, 0, loopedAt), tween.Span(age, loopedAt, loopedAt+0.5)
	f := p.crewed(art.Delighted)
	f.At = looping(home, done).Shift(0, 7*hovering*math.Sin(2.2*age))
	f.Scale = geom.Lerp(0.3, 1, math.Pow(tween.InOut(done), 3)) + 0.05*tween.Arc(tween.Span(age, crownAt, crownAt+0.3))
	f.Tilt = -0.1 - 2*math.Pi*tween.InOut(tween.Span(done, 0.2, 0.92)) + 0.025*hovering*math.Cos(2.2*age)
	if len(p.Crew) > 1 { // Their names need the room.
		f.At.Y -= 24
		f.Scale *= 0.94
	}
	f.Pilot.Holds, f.Pilot.Side = art.HoldsTrophy, 1
	f.Pilot.Raise, f.Pilot.Tip = 1, 0.25+0.1*hovering*math.Sin(4*age)
	f.Draw(c, winnerSize)
	if fallen := tween.Span(age, crownAt-0.4, crownAt); fallen > 0 {
		const width = 0.31 * winnerSize
		crown := func(s seat) {
			at := f.point(winnerSize, s.forwards-0.02, s.down-0.83*s.side).Shift(0, -home.Y*(1-fallen*fallen))
			c.Moving(art.Crown(), geom.Around(at, width, width*art.CrownHeight), canvas.Posed(min(1, 1.25*s.side*f.Scale), f.Tilt-0.1))
		}
		for i := max(0, min(len(f.Mates), mostAboard)-2); i < min(len(f.Mates), mostAboard); i++ { // A crown lower down would hide a face.
			crown(mateSeat(i))
		}
		crown(f.cockpit())
	}
	if len(p.Crew) > 1 && age > loopedAt {
		p.drawCrewNames(c, geom.Around(home.Shift(0, 184), c.Bounds.W-80, 0))
	}
}

// drawEscort has a rival glide in to a point and cheer, over their place and name. Age counts from their entry.
func (p Plane) drawEscort(c *canvas.Canvas, at geom.Point, place int, age float64) {
	const medal, nameWidth = 44, 176
	leftwards := at.X > c.Bounds.Center().X
	away := math.Copysign(c.Bounds.W/2, at.X-c.Bounds.Center().X) * (1 - tween.Out(tween.Span(age, 0, 0.8)))
	f := p.crewed(art.Hopeful)
	f.At, f.Leftwards, f.Pilot.Look = at.Shift(away, 5*math.Sin(2*age+float64(place))), leftwards, geom.Pt(1, 0)
	if leftwards {
		f.Pilot.Look.X = -1
	}
	if age > 0.8 {
		f.Pilot.Mood = art.Delighted
	}
	f.Draw(c, rivalSize)
	if age < 0.6 {
		return
	}
	room := geom.Around(at.Shift(medal/2-6, 0.62*rivalSize), nameWidth, 48)
	style := canvas.Heavy(canvas.Body).In(art.Ink).Centered()
	if !c.Fits(p.Name, room, style) {
		p.Name = p.Crew[0].Name
	}
	name := c.Measure(p.Name, room, style)
	pill := room.Middle(name.W+36, max(38, name.H+4))
	c.Pill(pill, art.CharacterColor(p.Who), 0)
	c.Text(p.Name, room, style)
	disc := geom.Around(pill.At(0, 0.5).Shift(10-medal/2, 0), medal, medal)
	c.Pill(disc, [...]art.Color{0xd5dbe8ff, 0xe8a56cff, art.Ivory}[place-2], 0)
	c.Text(strconv.Itoa(place), disc, canvas.Heavy(canvas.Body).In(art.Ink).Centered())
}
