// Package lcrtable draws the LCR table from plain values.
package lcrtable

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// Plan is all that a layout depends on.
type Plan struct {
	Area geom.Rect
	// Button stands in the bottom right corner, and no tray may be under it.
	Button geom.Rect
	// Players sit clockwise from the bottom, so each one's left is the next seat. The first is in FirstChair.
	Players, FirstChair int
	// TextScale is 1, or more for large text.
	TextScale float64
	// NameWidth is that of the longest name in the smallest letters.
	NameWidth float64
}

// Layout is where everything on the table stands.
type Layout struct {
	Plan
	Table geom.Rect
	// Places are in the order of the seats.
	Places []Place
	// The dice come to rest in a row about diceAt, in front of the bowl.
	bowl    geom.Rect
	diceAt  geom.Point
	dieSize float64
	// Aisle is the room between the near chairs, in front of the dice. A crowd leaves little or none.
	Aisle geom.Rect
	// nameHeight is the part of a tray that its name has.
	nameHeight float64
}

// Place is where one player sits: behind the far rim, or at the near one, turned round in their chair.
type Place struct {
	// Chair holds the figure and its tray.
	Chair geom.Rect
	far   bool
	// base is the middle of what the paws rest on: the far rim, or the back of a near chair.
	base geom.Point
	// size is the figure's, rolling its size on its turn, and width the room that it has in its row.
	size, rolling, width float64
	tray                 geom.Rect
	// inward is 1 if the middle of the table is to the right of the chair, and else -1.
	inward float64
}

const (
	// fullHeight is the height of an area that has room for everything at its usual size.
	fullHeight = 660
	// diceReach is how far three dice reach to either side, in sizes of a die.
	diceReach = 2
	// farthest is how far along the table's half a far seat may be. Beyond it the rim is too steep to sit behind.
	farthest = 0.86
	// A roller's size is between these, as far as their place allows.
	smallestRoller, largestRoller = 176, 236
	// trayDrop is from a base to its tray.
	trayDrop = 8
	// leap is the room that a near figure keeps over its head, and tall how far any rises in its square, as shares of its size.
	leap, tall = 0.2, 0.9
	// crowded is the width of a place in which a roller cannot spread out.
	crowded = 150
	// mostAtSmallTable is how many can sit at a table that has room for larger figures.
	mostAtSmallTable = 7
)

// NewLayout seats the players in a far row and a near one, and gives the middle to the pot and the dice.
func NewLayout(plan Plan) Layout {
	l := Layout{Plan: plan}
	area := plan.Area.Middle(min(plan.Area.W, 2.3*plan.Area.H), min(plan.Area.H, 0.8*plan.Area.W))
	scale := min(1, area.H/fullHeight)
	near := nearSeats(plan.Players)
	far := plan.Players - near
	farWidth := farWidth(area.W, far)
	nearWidth, aisle := plan.nearRow(area.W, near)
	trayHeight := l.sizeTrays(min(farWidth, nearWidth))

	l.Table = area.Middle(max(area.W-12, farWidth*float64(far-1)/farthest), area.H)
	l.Table.CutTop(plan.headroom()*scale, 0)
	l.Table.CutBottom(trayHeight-22+l.margin(), 0)
	// If the button lifts the whole near row, the table draws back, or the chairs would stand on the felt.
	innermost := l.place((nearWidth+aisle)/2, nearWidth, trayHeight, scale)
	innermost.base.Y = l.lowestBase()
	l.Table.CutBottom(math.Round(0.58*l.lift(innermost)), 0)

	chairs := make([]Place, plan.Players)
	for i := range far {
		x := farWidth * (float64(i) - float64(far-1)/2)
		chairs[near+i] = l.farPlace(l.place(x, farWidth, trayHeight, scale), scale)
	}
	for i := range near {
		x := nearWidth * (float64(near-1)/2 - float64(i))
		x += math.Copysign(aisle/2, x)
		chairs[i] = l.nearPlace(l.place(x, nearWidth, trayHeight, scale), scale, chairs[near:])
	}
	for seat := range chairs {
		l.Places = append(l.Places, chairs[(near/2+plan.FirstChair+seat)%plan.Players])
	}
	left, right := chairs[near/2].nearChair(), chairs[near/2-1].nearChair()
	l.Aisle = geom.R(left.Right(), area.Bottom()-80, right.X-left.Right(), 72).Pad(8, 0)
	l.layMiddle()
	return l
}

