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
	f := Flyer{Pilot: render.Figure{Who: pilot.Who, Bot: pilot.Bot, Mood: mood}, Livery: p.Who, Scale: 1, Singed: p.Singed}
	if len(p.Crew) > 1 {
		f.Mates = p.mates()
	}
	return f
}

// seat is a figure's square in a plane: the middle of its foot, and its side, as shares of the plane's.
type seat struct{ forwards, down, side float64 }

func (f Flyer) cockpit() seat {
	if len(f.Mates) > 0 {
		return seat{0.28, 0.16, 0.62}
	}
	return seat{0.01, 0.22, 0.86}
}

// aboard are the mates who are drawn. Only a host's picks make a larger crew.
func (f Flyer) aboard() []Member { return f.Mates[:min(len(f.Mates), art.MostMates)] }

// mateSeat is behind the pilot. The more mates there are, the smaller.
func (f Flyer) mateSeat(mate int) seat {
	forwards, width := art.MateCockpit(mate, len(f.aboard()))
	side := 0.17 + 0.85*width
	return seat{forwards, 0.28 * side, side}
}

// seated is a figure that moves with the plane, and its square.
func (f Flyer) seated(figure render.Figure, size float64, s seat) (render.Figure, geom.Rect) {
	figure.Grow, figure.Lean, figure.Squash = f.Scale-1, f.Tilt, f.Squash
	foot, side := f.point(size, s.forwards, s.down), s.side*size
	return figure, geom.R(foot.X-side/2, foot.Y-side, side, side)
}

func (f Flyer) drawMates(c *canvas.Canvas, size float64) {
	for i, mate := range slices.Backward(f.aboard()) {
		figure, square := f.seated(render.Figure{Who: mate.Who, Bot: mate.Bot, Mood: f.Pilot.Mood, Dim: f.Pilot.Dim}, size, f.mateSeat(i))
		figure.DrawBody(c, square)
	}
}

const namesInARow, tagHeight = 5, 38

// drawTag writes the name on a pill, leaving some room free at its left.
func (m Member) drawTag(c *canvas.Canvas, pill geom.Rect, free float64) {
	style := canvas.Heavy(canvas.Body).In(art.Ink).Centered()
	c.Pill(pill, art.CharacterColor(m.Who).Mix(art.White, 0.45), 0)
	room := pill.Pad(12, 0)
	room.CutLeft(free, 0)
	c.Text(render.Shortened(c, m.Name, room, style), room, style)
}

// drawNameRows lists a crew's heads and names on a strip, in two rows if they need them.
func drawNameRows(c *canvas.Canvas, strip geom.Rect, crew []Member) {
	const widest, head = 200, 44
	shown := crew[:min(len(crew), 2*namesInARow)]
	slices.Reverse(shown) // As they sit.
	for row := range slices.Chunk(shown, namesInARow) {
		line := strip.Middle(min(strip.W, widest*float64(len(row))), tagHeight)
		for i, member := range row {
			cell := line.Cell(i, len(row), 1, 6)
			member.drawTag(c, cell, head-12)
			c.Sprite(art.Head(member.Who), cell.CutLeft(head, 0).Middle(head, head), art.White)
		}
		strip.Y -= tagHeight + 4
	}
}
