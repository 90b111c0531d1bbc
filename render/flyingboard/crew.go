package flyingboard

import (
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Member is one of those who fly a plane.
type Member struct {
	Name string
	Who  cast.Character
	Bot  bool
}

// mostAboard is how many are drawn beside a pilot. Only a host's picks make a larger crew.
const mostAboard = 6

// The sides of the squares of a pilot who has mates, and of a mate, as shares of the plane's.
const crewedShare, mateShare = 0.7, 0.54

// crewHead is the size of a mate's head over a plate, and crewRoom the height that those heads need.
const crewHead, crewRoom = 42, 28

// Pilot is the member in the cockpit: whoever is to play, and else the first.
func (p *Plane) Pilot() Member { return p.Crew[p.pilotIndex()] }

func (p *Plane) pilotIndex() int {
	if !p.ToPlay || p.Acting >= len(p.Crew) {
		return 0
	}
	return max(0, p.Acting)
}

// mates are all but the pilot, in the order in which they will roll.
func (p *Plane) mates() []Member {
	at := p.pilotIndex()
	return slices.Concat(p.Crew[at+1:], p.Crew[:at])
}

// crewed is the plane with everybody aboard, in one mood.
func (p *Plane) crewed(mood art.Mood) Flyer {
	pilot := p.Pilot()
	f := Flyer{Pilot: render.Figure{Who: pilot.Who, Bot: pilot.Bot, Mood: mood}, Livery: p.Who, Scale: 1}
	if len(p.Crew) > 1 {
		f.Mates = p.mates()
	}
	return f
}

// cockpit is the side of the pilot's square, and how far down its foot is, as shares of the plane's.
func (f Flyer) cockpit() (side, down float64) {
	if len(f.Mates) > 0 {
		return crewedShare, 0.13
	}
	return pilotShare, 0.19
}

// matePoint is where a mate sits. They take the two sides of the pilot in turn, each pair on the shoulders of the last.
func (f Flyer) matePoint(size float64, mate int) geom.Point {
	tier := float64(mate / 2)
	aside := 0.39 - 0.05*tier*tier
	if mate%2 == 0 {
		aside = -aside
	}
	return f.point(size, 0.03+aside, 0.06-0.28*tier)
}

func (f Flyer) drawMates(c *canvas.Canvas, size float64) {
	side := mateShare * size
	for i, mate := range slices.Backward(f.Mates[:min(len(f.Mates), mostAboard)]) {
		figure := render.Figure{Who: mate.Who, Bot: mate.Bot, Mood: f.Pilot.Mood, Look: f.Pilot.Look, Grow: f.Scale - 1, Lean: f.Tilt}
		seat := f.matePoint(size, i)
		figure.DrawBody(c, geom.R(seat.X-side/2, seat.Y-side, side, side))
	}
}

// drawMatesOver has the mates look over the top of a plate, the next to roll first.
func (p *Plane) drawMatesOver(c *canvas.Canvas, plate geom.Rect) {
	if len(p.Crew) < 2 {
		return
	}
	mates := p.mates()
	step := min(crewHead-4, (plate.W-crewHead)/float64(len(mates)))
	for i, mate := range slices.Backward(mates) {
		c.Sprite(art.Head(mate.Who), geom.R(plate.X+step*float64(i), plate.Y-crewRoom-8, crewHead, crewHead), art.White)
	}
}

// leftToRight is the crew as matePoint seats it.
func (p *Plane) leftToRight() []Member {
	var sides [2][]Member
	for i, mate := range p.mates() {
		sides[i%2] = append(sides[i%2], mate)
	}
	slices.Reverse(sides[1])
	return slices.Concat(sides[0], []Member{p.Pilot()}, sides[1])
}

// drawCrewNames lists a crew's names on a strip, in two rows if they need them.
func (p *Plane) drawCrewNames(c *canvas.Canvas, strip geom.Rect) {
	const mostInARow, height, widest = 5, 38, 176
	shown := p.leftToRight()
	shown = shown[:min(len(shown), 2*mostInARow)]
	for row := range slices.Chunk(shown, mostInARow) {
		line := strip.Middle(min(strip.W, widest*float64(len(row))), height)
		for i, member := range row {
			cell, style := line.Cell(i, len(row), 1, 6), canvas.Heavy(canvas.Body).In(art.Ink).Centered()
			c.Pill(cell, art.CharacterColor(member.Who).Mix(art.White, 0.3), 0)
			room := cell.Pad(12, 0)
			c.Text(render.Shortened(c, member.Name, room, style), room, style)
		}
		strip.Y -= height + 4
	}
}
