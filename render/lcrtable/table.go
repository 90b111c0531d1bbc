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
		t.Seats[i].act(l, &l.Places[i], t.figure(l, i), seconds)
		t.Seats[i].jolted = t.jolt(l, i)
	}
	if i := slices.IndexFunc(t.Seats, func(s Seat) bool { return s.nearness() == 1 }); i >= 0 {
		t.drawCloseUp(c, l, i) // Nothing else shows.
		return
	}
	if roller >= 0 && (roller != t.Throw.Seat || t.Cup && !t.Throw.underWay()) {
		t.Throw.spend(seconds)
	}
	t.drawPlayers(c, l, roller)
	fromAbove := roller >= 0 && l.Places[roller].gallery // What comes from there passes under the names and counts.
	if !fromAbove {
		t.drawTrays(c, l, roller)
	}
	t.drawPlay(c, l, roller)
	if fromAbove {
		t.drawTrays(c, l, roller)
	}
	for i := range t.Seats {
		t.Seats[i].drawSigns(c, l, &l.Places[i])
	}
	t.Pot.drawChange(c, l.bowl.At(1, 0.2).Shift(52, 0), math.Round(0.42*l.bowl.H))
	for i := range t.Seats {
		t.drawCloseUp(c, l, i)
	}
}

// drawPlay draws the pot, the dice and the chips on their ways.
func (t *Table) drawPlay(c *canvas.Canvas, l *Layout, roller int) {
	t.drawTells(c, l)
	t.Pot.drawLanding(c, l.stack(Pot), 0.9*l.bowl.W)
	t.drawPot(c, l)
	if roller >= 0 && t.Cup && (!t.Throw.underWay() || t.Throw.Flown == 0) {
		t.drawWays(c, l, roller)
	}
	if roller >= 0 {
		t.Swept.draw(c, l, l.Places[roller].cup())
	}
	t.Throw.draw(c, l, geom.Point{})
	if len(t.Throw.Dice) > 0 && t.Throw.spent == 1 {
		t.Throw.drawThrower(c, l, t.Seats[t.Throw.Seat].Who)
	}
	t.Throw.drawRattle(c, l)
	for i := range t.Seats {
		t.Seats[i].drawLanding(c, l.stack(i), 110)
		if t.Seats[i].Picked && roller >= 0 {
			l.route(i, roller).drawTrail(c, 1, trailColor('W'))
		}
	}
	for _, f := range t.Flights {
		f.draw(c, l)
	}
}

// The two rows of seats.
const inGallery, atTable = true, false

// drawRow draws layers of a row one at a time, with the roller last, so that nobody's piece of the rim cuts a card or a light.
func (t *Table) drawRow(c *canvas.Canvas, l *Layout, roller int, row bool, layers ...func(*Seat, *canvas.Canvas, *Layout, *Place)) {
	for _, layer := range layers {
		for i := range t.Seats {
			if seat := (roller + 1 + i) % len(t.Seats); l.Places[seat].gallery == row {
				layer(&t.Seats[seat], c, l, &l.Places[seat])
			}
		}
	}
}

func (t *Table) drawPlayers(c *canvas.Canvas, l *Layout, roller int) {
	t.drawRow(c, l, roller, atTable, (*Seat).drawBeam)
	t.drawRow(c, l, roller, inGallery, (*Seat).drawBeam, (*Seat).drawSitter)
	if l.crowded {
		drawLedge(c, l)
	}
	t.drawRow(c, l, roller, inGallery, (*Seat).drawPool, (*Seat).drawPaws)
	t.drawRow(c, l, roller, atTable, (*Seat).drawSitter, (*Seat).drawPool, (*Seat).drawPaws)
}

// drawTrays draws the names and the chips, which no ear hides.
func (t *Table) drawTrays(c *canvas.Canvas, l *Layout, roller int) {
	t.drawRow(c, l, roller, inGallery, (*Seat).drawName, (*Seat).drawChips)
	t.drawRow(c, l, roller, atTable, (*Seat).drawName, (*Seat).drawChips)
}

