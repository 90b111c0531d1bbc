package start

import (
	"math"
	"slices"

	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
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
}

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
			p = &place{base: home}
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
		all[i], known[placeKey(person)] = p, p
	}
	c.places = known
	return all
}

// drawBench gives the second row of a crowd something to sit behind.
func (c *chairRow) drawBench(s *stage.Stage) {
	l := c.layout
	if !l.staggered {
		return
	}
	var edge []geom.Point
	last := l.count - 1 - l.count%2 // The second row has the odd chairs, and the bench ends behind their tags.
	for i := 1; i <= last; i++ {
		edge = append(edge, l.rim(l.base(i).X).Shift(0, 9-l.rise()))
	}
	s.Line(edge, 20, art.Ink)
	s.Line(edge, 15, art.WoodLight.Mix(art.WoodDark, 0.35))
}

func (c *chairRow) draw(s *stage.Stage, p *Party, acting Acting) {
	chairs, playing := p.Table.Chairs, p.playing()
	places := c.glide(s, p.Table.People().Chairs, s.Seconds)
	order := make([]int, len(places))
	for i := range order {
		order[i] = i
	}
	if c.drag != nil { // The one in the hand is in front.
		order = append(slices.Delete(order, c.drag.chair, c.drag.chair+1), c.drag.chair)
	}
	for _, i := range order {
		chair, square := chairs[i], c.layout.figure(places[i].base)
		if i == c.pointed {
			s.Glow(square.Inset(-0.3*square.W), art.Lamp.Alpha(0.5))
		}
		figure := c.figure(s, i, chair.Person, places[i].age, acting)
		if chair.Seat == rules.Nobody || chair.Away {
			figure.Mood, figure.Dim = art.Asleep, 0.45
		}
		figure.Draw(s.Canvas, square)
		s.Spots.Mark(figure.Who, square)
		if !p.atScreen(chair) && chair.ID != p.Table.Creator {
			drawPhone(s, square, chair.Away)
		}
		if tonight := p.Table.Evening; !tonight.Ended {
			render.Wins(s.Canvas, square.At(0.14, 0.72), max(30, 0.28*square.W), tonight.Wins(chair.Person.ID))
		}
		c.drawStatus(s, square, chair, c.turns && slices.Index(playing, i) == 0)
	}
}

// drawStatus says who is away, who sits out and who rolls first.
func (c *chairRow) drawStatus(s *stage.Stage, square geom.Rect, chair protocol.Chair, first bool) {
	switch {
	case chair.Away:
		c.drawAway(s, square)
	case chair.Seat == rules.Nobody && !c.layout.staggered:
		c.drawBadge(s, square, s.Say("Sits out"), art.Lilac)
	case first && c.layout.staggered:
		badge := geom.Around(square.At(0.06, 0.3), 36, 24)
		s.Text(s.Say("1st"), s.Pill(badge, art.Gold, 2), canvas.Heavy(canvas.Small).In(art.Ink).Centered())
	case first:
		c.drawBadge(s, square, s.Say("Rolls first"), art.Gold)
	}
}

func (c *chairRow) figure(s *stage.Stage, chair int, person party.Person, age float64, acting Acting) render.Figure {
	f := render.Figure{Who: person.Character, Bot: person.Bot != rules.Person, Mood: acting.Moods[chair]}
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
	if age < 1 {
		f.Mood, f.Hop = art.Delighted, 0.2*tween.Arc(tween.Span(age, 0, 0.4))
	}
	if d := c.drag; d != nil && d.moved && d.chair == chair {
		f.Mood, f.Grow, f.Lean = art.Delighted, 0.08, 0.1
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

func (c *chairRow) drawAway(s *stage.Stage, square geom.Rect) {
	if c.layout.staggered { // Above it is another's name.
		square = square.Shift(0, 0.7*square.H)
	}
	c.drawBadge(s, square, s.Say("Away"), art.Loss)
}

// drawBadge says a word or two above a figure.
func (c *chairRow) drawBadge(s *stage.Stage, square geom.Rect, words string, color art.Color) {
	above := geom.R(square.X, square.Y-22, square.W, 24)
	s.Text(words, above, canvas.Heavy(canvas.Small+1).In(color).Outlined().Centered())
}

// drawTag draws a name under its figure. In a crowd the tag is a card, on which a long name takes several lines.
func (c *chairRow) drawTag(s *stage.Stage, person party.Person, lit bool) {
	color, tag := art.CharacterColor(person.Character), c.layout.tag(c.places[placeKey(person)].base)
	if lit {
		color = color.Mix(art.White, 0.45)
	}
	if c.layout.width >= roomyName {
		render.NameTag(s.Canvas, tag.Middle(tag.W-4, tag.H*s.TextScale()), person.Name, color)
		return
	}
	style := canvas.Heavy(canvas.Body).In(art.Ink).Centered()
	room := tag.Pad(5, -6).Shift(0, 1)
	words := s.Measure(person.Name, room, style)
	card := words.Middle(min(tag.W, words.W+20), max(28, words.H+2))
	s.Fill(card, 13, color)
	s.Outline(card, 13, 2, art.Ink)
	s.Text(person.Name, room, style)
}
