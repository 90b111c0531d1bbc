package lcrtable

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

const (
	mostDice = 3
	// dieReach is the width that a crooked die needs, in sizes of a die.
	dieReach = 1.4
	// goldenAngle scatters things evenly, with no pattern to see.
	goldenAngle = 2.39996
)

// Throw is one turn's cup and dice. Each of its moments runs from 0 to 1.
type Throw struct {
	Seat int
	// Number varies where and how the dice fall. It has no part in what they show.
	// At zero they have been laid out, to be read from left to right.
	Number int
	Dice   []Die
	// The cup rattles, the dice fly, and when the turn is over they are gathered up.
	Rattle, Flown, Gathered float64
	// Suspense makes the last die stand up and Teeter on a corner, before its Fall.
	Suspense     bool
	Teeter, Fall float64
	// Calm shows each die only once it has stopped, and keeps the cup still.
	Calm bool
}

// Die is a thrown die.
type Die struct {
	Faces [6]byte
	// Pulse runs from 0 to 1 as its chip flies.
	Pulse float64
}

// Leaves is the share of Flown at which a die leaves the cup.
func Leaves(die int) float64 { return 0.13 * float64(die) }

// Lands is the share of Flown at which a die stops.
func Lands(die int) float64 { return 0.7 + 0.15*float64(die) }

// rests are where the dice of a throw stop.
type rests [mostDice]geom.Point

// flying is a die on its way from a seat's cup to a spot.
func (l *Layout) flying(seat, die int, rest geom.Point, flown float64) render.Die {
	return render.Die{From: l.Places[seat].cup().Center().Sub(rest), Thrown: tween.Span(flown, Leaves(die), Lands(die))}
}