// drawLedge draws the gallery's curve of felt, between two rims like the table's.
func drawLedge(c *canvas.Canvas, l *Layout) {
	const points = 13
	var line [points]geom.Point
	edge := func(down float64) []geom.Point {
		for i := range line {
			aside := (float64(i)/(points-1) - 0.5) * (c.Bounds.W + 40)
			line[i] = geom.Pt(l.Ledge.Center().X+aside, l.Ledge.Y+down+art.GallerySag(aside, l.Table.W, l.Table.H))
		}
		return line[:]
	}
	var felt [2 * points]canvas.Knot
	for i, at := range edge(0) {
		felt[2*i], felt[2*i+1] = render.Tint(at, art.FeltDark), render.Tint(at.Shift(0, l.Ledge.H+6), art.FeltLight)
	}
	render.Wash(c, felt[:]...)
	for _, down := range [...]float64{2, l.Ledge.H + 7} {
		c.Line(edge(down), 17, art.Ink)
		c.Line(edge(down), 13, art.WoodLight.Mix(art.WoodDark, 0.25))
		c.Line(edge(down-3), 3, art.WoodLight.Mix(art.Lamp, 0.5))
	}
}

// taker is the seat to which an L or an R sends a chip, or else the Pot.
func (t *Table) taker(face byte) int {
	return slices.IndexFunc(t.Seats, func(s Seat) bool { return face == 'L' && s.Left || face == 'R' && s.Right })
}

// drawTells has each resting die that moves a chip light the felt in its colour, and send a streak to whoever gets the chip.
func (t *Table) drawTells(c *canvas.Canvas, l *Layout) {
	throw := &t.Throw
	for i, die := range throw.Dice {
		face, at := die.Faces[0], throw.rest(l, i)
		if throw.Flown < Lands(i) || face == '.' || throw.aside() > 0 {
			continue
		}
		c.Glow(geom.Around(at.Shift(0, 0.2*l.dieSize), 2.1*l.dieSize, 1.7*l.dieSize), trailColor(face))
		if throw.Calm {
			continue
		}
		drawRipple(c, at.Shift(0, 0.3*l.dieSize), geom.Pt(2.6*l.dieSize, 1.5*l.dieSize), die.Pulse)
		if face != 'W' && die.Pulse == 0 {
			way := route{from: at, to: l.stack(t.taker(face))}
			way.leaves.X = 0.5 * (at.X - l.diceAt.X)
			sent := tween.Span(throw.Shown, 0.15*float64(i), 1)
			drawStreak(c, way.at, 0, sent, 0.42*l.dieSize, trailColor(face))
			c.Glow(geom.Around(way.to, 2.6*sent*l.dieSize, 1.7*sent*l.dieSize), trailColor(face))
		}
	}
}

