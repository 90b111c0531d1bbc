package lcrtable

import (
	"cmp"
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// The places that can stand where a seat's index is expected.
const (
	Pot = -1
	// Bank is the table's edge, from where new chips are dealt.
	Bank = -2
)

// night is the colour of the room while it is dimmed.
const night art.Color = 0x0d0414a8

// Table is everything on the table at one moment. Seats are indexes from 0.
type Table struct {
	Seats []Seat
	Pot   Pile
	// PotWorth is the pot in money. It is empty in a game for nothing.
	PotWorth string
	Throw    Throw
	// Cup puts the cup in the hand of the seat to play.
	Cup bool
	// Flights are the chips in the air.
	Flights []Flight
	// Dark runs from 0 to 1 as the room dims to the seats that are lit.
	Dark float64
	// Headline is said large above the pot.
	Headline string
	// Life is the seconds for which the characters have idled. At zero they are still.
	Life float64

	// aimed is the throw that rests were found for.
	aimed aimed
	rests rests
}

type aimed struct {
	plan         Plan
	seat, number int
}

// Draw draws all that is on and round the table.
func (t *Table) Draw(c *canvas.Canvas, l *Layout) {
	if now := (aimed{l.Plan, t.Throw.Seat, t.Throw.Number}); now != t.aimed {
		t.aimed = now
		t.rests, _ = l.aim(now.seat, now.number) // A layout has a throw for every seat.
		if now.number == 0 {
			slices.SortFunc(t.rests[:], func(a, b geom.Point) int { return cmp.Compare(a.X, b.X) })
		}
	}
	t.drawSeats(c, l, false)
	if t.Dark > 0 {
		c.Fill(c.Bounds.Inset(-2), 0, night.Alpha(t.Dark))
	}
	t.drawPot(c, l)
	t.drawSeats(c, l, true)
	t.Throw.draw(c, l, t.rests)
	for i := range t.Seats {
		t.drawHand(c, l, i)
		t.Seats[i].drawWords(c, &l.Places[i])
	}
	for _, f := range t.Flights {
		f.draw(c, l)
	}
	if t.Headline != "" {
		t.drawHeadline(c, l)
	}
}

// drawHeadline shrinks the words, if it must, to make way for the dice.
func (t *Table) drawHeadline(c *canvas.Canvas, l *Layout) {
	style := canvas.Title(l.stakes.H * 0.8)
	words := c.Measure(t.Headline, l.stakes, style)
	width := words.W
	for _, rest := range t.rests[:len(t.Throw.Dice)] {
		if die := geom.Around(rest, l.dieSize*dieReach, l.dieSize*dieReach); die.Overlaps(words) {
			width = min(width, 2*math.Abs(rest.X-words.Center().X)-die.W)
		}
	}
	shrink := (1 - width/words.W) * tween.Span(t.Throw.Flown, 0, 0.3)
	c.Text(t.Headline, l.stakes, style.Zoomed(-shrink))
}

// drawSeats draws the seats that stand in the light, or the others.
func (t *Table) drawSeats(c *canvas.Canvas, l *Layout, lit bool) {
	watched := t.watched(l)
	for i := range t.Seats {
		s, p := &t.Seats[i], &l.Places[i]
		if lit != (s.Lit || s.ToPlay || s.Offered) {
			continue
		}
		if s.Lit && t.Dark > 0 {
			c.Glow(p.Chair.Union(p.pile).Inset(-p.figure.W*0.45), art.Lamp.Alpha(0.4*t.Dark))
		}
		f := s.figure(p)
		f.Look = glance(watched.Sub(p.figure.Center()))
		if s.ToPlay { // Only one bobs, which draws the eye and leaves the rest of the screen unpainted.
			f.Squash += 0.025 * math.Sin(4*t.Life)
		}
		f.Blink = i == t.blinking()
		s.drawFigure(c, p, f)
		if i == 0 {
			p.drawFirst(c)
		}
		s.drawPile(c, p.pile)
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

// watched is what everyone looks at: a chip in the air, the dice, or whoever is to play.
func (t *Table) watched(l *Layout) geom.Point {
	if len(t.Flights) > 0 {
		to, _ := l.stack(t.Flights[0].To)
		return to
	}
	if last := len(t.Throw.Dice) - 1; last >= 0 {
		return l.flying(t.Throw.Seat, last, t.rests[last], t.Throw.Flown).Ground(t.rests[last])
	}
	for i := range t.Seats {
		if t.Seats[i].ToPlay {
			return l.Places[i].cup().Center()
		}
	}
	return l.dish.Center()
}

// glance turns an offset into one of a few directions, so that a face is seldom repainted.
func glance(offset geom.Point) geom.Point {
	const step = math.Pi / 6
	return geom.Polar(1, step*math.Round(offset.Angle()/step))
}

// drawHand draws the cup of the seat to play, and the way that a picked chip would take to it.
func (t *Table) drawHand(c *canvas.Canvas, l *Layout, seat int) {
	if !t.Seats[seat].ToPlay {
		return
	}
	if t.Cup {
		t.Throw.drawCup(c, &l.Places[seat], t.rests[0])
	}
	for rival := range t.Seats {
		if t.Seats[rival].Picked {
			from, _ := l.stack(rival)
			to, _ := l.stack(seat)
			drawTrail(c, from, to, 1, trailColor('W'))
		}
	}
}

func (t *Table) drawPot(c *canvas.Canvas, l *Layout) {
	if t.Dark > 0 {
		c.Glow(l.dish.Pad(-l.dish.W*0.9, -l.dish.H*0.9), art.Lamp.Alpha(0.25*t.Dark))
	}
	Heap(c, l.dish, t.Pot.Chips)
	t.Pot.drawCount(c, l.count, canvas.Heavy(l.count.H*0.8).In(art.Gold).Centered())
	worth := geom.Around(l.count.At(0.5, 1).Shift(0, 12), 220, 26)
	c.Text(t.PotWorth, worth, canvas.Heavy(canvas.Lead).In(art.Mint).Outlined().Centered())
	t.Pot.drawChange(c, geom.Around(l.dish.At(0.86, 0.25), l.dieSize*0.66, l.dieSize*0.4))
}
