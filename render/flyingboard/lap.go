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

const winnerSize = 388

// Lap is the winner's lap of honour above the clouds.
type Lap struct {
	// Planes are in the order of their places.
	Planes []Plane
}

// Draw draws the lap some seconds into it, and leaves the top and the foot of the window free for words.
func (lap Lap) Draw(c *canvas.Canvas, age float64) {
	box := c.Bounds.Middle(c.Bounds.W, canvas.MinHeight)
	home := box.At(0.5, 0).Shift(0, 406)
	c.Outdoors(art.Outdoors{Sun: home.Shift(0, -50), Horizon: box.Y + 540})
	winner := lap.Planes[0]
	winner.ToPlay = false // The crew is named after its first member.
	drawFireworks(c, box, age-crownAt)
	drawSmoke(c, home, age, art.CharacterColor(winner.Who))
	render.Confetti(c, geom.Around(home.Shift(0, -80), 820, 520), age-crownAt)
	scale := geom.Lerp(0.8, 1, tween.Span(box.W, 960, 1280))
	podiumFrom := 0.56 * scale * winnerSize
	step := min(168, (home.X-podiumFrom-24)/max(2, float64(len(lap.Planes)-1)))
	for i, rival := range lap.Planes[1:] {
		ground := home.Shift(-podiumFrom-step*(float64(i)+0.5), 32*float64(i)-76)
		rival.drawOnPodium(c, ground, step, i+2, age-0.8-0.15*float64(i))
	}
	winner.drawWinner(c, home, scale, age)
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

func (p Plane) drawWinner(c *canvas.Canvas, home geom.Point, scale, age float64) {
	done, hovering := tween.Span(age, 0, loopedAt), tween.Span(age, loopedAt, loopedAt+0.5)
	f := p.crewed(art.Delighted)
	f.At = looping(home, done).Shift(0, 7*hovering*math.Sin(2.2*age))
	f.Scale = geom.Lerp(0.3, scale, math.Pow(tween.InOut(done), 3)) + 0.05*tween.Arc(tween.Span(age, crownAt, crownAt+0.3))
	f.Tilt = -0.1 - 2*math.Pi*tween.InOut(tween.Span(done, 0.2, 0.92)) + 0.025*hovering*math.Cos(2.2*age)
	if len(f.Mates) > 0 {
		f.Scale, f.At.X = 0.92*f.Scale, f.At.X+20*scale
	}
	listed := p.outgrowsHeadline(c)
	if listed { // Their names need the room.
		f.At.Y -= 48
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
		for i := range f.aboard() {
			crown(f.mateSeat(i))
		}
		crown(f.cockpit())
	}
	if listed && age > loopedAt {
		drawNameRows(c, geom.Around(home.Shift(0, 154), c.Bounds.W-80, 0), slices.Clone(p.Crew))
	}
}

// drawOnPodium has an isle of some width rise with a rival's place and name, and the rival land on it. Age counts from their entry.
func (p Plane) drawOnPodium(c *canvas.Canvas, ground geom.Point, width float64, place int, age float64) {
	if age <= 0 {
		return
	}
	size, risen := math.Round(0.92*width), tween.Overshoot(tween.Span(age, 0, 0.4))
	c.Moving(art.Isle(4), geom.Around(ground.Shift(0, art.IsleTop*size), size, size), canvas.Posed(risen, 0))
	coming := 1 - tween.Out(tween.Span(age, 0.1, 0.8))
	f := p.crewed(art.Hopeful)
	if coming == 0 {
		f.Pilot.Mood = art.Delighted
	}
	if len(f.Mates) > 0 {
		f.Scale = 0.84
	}
	f.At, f.Tilt = ground.Shift(-(ground.X+size)*coming, -wheels*f.Scale*size-160*coming*coming), 0.3*coming
	f.Pilot.Look = geom.Pt(1, 0)
	c.Glow(geom.Around(ground, 0.7*size, 0.18*size), art.Night.Alpha(0.6*(1-coming)))
	f.Draw(c, size)
	if age < 0.4 {
		return
	}
	number := geom.Around(ground.Shift(0, 0.38*size), size, 0.42*size)
	c.Text(strconv.Itoa(place), number, canvas.Heavy(0.32*size).Outlined().Centered())
	room, style := geom.Around(ground.Shift(0, 0.76*size+16), width-4, 36), canvas.Heavy(canvas.Body+2).Outlined().Centered()
	c.Text(render.Shortened(c, p.Crew[0].Name, room, style), room, style)
}

// outgrowsHeadline reports whether a crew's names may be too long for the headline, and so are listed under its plane.
func (p Plane) outgrowsHeadline(c *canvas.Canvas) bool {
	const besideNames = 760
	room := c.Bounds.W - besideNames
	for _, member := range p.Crew {
		room -= c.Width(member.Name, canvas.Heavy(canvas.Display))
	}
	return len(p.Crew) > 1 && room < 0
}
