package start

import (
	"math"
	"slices"

	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// shownIn is the chair in which somebody is drawn: the others make way for one that is dragged.
func (c *chairRow) shownIn(chair int) int {
	d := c.drag
	switch {
	case d == nil || !d.moved:
		return chair
	case chair == d.chair:
		return d.to
	case d.chair < chair && chair <= d.to:
		return chair - 1
	case d.to <= chair && chair < d.chair:
		return chair + 1
	}
	return chair
}

// place is where somebody is drawn, and for how many seconds they have been as they are.
type place struct {
	base geom.Point
	age  float64
	// arrived is set for somebody who had no chair before.
	arrived bool
	person  party.ID
}

// makeWay is the seconds for which a newcomer stays out of sight, while the others move up.
const makeWay = 0.18

// placeKey is what can be seen of somebody. When that changes they get a new place, and jump for joy.
func placeKey(person party.Person) party.Person {
	return party.Person{Name: person.Name, Character: person.Character, Bot: person.Bot}
}

// glide moves everybody towards their chair.
func (c *chairRow) glide(s *stage.Stage, people []party.Person, seconds float64) []*place {
	const rate, settled = 14, 1
	still := s.Instant() || s.Settings.ReducedMotion
	all, known := make([]*place, len(people)), map[party.Person]*place{}
	for i, person := range people {
		home := c.layout.base(c.shownIn(i))
		p := c.places[placeKey(person)]
		if p == nil {
			p = &place{base: home, arrived: !c.seats(person)}
		}
		p.base, p.age = p.base.Toward(home, 1-math.Exp(-rate*seconds)), min(settled, p.age+seconds)
		if still || p.base.Sub(home).Len() < 0.5 {
			p.base = home
		}
		if still || c.places == nil {
			p.age = settled
		}
		if d := c.drag; d != nil && d.moved && d.chair == i {
			p.base = c.layout.base(i).Add(d.at.Sub(d.from))
		}
		p.person = person.ID
		all[i], known[placeKey(person)] = p, p
	}
	c.places = known
	return all
}

// seats reports whether somebody had a chair at the last frame.
func (c *chairRow) seats(person party.Person) bool {
	for _, p := range c.places {
		if p.person == person.ID {
			return true
		}
	}
	return false
}

// drawBench gives the second row of a crowd something to sit behind.
func (c *chairRow) drawBench(s *stage.Stage) {
	l := c.layout
	if !l.staggered {
		return
	}
	var edge []geom.Point
	const pieces = 16
	for i := range pieces + 1 {
		edge = append(edge, l.rim(s.Bounds.W*float64(i)/pieces).Shift(0, 16-l.rise()))
	}
	s.Line(edge, 34, art.Ink)
	s.Line(edge, 28, art.WoodLight.Mix(art.WoodDark, 0.35))
}

func (c *chairRow) draw(s *stage.Stage, p *Party, acting Acting) {
	chairs, playing := p.Table.Chairs, p.playing()
	places := c.glide(s, p.Table.People().Chairs, s.Seconds)
	var front, back []sitter
	for i, chair := range chairs {
		square := c.layout.figure(places[i].base)
		if i == c.pointed {
			s.Glow(square.Inset(-0.3*square.W), art.Lamp.Alpha(0.5))
		}
		one := sitter{c.figure(s, i, chair.Person, places[i], acting), square, places[i].base, p.liveryOf(chair)}
		if chair.Away || chair.Seat == rules.Nobody && c.turns {
			one.figure.Mood, one.figure.Dim = art.Asleep, 0.45
		}
		if c.turns && slices.Index(playing, i) == 0 && c.lining == art.FeltLining {
			one.figure.Holds, one.figure.Side = art.HoldsCup, -1
		}
		if c.layout.staggered && c.shownIn(i)%2 == 1 {
			back = append(back, one)
		} else {
			front = append(front, one)
		}
	}
	c.drawRows(s, back, front)
	for i, chair := range chairs {
		square := c.layout.figure(places[i].base)
		drawBelongings(s, p, square, chair)
		c.drawStatus(s, p, square, chair, c.turns && slices.Index(playing, i) == 0)
	}
}

// drawRows draws the people as the game's place has them: in planes, on a stage or at the table.
func (c *chairRow) drawRows(s *stage.Stage, back, front []sitter) {
	switch c.lining {
	case art.SkyLining:
		drawPilots(s, back, true)
		drawPilots(s, front, false)
	case art.VelvetLining:
		c.drawBench(s)
		if len(front) > 0 && (c.drag == nil || !c.drag.moved) {
			standCage(s, &front[0])
		}
		drawStanding(s, slices.Concat(back, front))
	default:
		drawSitters(s, back, func() { c.drawBench(s) })
		drawSitters(s, front, func() { drawRim(s, c.layout.table) })
	}
}

// drawBelongings draws the phone and the wins of a chair, and marks its place.
func drawBelongings(s *stage.Stage, p *Party, square geom.Rect, chair protocol.Chair) {
	s.Spots.Mark(chair.Character, square)
	if !p.atScreen(chair) && chair.ID != p.Table.Creator {
		drawPhone(s, square, chair.Away)
	}
	if tonight := p.Table.Evening; !tonight.Ended {
		render.Wins(s.Canvas, square.At(0.14, 0.72), max(36, 0.28*square.W), tonight.Wins(chair.Person.ID))
	}
}

// drawStatus says who is away, who sits out and why, and who rolls first.
// Where only one person at this screen can play, it marks that person and not all the others.
func (c *chairRow) drawStatus(s *stage.Stage, p *Party, square geom.Rect, chair protocol.Chair, first bool) {
	switch {
	case chair.Away:
		c.drawBadge(s, square, s.Say("Away"), art.Loss)
	case chair.Seat == rules.Nobody && (c.turns || p.WithPhones()) && (chair.Pick == party.Watches || !c.layout.staggered):
		c.drawBadge(s, square, stage.WhySitsOut(s, p.Table, chair), art.Lilac)
	case c.layout.staggered:
	case !c.turns && !p.WithPhones() && !lotto.IsFamily(p.Table.Options):
		if chair.Seat != rules.Nobody && chair.Bot == rules.Person {
			c.drawBadge(s, square, s.Say("Plays here"), art.Gold)
		}
	case first:
		c.drawBadge(s, square, s.Say("Rolls first"), art.Gold)
	}
}

func (c *chairRow) figure(s *stage.Stage, chair int, person party.Person, at *place, acting Acting) render.Figure {
	f := render.Figure{Who: person.Character, Bot: person.Bot != rules.Person, Mood: acting.Moods[chair]}
	if !c.layout.staggered { // Each leans towards a neighbour, as in a snapshot.
		f.Tilt = 0.09 * math.Cos(2.6*float64(chair))
	}
	if acting.Watching != (geom.Point{}) {
		toward := acting.Watching.Sub(c.layout.figure(c.layout.base(chair)).Center())
		f.Look = toward.Mul(1 / max(toward.Len(), c.layout.size))
	}
	if chair == c.pointed {
		f.Mood, f.Look = art.Hopeful, geom.Point{}
	}
	if s.Settings.ReducedMotion {
		return f
	}
	if !c.layout.staggered { // A whole crowd that breathed would repaint most of the window.
		f.Squash = 0.018 * math.Sin(2.2*c.seconds+1.7*float64(chair))
	}
	switch {
	case at.age < 1 && at.arrived:
		fallen := tween.Span(at.age, makeWay+0.12, 0.55)
		f.Mood, f.Hop = art.Delighted, 0.3*(1-fallen*fallen)
		f.Grow = tween.Out(tween.Span(at.age, makeWay, makeWay+0.18)) - 1
		f.Squash = 0.26*tween.Arc(tween.Span(at.age, 0.55, 0.77)) - 0.14*tween.Arc(fallen)
	case at.age < 1:
		f.Mood, f.Hop = art.Delighted, 0.2*tween.Arc(tween.Span(at.age, 0, 0.4))
	}
	if d := c.drag; d != nil && d.moved && d.chair == chair {
		f.Mood, f.Grow, f.Lean, f.Feet = art.Delighted, 0.08, 0.1, true
	}
	return f
}

// drawPhone puts a phone in a figure's hand. Its screen is dark while they are away.
func drawPhone(s *stage.Stage, square geom.Rect, away bool) {
	phone, screen := geom.Around(square.At(0.86, 0.7), 0.19*square.W, 0.3*square.W), art.Sky
	if away {
		screen = art.Well
	}
	s.Fill(phone, 0.22*phone.W, art.Ink)
	s.Fill(phone.Pad(0.13*phone.W, 0.2*phone.W).Shift(0, -0.04*phone.W), 0.1*phone.W, screen)
}

// drawBadge says a word or two over a figure's head, or just above its name where a sign or the gist is overhead.
func (c *chairRow) drawBadge(s *stage.Stage, square geom.Rect, words string, color art.Color) {
	width := max(c.layout.width, 100) - 16
	room := geom.R(square.Center().X-width/2, square.Bottom()+0.06*square.H-52, width, 52)
	style := canvas.Heavy(canvas.Small / s.TextScale()).In(color).Centered()
	aside := max(0, s.Measure(words, room, style).Right()-(s.Bounds.W-gistWidth)/2)
	overhead := room.Shift(-aside, square.Y+12-room.Bottom())
	if !c.layout.staggered && overhead.Y > keyHeight+signHeight && aside < 0.4*square.W {
		room = overhead
	}
	room = room.CutBottom(s.Measure(words, room, style).H+1, 0)
	s.Fill(s.Measure(words, room, style).Pad(-10, -1), 13, art.Ink)
	s.Text(words, room, style)
}

// drawTag draws a name under its figure.
func (c *chairRow) drawTag(s *stage.Stage, p *Party, chair protocol.Chair, lit bool) {
	person := chair.Person
	at := c.places[placeKey(person)]
	if at.arrived && at.age < makeWay {
		return
	}
	color := art.CharacterColor(p.liveryOf(chair))
	if lit {
		color = color.Mix(art.White, 0.45)
	}
	drawName(s, c.layout.tag(at.base), person.Name, color)
}