// headroom is the wall above the table, which the far figures have.
func (p Plan) headroom() float64 {
	switch {
	case p.Players <= mostAtSmallTable:
		return 192
	case p.Players <= 11: // A roller's ears stay under the caption.
		return 174
	default:
		return 154
	}
}

// margin is the room under the near trays, which a crowd or a low area cannot spare.
func (p Plan) margin() float64 {
	if p.Players > 12 || p.Area.H < fullHeight {
		return 2
	}
	return 12
}

// nearSeats is how many sit in front of the table. They come in pairs, so that nobody is right in front of the dice.
func nearSeats(players int) int {
	const mostFar = 10
	return max(2, players/4*2, players-mostFar)
}

// farWidth spreads the far row over most of the table. It outgrows the table only in a narrow window.
func farWidth(area float64, seats int) float64 {
	const roomy, narrowest = 134, 94
	if seats <= 2 {
		return 0.36 * area
	}
	n := float64(seats)
	widest := max(narrowest, farthest*(area-12)/(n-1))
	return min(area/n, widest, max(roomy, (0.8-0.3/n)*area/(n-1)))
}

// nearRow is the room that each near chair has, and the aisle that is left in the middle of their row.
func (p Plan) nearRow(area float64, seats int) (width, aisle float64) {
	const pair, roomy, widestAisle = 250, 138, 416
	if seats == 2 {
		return pair, max(0.56*area, 2*min(290, area/2-pair/2)) - pair
	}
	n, row := float64(seats), area-16
	width = min(row/n, geom.Clamp((row-widestAisle)/n, roomy, 200*p.TextScale))
	return width, min(widestAisle, row-n*width) * float64(1-seats%2)
}

// sizeTrays gives names a second line if the narrowest place needs that, and returns a tray's height.
func (l *Layout) sizeTrays(narrowest float64) float64 {
	const twoLines = 48
	name, chips := 36.0, 40.0
	switch {
	case l.Players > 12:
		name, chips = 31, 31
	case l.Players <= mostAtSmallTable && l.Area.H >= fullHeight:
		name, chips = 36, 42
	}
	l.nameHeight = math.Round(name * (1.3*l.TextScale - 0.3))
	if l.NameWidth > narrowest-12 {
		l.nameHeight, chips = twoLines, 31
	}
	return l.nameHeight + chips
}

// place makes room for someone, some way to the right of the table's middle. Its base is on the far rim.
func (l *Layout) place(x, width, trayHeight, scale float64) Place {
	p := Place{width: width, inward: math.Copysign(1, 1-x)}
	across := 2 * x / l.Table.W
	p.base = l.Table.Center().Shift(x, -l.Table.H/2*math.Sqrt(max(0, 1-across*across)))
	p.size = math.Round(min(geom.Clamp(258-11*float64(l.Players), 132, 200)*scale, 1.1*width))
	wanted := max(152*l.TextScale, l.NameWidth*l.TextScale*1.15+20)
	p.tray = geom.Around(p.base, math.Floor(min(width-6, wanted, 250)), trayHeight)
	return p
}

// farPlace seats someone behind the rim. On their turn they grow up to the caption.
func (l *Layout) farPlace(p Place, scale float64) Place {
	p.far = true
	p.base.Y += 8
	p.size = min(p.size, math.Floor((p.base.Y-l.Area.Y)/tall)-2)
	p.settle(p.base.Y-l.Area.Y-4, scale)
	return p
}

// nearPlace seats someone in front of the table, above the button. On their turn they grow up to the far trays,
// unless they would hide the dice.
func (l *Layout) nearPlace(p Place, scale float64, far []Place) Place {
	const clearOfDice, ears, largestBeforeDice = 320, 32, 108
	aside, lowest := math.Abs(p.base.X-l.Table.Center().X), l.lowestBase()
	p.base.Y = min(lowest, geom.Lerp(2*l.Table.Center().Y-p.base.Y, lowest, 0.8))
	p.base.Y -= l.lift(p)
	room := p.base.Y
	for _, behind := range far {
		if math.Abs(behind.base.X-p.base.X) < (behind.tray.W+p.tray.W)/2 {
			room = min(room, p.base.Y-behind.tray.Bottom())
		}
	}
	p.size = min(p.size, math.Floor(room/(tall+leap))-2)
	if l.Players > 12 {
		p.size = min(p.size, math.Round(largestBeforeDice*scale))
	}
	if aside < clearOfDice {
		p.settle(0, scale)
	} else {
		p.settle(room-leap*p.size+ears, scale)
	}
	p.rolling = min(p.rolling, math.Round(room+1.3*ears))
	return p
}

