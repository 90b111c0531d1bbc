// Package lcrtable draws the LCR table from plain values.
package lcrtable

import (
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
)

// Plan is all that a layout depends on.
type Plan struct {
	Area geom.Rect
	// Players face us from left to right, so each one's left is the next seat. The first is in FirstChair.
	Players, FirstChair int
	// TextScale is 1, or more for large text.
	TextScale float64
	// NameWidth is that of the longest name in the smallest letters.
	NameWidth float64
}

// Layout is where everything on the table stands.
type Layout struct {
	Plan
	// Table runs off the window's sides and bottom.
	Table geom.Rect
	// Places are in the order of the seats.
	Places []Place
	// Note is the felt beside the pot, for a sentence.
	Note geom.Rect
	// Ledge is the gallery's own strip of table, at its middle, for those who have no room below. It is empty if there are none.
	Ledge geom.Rect
	// The dice come to rest in a row about diceAt. The bowl is nearer than that, so no throw crosses it.
	bowl    geom.Rect
	diceAt  geom.Point
	dieSize float64
	// Once it is somebody else's turn, they lie over the Note, about asideAt.
	asideAt   geom.Point
	asideSize float64
	// pitch is the room that each has in their row, and scale is below 1 in a low area.
	pitch, scale float64
	// crowded is set if there is a gallery.
	crowded bool
}

// Place is where one player sits: behind the table's far rim, or behind the gallery's ledge.
type Place struct {
	// Chair holds the figure, its card and its chips.
	Chair   geom.Rect
	gallery bool
	// base is the middle of what the paws rest on.
	base geom.Point
	// size is the figure's, and rolling its size on its turn.
	size, rolling float64
	// card has the name, and chips the stacks and their number.
	card, chips geom.Rect
	// inward is 1 if the middle of the table is to the right of the chair, and else -1.
	inward float64
}

const (
	// fullHeight is the height of an area that has room for everything at its usual size.
	fullHeight = 660
	// diceReach is how far three dice reach to either side, in sizes of a die.
	diceReach = 2
	// tall is how far a figure rises in its square.
	tall = 0.9
	// A row is full at the narrowest pitch. At a roomy one, a number fits between two players' chips.
	narrowest, roomy, widest = 106, 176, 300
	// In a crowd, figures have these sizes.
	crowdSize, crowdRolling = 112, 174
	// ledgeChips is the height of the chips in the gallery.
	ledgeChips = 34
)

// NewLayout seats the players round the far side of the table, and leaves the near side to the dice and the pot.
func NewLayout(plan Plan) Layout {
	area := plan.Area.Middle(min(plan.Area.W, 2.3*plan.Area.H), min(plan.Area.H, 0.8*plan.Area.W))
	l := Layout{Plan: plan, scale: min(1, area.H/fullHeight), crowded: area.W < narrowest*float64(plan.Players)}
	behind := 0
	if l.crowded {
		behind = plan.Players / 2
	}
	front := plan.Players - behind
	spare, stagger := geom.Clamp(area.W/narrowest-float64(front), 0, 0.5), 0.0
	if front == behind { // As far as there is room, each row looks between the heads of the other.
		stagger = spare / 2
	}
	l.pitch = min(widest, area.W/(float64(front)+max(min(spare, 0.2), 2*stagger)))

	size, rolling := min(200, 60+0.6*l.pitch), min(248, 96+0.86*l.pitch)
	top := area.Y + (0.5*rolling+110)*l.scale
	if l.crowded {
		size, rolling = min(crowdSize, 1.15*l.pitch), crowdRolling
		l.Ledge = geom.R(area.X, math.Round(area.Y+130*l.scale), area.W, l.cardHeight()+14+ledgeChips)
		top = l.Ledge.Bottom() + geom.Lerp(101*l.scale, 142, tween.Span(l.scale, 0.88, 1)) // Room for the roller, if there is any to spare.
	}
	l.Table = geom.R(area.Center().X-0.55*area.W, math.Round(top), 1.1*area.W, 1.3*(area.Bottom()-top))

	var chairs []Place
	for i := range front {
		chairs = append(chairs, l.place(float64(i)-float64(front-1)/2-stagger, size, rolling, false))
	}
	for i := range behind { // The ring comes back along the gallery.
		chairs = append(chairs, l.place(float64(behind-1)/2-float64(i)+stagger, size, rolling, true))
	}
	for seat := range chairs {
		l.Places = append(l.Places, chairs[(plan.FirstChair+seat)%plan.Players])
	}
	l.layMiddle(area)
	return l
}

