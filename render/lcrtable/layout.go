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
}

// Place is where one player sits: behind the far rim, or in a near chair that they look back over.
type Place struct {
	// Chair holds the figure and its tray.
	Chair geom.Rect
	far   bool
	// base is the middle of the edge that the paws rest on.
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
	farthest = 0.85
)

// NewLayout seats the players in a far row and a near one, and gives the middle to the pot and the dice.
func NewLayout(plan Plan) Layout {
	l := Layout{Plan: plan}
	area := plan.Area.Middle(min(plan.Area.W, 2.3*plan.Area.H), min(plan.Area.H, 0.8*plan.Area.W))
	scale := min(1, area.H/fullHeight)
	far := farSeats(plan.Players)
	near := plan.Players - far
	farWidth, nearWidth := seatWidth(area.W, far, 0.8), seatWidth(area.W, near, 0.86)

	nearWidth = plan.clearOfButton(nearWidth, near)
	l.Table = area.Middle(max(area.W-12, farWidth*float64(far-1)/farthest), area.H)
	l.Table.CutTop(150*scale, 0)
	l.Table.CutBottom(l.trayHeight()-12, 0)

	chairs := make([]Place, 0, plan.Players)
	for i := range near {
		chairs = append(chairs, l.place(nearWidth*(float64(near-1)/2-float64(i)), nearWidth, scale, false))
	}
	for i := range far {
		chairs = append(chairs, l.place(farWidth*(float64(i)-float64(far-1)/2), farWidth, scale, true))
	}
	for seat := range chairs {
		l.Places = append(l.Places, chairs[(near/2+plan.FirstChair+seat)%plan.Players])
	}
	l.layMiddle()
	return l
}

// farSeats is how many sit behind the table, where they hide none of it.
func farSeats(players int) int {
	if players <= 4 {
		return 2
	}
	return min(10, players/2+1)
}

// seatWidth spreads a row over a share of the table, or over all of it if the trays need that.
func seatWidth(table float64, seats int, share float64) float64 {
	const roomy = 122
	if seats <= 2 {
		return 0.56 * table
	}
	n := float64(seats)
	return min(table/n, max(roomy, (share-0.3/n)*table/(n-1)))
}

// clearOfButton draws the near row together until its last chair is beside the button, if there is room for that.
func (p Plan) clearOfButton(width float64, seats int) float64 {
	const halfChair, leastReach, leastWidth = 92, 340, 140
	reach := p.Button.X - halfChair - p.Area.Center().X
	closer := 2 * reach / float64(max(1, seats-1))
	if reach < leastReach || closer < leastWidth {
		return width
	}
	return min(width, closer)
}

func (l *Layout) trayHeight() float64 {
	if l.Players > 12 {
		return math.Round(64 * math.Sqrt(l.TextScale))
	}
	return math.Round(74 * l.TextScale)
}

// place seats someone on the rim, some way to the right of the table's middle.
func (l *Layout) place(x, width, scale float64, far bool) Place {
	p := Place{far: far, width: width, inward: math.Copysign(1, 1-x)}
	across := 2 * x / l.Table.W
	depth := l.Table.H / 2 * math.Sqrt(max(0, 1-across*across))
	size := geom.Clamp(206-9*float64(l.Players), 112, 172)
	p.tray = geom.Around(l.Table.Center().Shift(x, 0), math.Floor(min(width-6, max(size, 132)*l.TextScale)), l.trayHeight())
	// The roller grows where that hides neither the caption nor the dice.
	aside := math.Abs(x) > 270 && width > 150
	if far {
		p.base = l.Table.Center().Shift(x, 8-depth)
		aside = aside && p.base.Y-l.Area.Y > 196*scale
	} else {
		p.base = l.Table.Center().Shift(x, depth-22)
		if l.Table.Center().X+math.Abs(x)+p.tray.W/2+4 > l.Button.X && l.Button.W > 0 {
			p.base.Y = min(p.base.Y, l.Button.Y-p.tray.H-14)
		}
	}
	switch {
	case aside:
		p.rolling = 220
	case math.Abs(x) > 270:
		size, p.rolling = min(size, 132), 176
	default: // Under the caption, or in front of the dice.
		size, p.rolling = min(size, 132), 150
	}
	p.size, p.rolling = math.Round(min(size*scale, 0.94*width)), math.Round(min(p.rolling*scale, 1.8*width))
	p.base.Y = math.Round(p.base.Y)
	p.tray.Y = p.base.Y + 8
	p.Chair = p.tray.Union(geom.R(p.tray.X, p.base.Y-0.9*p.size, p.tray.W, 0))
	return p
}

// square is the square of a figure of a size in this place.
func (p *Place) square(size float64) geom.Rect {
	return geom.R(p.base.X-size/2, p.base.Y-size, size, size)
}

// layMiddle shares the felt between the far trays and the near heads.
func (l *Layout) layMiddle() {
	const largestDie = 122
	middle := l.Table.Center().X
	top, bottom := l.Table.Y+44, l.Table.Bottom()-70
	for _, p := range l.Places {
		aside := math.Abs(p.base.X-middle) - p.tray.W/2
		if p.far && aside < largestDie {
			top = max(top, p.tray.Bottom()+2)
		}
		if p.far && aside < diceReach*largestDie { // The dice reach further than the bowl, which is above them.
			top = max(top, p.tray.Bottom()-0.4*largestDie)
		}
		if !p.far && math.Abs(p.base.X-middle)-0.3*p.size < diceReach*min(largestDie, l.Table.W/9.4) {
			bottom = min(bottom, p.base.Y-min(0.8*p.rolling, 120))
		}
	}
	l.dieSize = math.Round(min(largestDie, 0.505*(bottom-top), l.Table.W/9.4))
	width := math.Round(l.dieSize * 1.8)
	spare := max(0, bottom-top-width*art.BowlHeight-1.15*l.dieSize)
	l.bowl = geom.R(middle-width/2, top+0.3*spare, width, width*art.BowlHeight)
	l.diceAt = geom.Pt(middle, l.bowl.Bottom()+0.3*spare+0.56*l.dieSize)
}
