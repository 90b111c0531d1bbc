package lcrtable

import (
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// A pile's size, in widths of its chips.
const pileWidth, pileHeight = 2.6, 1.35

// layPiles puts each player's chips on the felt, as near to them as they lie clear. It goes by chairs, not seats,
// so that no pile moves when the first roll does.
func (l *Layout) layPiles(size float64) bool {
	chip := min(size*0.8, max(27, size*0.22+14))
	for chair := range l.Places {
		p := &l.Places[(chair+l.Players-l.FirstChair)%l.Players]
		p.pile = l.findPile(p, chip)
		if p.pile.W == 0 {
			return false
		}
	}
	return true
}

// findPile looks ever further from a chair. The search to either side lags behind that straight ahead.
func (l *Layout) findPile(p *Place, chip float64) geom.Rect {
	from := p.Chair.At(0.5, 0.6)
	// Aiming along the table's length keeps a pile in front of its owner, and the middle open.
	ahead := l.Table.Center().Shift((from.X-l.Table.Center().X)*0.55, 0).Sub(from)
	lag := 0.1
	if l.Players > 8 { // In a crowd, only a pile whose way is blocked turns aside.
		lag = 0.6
	}
	for reach := 0.0; reach < ahead.Len(); reach += 3 {
		for _, turn := range [...]float64{0, 0.35, -0.35, 0.7, -0.7} {
			at := from.Add(geom.Polar(reach*(1-lag*math.Abs(turn)), ahead.Angle()+turn))
			if pile := geom.Around(at, chip*pileWidth, chip*pileHeight); l.free(pile) {
				return pile
			}
		}
	}
	return geom.Rect{}
}

// free reports whether something would lie on the felt, clear of every chair and pile.
func (l *Layout) free(r geom.Rect) bool {
	felt := l.Table.Inset(l.Table.H * 0.05)
	off := r.Center().Sub(felt.Center())
	farthest := geom.Pt((math.Abs(off.X)+r.W*0.4)/felt.W, (math.Abs(off.Y)+r.H*0.4)/felt.H)
	r = r.Inset(-2)
	return farthest.Len() < 0.5 &&
		!slices.ContainsFunc(l.Places, func(p Place) bool { return r.Overlaps(p.Chair) || r.Overlaps(p.pile) })
}

// layMiddle finds room for the pot and for everyone's throw, with dice that suit figures of a size.
func (l *Layout) layMiddle(size float64) bool {
	largest := min(l.Table.H*0.155, l.Table.W*0.08)
	for l.dieSize = largest; l.dieSize > min(largest*0.76, size*0.8); l.dieSize *= 0.93 {
		if l.layPot() && l.findSpots() {
			l.growPot()
			return true
		}
	}
	return false
}

// layPot stands the pot as near to the middle as it fits, with the stakes above it as wide as they fit.
func (l *Layout) layPot() bool {
	d := l.dieSize
	for _, drop := range []float64{0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6} {
		l.dish = geom.Around(l.Table.Center().Shift(0, d*(drop-0.1)), d*3, d*3*art.DishHeight)
		l.count = geom.Around(l.dish.At(0.5, 0.9), d*1.7, d*0.8)
		for width := d * 8; width > d*3.4 && l.free(l.pot()); width -= d / 2 {
			l.stakes = geom.Around(l.dish.At(0.5, 0).Shift(0, -d*0.4), width, d*0.95)
			if l.free(l.stakes) {
				return true
			}
		}
	}
	return false
}

// growPot enlarges the prize, down from the stakes, as far as the piles and the throws allow.
func (l *Layout) growPot() {
	for _, by := range []float64{1.5, 1.35, 1.2} {
		grown := *l
		grown.dish = l.dish.Middle(l.dish.W*by, l.dish.H*by).Shift(0, l.dish.H*(by-1)*0.35)
		grown.count = geom.Around(grown.dish.At(0.5, 0.88), l.count.W*by, l.count.H*by)
		if grown.free(grown.dish) && grown.free(grown.count) && grown.findSpots() {
			*l = grown
			return
		}
	}
}

// pot is the dish and its count.
func (l *Layout) pot() geom.Rect { return l.dish.Union(l.count) }

// findSpots lists where a die may rest, and reports whether everyone can throw to them.
func (l *Layout) findSpots() bool {
	const fewest = 70 // With fewer, every throw would look alike.
	l.spots = nil
	column := l.pot().Union(l.stakes.Middle(l.dish.W, l.stakes.H)) // The stakes can shrink to that for the dice.
	step, inner := l.dieSize*0.3, l.Table.Pad(l.Table.W*0.12, l.Table.H*0.14)
	for y := inner.Y; y < inner.Bottom(); y += step {
		for x := inner.X; x < inner.Right(); x += step {
			spot := geom.Pt(x, y).Add(geom.Polar(step/3, float64(len(l.spots))*goldenAngle))
			die := geom.Around(spot, l.dieSize*dieReach, l.dieSize*dieReach)
			if !die.Overlaps(column) && l.free(die) {
				l.spots = append(l.spots, spot)
			}
		}
	}
	if len(l.spots) < fewest {
		return false
	}
	for seat := range l.Places {
		if _, ok := l.aim(seat, 0); !ok {
			return false
		}
	}
	return true
}