// cardHeight gives names a second line if they need that.
func (l *Layout) cardHeight() float64 {
	const twoLines = 48
	if l.NameWidth > l.pitch-6 {
		return twoLines
	}
	height := geom.Clamp(0.2*l.pitch, 30, 38)
	if l.crowded {
		height = 30
	}
	return math.Round(height * (1.3*l.TextScale - 0.3))
}

// place seats someone a number of places to the right of the middle.
func (l *Layout) place(right, size, rolling float64, gallery bool) Place {
	x := right * l.pitch
	p := Place{gallery: gallery, inward: math.Copysign(1, 1-x), size: math.Round(size * l.scale), rolling: math.Round(rolling * l.scale)}
	p.base = geom.Pt(l.Table.Center().X+x, math.Floor(l.rim(x)+8))
	if gallery {
		p.base.Y = math.Round(l.Ledge.Y + art.GallerySag(x, l.Table.W, l.Table.H))
	}
	width := math.Floor(min(l.pitch-2, max(136*l.TextScale, l.NameWidth*l.TextScale*1.15+24), 250))
	p.card = geom.R(p.base.X-width/2, p.base.Y+12, width, l.cardHeight())
	height := math.Round(min(76, 0.45*l.pitch, 0.42*size) * l.scale)
	if gallery {
		height = ledgeChips
	}
	p.chips = geom.R(p.base.X-l.pitch/2+3, p.card.Bottom()+2, l.pitch-6, height)
	p.Chair = geom.R(p.card.X, p.base.Y-tall*p.size, width, p.chips.Bottom()-p.base.Y+tall*p.size)
	return p
}

// rim is the height of the table's far edge, some way to either side of its middle.
func (l *Layout) rim(aside float64) float64 {
	across := 2 * aside / l.Table.W
	return l.Table.Center().Y - l.Table.H/2*math.Sqrt(1-across*across)
}

// square is the square of a figure of a size in this place.
func (p *Place) square(size float64) geom.Rect {
	return geom.R(p.base.X-size/2, p.base.Y-size, size, size)
}

// layMiddle shares the felt in front of the players' chips.
func (l *Layout) layMiddle(area geom.Rect) {
	const largestDie = 126
	middle, top := l.Table.Center().X, 0.0
	largest := min(largestDie, l.Table.W/9.4)
	for _, p := range l.Places {
		if math.Abs(p.base.X-middle)-p.card.W/2 < diceReach*largest {
			top = max(top, p.Chair.Bottom())
		}
	}
	depth := area.Bottom() - top
	l.dieSize = math.Round(min(largest, 0.52*depth))
	width := math.Round(min(320, 0.41*depth/art.BowlHeight))
	l.bowl = geom.R(middle-width/2, area.Bottom()-width*art.BowlHeight, width, width*art.BowlHeight)
	l.diceAt = geom.Pt(middle, top+0.47*(l.bowl.Y-top))
	l.Note = geom.R(area.X+24, area.Bottom()-76, l.bowl.X-area.X-36, 72)
	l.layAside()
}

// layAside finds the last roll a place over its sentence, and shrinks it until it is clear of the ways under the chips.
func (l *Layout) layAside() {
	const largest, smallest = 60, 40
	for size := float64(largest); size >= smallest; size -= 4 {
		l.asideAt, l.asideSize = geom.Pt(l.bowl.X-2.2*size, l.Note.Y+2-0.6*size), size
		if !l.crowded {
			l.asideAt.X = min(l.asideAt.X, l.Note.Center().X+0.5*size)
		}
		dice := geom.Around(l.asideAt.Shift(-0.4*size, 0), 5*size, 1.1*size).Shift(0, -l.signSize())
		if !slices.ContainsFunc(l.Places, func(p Place) bool { return p.Chair.Overlaps(dice) }) {
			return
		}
	}
}
