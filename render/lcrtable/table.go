package lcrtable

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// The places that can stand where a seat's index is expected.
const (
	Pot = -1
	// Bank is the table's edge, from where new chips are dealt.
	Bank = -2
)

// Table is everything on the table at one moment. Seats are indexes from 0.
type Table struct {
	Seats []Seat
	Pot   Pile
	// PotWorth is the pot in money. It is empty in a game for nothing.
	PotWorth string
	// Throw lies on the table until the next, and is then Swept into that one's cup.
	Throw, Swept Throw
	// Cup puts the cup in the paw of the seat to play.
	Cup bool
	// Flights are the chips in the air.
	Flights []Flight
	// Life is the seconds for which the characters have idled. At zero they are still.
	Life float64
}

// Draw draws all that is on and round the table, some seconds after it was last drawn.
func (t *Table) Draw(c *canvas.Canvas, l *Layout, seconds float64) {
	t.Pot.pass(seconds)
	roller := slices.IndexFunc(t.Seats, func(s Seat) bool { return s.rolls() })
	for i := range t.Seats {
		t.Seats[i].act(&l.Places[i], t.figure(l, i), seconds)
	}
	// A row is drawn a layer at a time, with the roller last, so that nobody's piece of the rim cuts a tray or a light.
	const far, near = true, false
	drawRow := func(row bool, layer func(*Seat, *canvas.Canvas, *Layout, *Place)) {
		for i := range t.Seats {
			if seat := (roller + 1 + i) % len(t.Seats); l.Places[seat].far == row {
				layer(&t.Seats[seat], c, l, &l.Places[seat])
			}
		}
	}
	if roller >= 0 && roller != t.Throw.Seat {
		t.Throw.spend(seconds)
	}
	drawRow(far, (*Seat).drawLimelight)
	drawRow(far, (*Seat).drawSitter)
	drawRow(near, (*Seat).drawLimelight)
	t.Throw.drawLights(c, l)
	drawRow(far, (*Seat).drawFront)
	t.drawPot(c, l)
	if roller >= 0 {
		t.Swept.draw(c, l, l.Places[roller].cup())
	}
	t.Throw.draw(c, l, geom.Point{})
	if len(t.Throw.Dice) > 0 && roller != t.Throw.Seat {
		t.Throw.drawThrower(c, l, t.Seats[t.Throw.Seat].Who)
	}
	drawRow(near, (*Seat).drawSitter)
	drawRow(near, (*Seat).drawFront)
	t.Throw.drawRattle(c, l)
	if roller >= 0 {
		t.drawSignposts(c, l, roller)
	}
	for i := range t.Seats {
		t.Seats[i].drawLanding(c, l.stack(i))
		if t.Seats[i].Picked && roller >= 0 {
			l.route(i, roller).drawTrail(c, 1, trailColor('W'))
		}
	}
	t.Pot.drawLanding(c, l.stack(Pot))
	for _, f := range t.Flights {
		f.draw(c, l)
	}
	for i := range t.Seats {
		t.Seats[i].drawSigns(c, l, &l.Places[i])
	}
	t.Pot.drawChange(c, geom.R(l.bowl.Right()-4, l.bowl.At(0, 0.4).Y, 54, 38))
	for i := range t.Seats {
		t.Seats[i].drawCloseUp(c, l)
	}
}

