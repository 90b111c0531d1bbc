package flyingboard

import (
	"math"
	"slices"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// When the winner has looped the loop, and when the crown lands, in seconds.
const loopedAt, crownAt = 1.3, 1.5

const winnerSize, rivalSize = 384, 140

// Lap is the winner's lap of honour above the clouds.
type Lap struct {
	// Planes are in the order of their places.
	Planes []Plane
}

// Draw draws the lap some seconds into it, and leaves the top and the foot of the window free for words.
func (lap Lap) Draw(c *canvas.Canvas, age float64) {
	box := c.Bounds.Middle(c.Bounds.W, canvas.MinHeight)
	home := box.At(0.5, 0).Shift(0, 388)
	c.Outdoors(art.Outdoors{Sun: home.Shift(0, -50), Horizon: box.Y + 540})
	winner := lap.Planes[0]
	winner.ToPlay = false // The crew is named after its first member.
	drawFireworks(c, box, age-crownAt)
	drawSmoke(c, home, age, art.CharacterColor(winner.Who))
	render.Confetti(c, geom.Around(home.Shift(0, -80), 820, 520), age-crownAt)
	places, scale := lap.formation(box.W)
	for i, place := range slices.Backward(places) { // A name is never behind the next plane's vapour.
		lap.Planes[i+1].drawEscort(c, home.Add(place), scale, i+2, age-0.9-0.15*float64(i))
	}
	winner.drawWinner(c, home, age)
}

// formation is where the rivals follow the winner, and at what scale. In a narrow window they fly one above another.
func (lap Lap) formation(width float64) (places []geom.Point, scale float64) {
	roomy := tween.Span(width, 960, 1280)
	near, far := geom.Lerp(360, 340, roomy), geom.Lerp(376, 530, roomy)
	top, foot := -160.0, 112.0
	switch crew := len(lap.Planes[0].Crew); { // Clear of their names.
	case crew > namesInARow:
		top, foot = -190, 16
	case crew > 1:
		top, foot = -176, 58
	}
	places = [][]geom.Point{
		{{X: -(near + far) / 2, Y: -20}},
		{{X: -near - 10, Y: -130}, {X: -far + 10, Y: 50}},
		{{X: -near, Y: top}, {X: -far, Y: (top + foot) / 2}, {X: -near, Y: foot}},
	}[len(lap.Planes)-2]
	return places, geom.Lerp(0.68, 1, roomy)
}

// drawFireworks lets off a few rockets over the castle, some seconds after the first.
func drawFireworks(c *canvas.Canvas, box geom.Rect, age float64) {
	const rockets, sparks, apart, lasts = 9, 14, 0.55, 1.4
	for rocket := range rockets {
		done := (age - apart*float64(rocket)) / lasts
		if !underWay(done) {
			continue
		}
		aside := min(box.W*[...]float64{0.29, 0.42, 0.35}[rocket%3], 620)
		at := box.At(0.5, 0).Shift(aside, [...]float64{215, 235, 180}[rocket%3]+24*done*done)
		tint := [...]art.Color{art.Gold, art.Sky, art.Rose}[rocket%3].Alpha(1 - tween.Span(done, 0.7, 1))
		for i := range 2 * sparks {
			ring := 1 - 0.4*float64(i%2)
			out := geom.Polar(84*ring*tween.Out(tween.Span(done, 0, 0.7)), math.Pi*float64(i)/sparks)
			c.Line([]geom.Point{at.Add(out.Mul(0.55 + 0.3*done)), at.Add(out)}, 4.5*ring, tint)
			c.Fill(geom.Around(at.Add(out), 8*ring, 8*ring), 8, tint.Mix(art.White.Alpha(1-done), 0.5))
		}
	}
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
		p.drawCrewNames(c, home)
	}
}

// drawEscort has a rival glide in to a point and cheer, over their place and name. Age counts from their entry.
func (p Plane) drawEscort(c *canvas.Canvas, at geom.Point, scale float64, place int, age float64) {
	const medal, nameWidth = 44, 176
	away := -c.Bounds.W / 2 * (1 - tween.Out(tween.Span(age, 0, 0.8)))
	vapour := art.CharacterColor(p.Who).Mix(art.White, 0.6)
	c.Light(art.Contrail(), geom.R(at.X+away-300, at.Y-6, 270, 48), vapour)
	f := p.crewed(art.Hopeful)
	f.At, f.Tilt, f.Pilot.Look = at.Shift(away, 5*math.Sin(2*age+float64(place))), -0.1, geom.Pt(1, 0)
	f.Scale = scale
	if age > 0.8 {
		f.Pilot.Mood = art.Delighted
	}
	f.Draw(c, rivalSize)
	if age < 0.6 {
		return
	}
	room := geom.Around(at.Shift(medal/2-6, 0.5*scale*rivalSize+17), nameWidth, 48)
	style := canvas.Heavy(canvas.Body).In(art.Ink).Centered()
	label := p.Crew[0].Name // A crew's name would be set smaller than its neighbours'.
	name := c.Measure(label, room, style)
	pill := room.Middle(name.W+36, max(38, name.H+4))
	c.Pill(pill, art.CharacterColor(p.Who), 0)
	c.Text(label, room, style)
	disc := geom.Around(pill.At(0, 0.5).Shift(10-medal/2, 0), medal, medal)
	c.Pill(disc, [...]art.Color{0xd5dbe8ff, 0xe8a56cff, art.Ivory}[place-2], 0)
	c.Text(strconv.Itoa(place), disc, canvas.Heavy(canvas.Body).In(art.Ink).Centered())
}