// lowestBase is that of a near seat at the very front of the table.
func (l *Layout) lowestBase() float64 { return l.Table.Bottom() - 22 - trayDrop }

// lift is how far a near place must rise to keep its chair, or the one that mirrors it, clear of the button.
func (l *Layout) lift(p Place) float64 {
	middle, chair := l.Table.Center().X, p.nearChair()
	right := middle + math.Abs(p.base.X-middle) + max(p.tray.W, chair.W)/2
	if l.Button.W == 0 || right+4 <= l.Button.X {
		return 0
	}
	return max(0, chair.Bottom()+6-l.Button.Y)
}

// settle hangs the tray under the base, and sizes the figure for the room that it has on its turn.
func (p *Place) settle(room, scale float64) {
	if p.width < crowded {
		room = 0
	}
	p.rolling = math.Round(min(geom.Clamp(room, smallestRoller*scale, largestRoller*scale), 1.8*p.width))
	p.size = min(p.size, math.Round(0.86*p.rolling))
	p.base.Y = math.Floor(p.base.Y)
	p.tray.Y = p.base.Y + trayDrop
	p.Chair = p.tray.Union(geom.R(p.tray.X, p.square(p.size).At(0, 1-tall).Y, p.tray.W, 0))
}

// nearChair is the chair of a near seat. The tray hangs on its back.
func (p *Place) nearChair() geom.Rect {
	width := math.Round(min(p.width-2, max(148, 0.92*p.size)))
	knobs, legs := math.Round(art.TurnedChairKnobs*width), math.Round(art.TurnedChairLegs*width)
	return geom.R(p.base.X-width/2, p.base.Y-knobs, width, knobs+trayDrop+p.tray.H+legs)
}

// square is the square of a figure of a size in this place.
func (p *Place) square(size float64) geom.Rect {
	return geom.R(p.base.X-size/2, p.base.Y-size, size, size)
}

// DicePlace is the felt that the dice come to rest on.
func (l *Layout) DicePlace() geom.Rect {
	return geom.Around(l.diceAt, 2*diceReach*l.dieSize, l.dieSize)
}

// layMiddle shares the felt between the far trays and the near heads.
func (l *Layout) layMiddle() {
	const largestDie = 122
	middle, reach := l.Table.Center().X, diceReach*min(largestDie, math.Round(l.Table.W/9.4))
	top, bottom := l.Table.Y+44, l.Table.Bottom()-52
	for _, p := range l.Places {
		aside := math.Abs(p.base.X-middle) - p.tray.W/2
		if p.far && aside < largestDie {
			top = max(top, p.tray.Bottom()+2)
		}
		if p.far && aside < diceReach*largestDie { // The dice reach further than the bowl, which is above them.
			top = max(top, p.tray.Bottom()-0.4*largestDie)
		}
		if !p.far && aside < reach {
			bottom = min(bottom, p.tray.Y-8)
		}
		if !p.far && math.Abs(p.base.X-middle)-0.26*p.size < reach {
			bottom = min(bottom, p.base.Y-min((0.8+leap)*p.size, 120))
		}
	}
	l.dieSize = math.Round(min(largestDie, 0.53*(bottom-top), l.Table.W/9.4))
	width := math.Round(geom.Clamp((bottom-top-1.15*l.dieSize)/art.BowlHeight, 1.6*l.dieSize, 2*l.dieSize))
	spare := max(0, bottom-top-width*art.BowlHeight-1.15*l.dieSize)
	l.bowl = geom.R(middle-width/2, top+0.3*spare, width, width*art.BowlHeight)
	l.diceAt = geom.Pt(middle, l.bowl.Bottom()+0.3*spare+0.56*l.dieSize)
}