// aim picks spots that a seat's dice reach without touching the pot or each other. The number only orders the
// search, so a seat that has one throw has a throw for every number.
func (l *Layout) aim(seat, number int) (rests, bool) {
	from, chance := l.Places[seat].cup().Center(), rand.New(rand.NewPCG(uint64(number), uint64(seat)))
	type candidate struct {
		at   geom.Point
		cost float64
	}
	// A long throw that ends near the pot, and below the stakes, looks best.
	candidates := make([]candidate, len(l.spots))
	for i, at := range l.spots {
		length := min(at.Sub(from).Len(), 6*l.dieSize)
		cost := 1.5*at.Sub(l.dish.Center()).Len() - length + 2.5*l.dieSize*chance.Float64()
		if l.stakes.Inset(-l.dieSize).Has(at) {
			cost += 2 * l.dieSize
		}
		candidates[i] = candidate{at, cost}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	for _, first := range candidates {
		if spots, ok := l.gather(seat, first.at); ok {
			return spots, true
		}
	}
	return rests{}, false
}

// gather adds the other dice as near to the first as they can come, so that all are read at a glance.
func (l *Layout) gather(seat int, first geom.Point) (rests, bool) {
	spots := rests{first}
	if !l.clearPath(seat, spots[:1]) {
		return spots, false
	}
	for die := 1; die < mostDice; die++ {
		best, nearest := geom.Point{}, 3.4*l.dieSize
		for _, spots[die] = range l.spots {
			if distance := spots[die].Sub(first).Len(); distance < nearest && l.clearPath(seat, spots[:die+1]) {
				best, nearest = spots[die], distance
			}
		}
		if best == (geom.Point{}) {
			return spots, false
		}
		spots[die] = best
	}
	return spots, true
}

// clearPath reports whether the last of some dice stays clear of the pot and of the others, all the way.
func (l *Layout) clearPath(seat int, spots []geom.Point) bool {
	const steps, margin = 40, 1.12 // The margin covers the moments between the steps.
	last := len(spots) - 1
	for step := steps; step > 0 && float64(step) > Leaves(last)*steps; step-- {
		flown := float64(step) / steps
		die := l.flying(seat, last, spots[last], flown)
		at, reach := die.Ground(spots[last]), die.Scale()*l.dieSize*dieReach
		if geom.Around(at, reach, reach).Overlaps(l.dish) {
			return false
		}
		for i, spot := range spots[:last] {
			if l.flying(seat, i, spot, flown).Ground(spot).Sub(at).Len() < margin*(reach+l.dieSize*dieReach)/2 {
				return false
			}
		}
	}
	return true
}

// posed is one of the dice as it is now.
func (t *Throw) posed(l *Layout, i int, rest geom.Point) render.Die {
	die := l.flying(t.Seat, i, rest, t.Flown)
	turn := float64(t.Number*mostDice+i) * goldenAngle
	die.Faces, die.Spin, die.Crook = t.Dice[i].Faces, 0.5+0.5*math.Sin(turn*7), 0.36*math.Sin(turn)
	die.Grow = 0.25*tween.Arc(t.Dice[i].Pulse) - t.Gathered
	if !t.Suspense || i < len(t.Dice)-1 {
		return die
	}
	// It spins like a top, ever slower and more unsteadily, and then flips over.
	up := tween.Span(die.Thrown, 0.3, 0.8) * (1 - tween.InOut(t.Fall))
	die.Poise = up * (1 + 0.3*t.Teeter*math.Sin(5*math.Pi*t.Teeter))
	die.Whirl = 2 * math.Pi * (die.Thrown + t.Teeter*(2-t.Teeter)*1.5 + 0.5*tween.Out(t.Fall))
	die.Flip = t.Fall
	die.Grow += 0.5 * tween.Out(t.Teeter) * (1 - t.Fall*t.Fall)
	if t.Fall == 0 { // Until it falls, its faces are in an order that says nothing of the result.
		slices.Sort(die.Faces[:])
		die.Faces[0], die.Faces[3] = die.Faces[3], die.Faces[0]
	}
	return die
}

func (t *Throw) draw(c *canvas.Canvas, l *Layout, spots rests) {
	for i, from := range t.Dice {
		die := t.posed(l, i, spots[i])
		if die.Thrown == 0 || t.Gathered == 1 || t.Calm && die.Thrown < 0.99 {
			continue
		}
		light := geom.Around(die.Ground(spots[i]), l.dieSize*3, l.dieSize*3)
		if pulse := tween.Arc(from.Pulse); pulse > 0 {
			c.Glow(light, trailColor(from.Faces[0]).Alpha(pulse))
		}
		if die.Poise > 0 {
			c.Glow(light.Inset(-l.dieSize/2), art.Gold.Alpha(0.6*die.Poise))
		}
		die.Draw(c, spots[i], l.dieSize)
	}
}

// cup is where the player holds the cup.
func (p *Place) cup() geom.Rect {
	size := p.figure.W*0.36 + 12
	return geom.Around(p.figure.At(0.5+0.47*p.inward, 0.94).Shift(0, -size/2), size, size)
}

// drawCup draws the cup as it waits, rattles, or tips its dice out towards a point.
func (t *Throw) drawCup(c *canvas.Canvas, p *Place, toward geom.Point) {
	r := p.cup()
	if t.Calm {
		c.Moving(art.Cup(), r, canvas.Posed(1, 0))
		return
	}
	shake := math.Sin(t.Rattle*6*math.Pi) * min(1, 3*tween.Arc(t.Rattle))
	tipped := tween.Out(tween.Span(t.Flown, 0, 0.1)) - tween.InOut(tween.Span(t.Flown, 0.45, 0.7))
	pour := math.Remainder(toward.Sub(r.Center()).Angle()+math.Pi/2, 2*math.Pi)
	lift := 0.25*tween.Arc(t.Rattle) + 0.12*math.Abs(shake)
	c.Moving(art.Cup(), r.Shift(shake*r.W*0.12, -lift*r.H), canvas.Posed(1+lift/2, 0.35*shake+pour*tipped))
}