// figure is a seat's pose, with its part in what goes on at the table.
func (t *Table) figure(l *Layout, seat int) render.Figure {
	s, p := &t.Seats[seat], &l.Places[seat]
	f := s.figure(p)
	f.Look, f.Blink = glance(t.watched(l).Sub(p.square(p.size).Center())), seat == t.blinking()
	if s.rolls() { // Only one breathes, which draws the eye and leaves the rest of the screen unpainted.
		f.Squash += 0.018 * math.Sin(4*t.Life)
		if t.Cup {
			t.Throw.shake(&f)
		}
	}
	if !s.ToPlay && len(t.Seats) <= mostActing {
		t.watch(&f, s, p)
	}
	// A giver and a taker stretch towards each other.
	for _, flight := range t.Flights {
		if flight.Face != 0 && (seat == flight.From || seat == flight.To) {
			other := l.stack(flight.From + flight.To - seat)
			f.Reach += math.Copysign(min(1, 2*tween.Arc(flight.Done)), other.X-p.base.X)
		}
	}
	f.Reach = geom.Clamp(f.Reach, -1, 1)
	f.Lean += 0.14 * f.Reach
	return f
}

// mostActing is the largest table at which everybody acts. A crowd that did would repaint the whole window.
const mostActing = 8

// watch has an onlooker crane towards the dice while they fly, start back as they land, and laugh at chips lost to the pot.
func (t *Table) watch(f *render.Figure, s *Seat, p *Place) {
	if t.Throw.Calm {
		return
	}
	craning := tween.Out(tween.Span(t.Throw.Rattle, 0.3, 1)) * (1 - tween.Span(t.Throw.Flown, 0.7, Lands(0)))
	f.Lean += p.inward * (0.17*craning - 0.1*tween.Arc(t.Throw.Shown))
	f.Squash -= 0.07 * craning
	toPot := slices.ContainsFunc(t.Flights, func(f Flight) bool { return f.To == Pot && f.Face != 0 })
	switch {
	case f.Mood != art.Idle:
	case craning > 0:
		f.Mood = art.Hopeful
	case toPot && s.Out == 0:
		f.Mood = art.Delighted
	}
}

// blinking is the one seat whose eyes are shut just now, or -1.
func (t *Table) blinking() int {
	const every, shut, stride = 0.8, 0.16, 23 // The stride is a prime, so that everyone's turn comes.
	beats, into := math.Modf(t.Life / every)
	if into < 1-shut {
		return -1
	}
	return int(beats) * stride % len(t.Seats)
}

// watched is what everyone looks at: a chip in the air, the dice of this turn, or whoever is to play.
func (t *Table) watched(l *Layout) geom.Point {
	if len(t.Flights) > 0 {
		return l.stack(t.Flights[0].To)
	}
	for i := range t.Seats {
		if t.Seats[i].ToPlay && (i != t.Throw.Seat || t.Throw.Flown == 0) {
			return l.Places[i].cup()
		}
	}
	return l.diceAt
}

// glance turns an offset into one of a few directions, so that a face is seldom repainted.
func glance(offset geom.Point) geom.Point {
	const step = math.Pi / 6
	return geom.Polar(1, step*math.Round(offset.Angle()/step))
}

// drawPot draws the bowl with the number of its chips, or with their worth and the number beside it.
func (t *Table) drawPot(c *canvas.Canvas, l *Layout) {
	r := l.bowl
	c.Pop(r.At(0.5, 1), 0.3*t.Pot.swell())
	drawBowl(c, r, t.Pot.Chips)
	c.Pop(r.At(0.5, 1), 0)
	front := geom.Around(r.At(0.5, 0.8), 0.7*r.W, 0.56*r.H)
	style := canvas.Heavy(0.37 * r.H / c.TextScale()).Centered()
	words := cmp.Or(t.PotWorth, strconv.Itoa(t.Pot.Chips))
	plaque := front.Middle(max(0.3*r.W, c.Measure(words, front, style).W+16), 0.44*r.H)
	c.Fill(plaque, plaque.H, art.Ink)
	c.Outline(plaque.Inset(2), plaque.H, 2, art.Gold)
	if t.PotWorth == "" {
		t.Pot.drawCount(c, front, style)
	} else {
		style.Size *= 0.84
		c.Text(t.PotWorth, front, style.Zoomed(t.Pot.swell()))
		t.Pot.drawTag(c, geom.R(r.X-88, r.At(0, 0.52).Y, 92, 34))
	}
}