// figure is a seat's pose, with its part in what goes on at the table.
func (t *Table) figure(l *Layout, seat int) render.Figure {
	s, p := &t.Seats[seat], &l.Places[seat]
	f := s.figure(l, p)
	f.Look, f.Blink = glance(t.watched(l).Sub(p.square(p.size).Center())), seat == t.blinking() && !s.ToPlay
	if s.rolls() { // Only one breathes, which draws the eye and leaves the rest of the screen unpainted.
		f.Squash += 0.018 * math.Sin(4*t.Life)
		if t.Cup {
			t.Throw.shake(&f)
		}
	}
	if !s.ToPlay && len(t.Seats) <= mostActing {
		t.watch(&f, seat, p)
	}
	if len(t.Seats) > mostActing && !s.ToPlay && !s.Left && !s.Right && !s.Offered { // A crowd sits back in the shade.
		f.Dim = max(f.Dim, 0.2)
	}
	if t.Cup && (s.Left || s.Right) {
		t.makeRoom(&f, l, seat)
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

// makeRoom has a neighbour lean away from the roller, and duck if the cup is shaken on their side.
func (t *Table) makeRoom(f *render.Figure, l *Layout, seat int) {
	roller := slices.IndexFunc(t.Seats, func(s Seat) bool { return s.rolls() })
	if roller < 0 || l.pitch > l.Places[roller].rolling || l.roundTheEnd(roller, seat) {
		return
	}
	away := math.Copysign(1, l.Places[seat].base.X-l.Places[roller].base.X)
	f.Lean = 0.08 * away
	if away == l.Places[roller].inward && !t.Throw.Calm {
		ducked := tween.Out(tween.Span(t.Throw.Rattle, 0, 0.4)) * (1 - tween.Span(t.Throw.Flown, 0.3, 0.6))
		f.Lean, f.Squash = f.Lean+0.3*away*ducked, f.Squash+0.2*ducked
	}
}

// jolt is how high a seat's chips have jumped, as the thump of the dice spreads across the table.
func (t *Table) jolt(l *Layout, seat int) float64 {
	if t.Throw.Calm || len(t.Seats) > mostActing {
		return 0
	}
	late := math.Abs(l.Places[seat].base.X-l.diceAt.X) / 2400
	return tween.Arc(tween.Span(t.Throw.Flown, 0.35+late, 0.6+late))
}

// mostActing is the largest table at which everybody acts. A crowd that did would repaint the whole window.
const mostActing = 8

// watch has an onlooker crane towards the dice while they fly, start back as they land, and take a chip lost to the pot
// in their own way and time.
func (t *Table) watch(f *render.Figure, seat int, p *Place) {
	if t.Throw.Calm {
		return
	}
	late := 0.12 * float64(seat%4)
	craning := tween.Out(tween.Span(t.Throw.Rattle, 0.3+late, 1)) * (1 - tween.Span(t.Throw.Flown, 0.7, Lands(0)))
	f.Lean += p.inward * (0.17*craning - 0.12*tween.Arc(tween.Span(t.Throw.Shown, late, 1)))
	f.Squash -= 0.07 * craning
	toPot := slices.IndexFunc(t.Flights, func(f Flight) bool { return f.To == Pot && f.Face != 0 })
	switch {
	case f.Mood != art.Idle:
	case craning > 0:
		f.Mood = [...]art.Mood{art.Hopeful, art.Idle, art.Hopeful, art.Sweating}[seat%4]
	case toPot >= 0 && t.Seats[seat].Out == 0 && t.Flights[toPot].Done > late:
		react(f, seat+t.Throw.Number, tween.Span(t.Flights[toPot].Done, late, 1))
	}
}

// react is one of the ways to take another's loss: a cheer, a gasp, a giggle or a shudder.
func react(f *render.Figure, way int, done float64) {
	swell := tween.Arc(done)
	switch way % 4 {
	case 0:
		f.Mood, f.Hop = art.Delighted, 0.2*swell
	case 1:
		f.Mood, f.Squash, f.Lean = art.Hopeful, -0.12*swell, 0.2*f.Side*swell
	case 2:
		f.Blink, f.Tilt, f.Squash = true, 0.25*math.Sin(4*math.Pi*done), 0.08*swell
	default:
		f.Mood, f.Squash, f.Lean = art.Sweating, 0.14*swell, -0.16*f.Side*swell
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
	drawRipple(c, l.bowl.At(0.5, 0.7), geom.Pt(1.7*l.bowl.W, 1.1*l.bowl.H), 1-t.Pot.popping/popSeconds)
	r := l.bowl.Shift(0, -0.6*l.bowl.H*t.Pot.swell())
	c.Pop(r.At(0.5, 1), 0.4*t.Pot.swell())
	drawBowl(c, r, t.Pot.Chips)
	c.Pop(r.At(0.5, 1), 0)
	front := geom.Around(r.At(0.5, 0.74), 0.7*r.W, 0.52*r.H)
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
		t.Pot.drawTag(c, geom.R(r.Right()-20, r.At(0, 0.66).Y, 92, 34))
	}
}
