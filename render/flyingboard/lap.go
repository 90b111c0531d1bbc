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
	home := box.At(0.5, 0).Shift(0, 398)
	c.Outdoors(&art.Outdoors{Sun: home.Shift(0, -50), Horizon: box.Y + 540})
	winner := lap.Planes[0]
	winner.ToPlay = false // The crew is named after its first member.
	drawSmoke(c, home, age, art.CharacterColor(winner.Who))
	render.Confetti(c, geom.Around(home.Shift(0, -80), 820, 520), age-crownAt)
	aside := min(0.355*box.W, 430)
	for i, rival := range lap.Planes[1:] {
		place := [...]geom.Point{{X: -aside, Y: -70}, {X: aside, Y: -20}, {X: -0.9 * aside, Y: 78}}[i]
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
	if len(p.Crew) > 1 { // They need the room, and so do their names.
		f.Scale *= 0.86
	}
	f.Draw(c, winnerSize)
	if fallen := tween.Span(age, crownAt-0.4, crownAt); fallen > 0 {
		const width = 0.31 * winnerSize
		crown := func(at geom.Point, scale float64) {
			at.Y -= home.Y * (1 - fallen*fallen)
			c.Moving(art.Crown(), geom.Around(at, width, width*art.CrownHeight), canvas.Posed(scale, f.Tilt-0.1))
		}
		for i := range min(len(f.Mates), mostAboard) {
			up := geom.Pt(0, -0.88*mateShare*winnerSize*f.Scale).Turn(geom.Polar(1, f.Tilt))
			crown(f.matePoint(winnerSize, i).Add(up), 0.5)
		}
		side, down := f.cockpit()
		crown(f.point(winnerSize, 0.01, down-0.8625*side), min(1, f.Scale))
	}
	const trophy = 0.36 * winnerSize
	pose := canvas.Posed(tween.Overshoot(tween.Span(age, crownAt, crownAt+0.4)), f.Tilt+0.3)
	held := f.point(winnerSize, 0.42, -0.16)
	if len(p.Crew) > 1 { // It would hide a face there.
		held = f.point(winnerSize, 0.22, 0.17)
	}
	c.Moving(art.Trophy(), geom.Around(held, trophy, trophy), pose)
	if len(p.Crew) > 1 && age > loopedAt {
		p.drawCrewNames(c, geom.Around(home.Shift(0, 178), c.Bounds.W-80, 0))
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
	room := geom.Around(at.Shift(medal/2-6, 0.58*rivalSize), nameWidth, 48)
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
