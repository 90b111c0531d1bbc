package lcrtable

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// flyingChip is the width of a chip in the air.
const flyingChip = 66

// Pile is some chips, and their change in this turn.
type Pile struct {
	Chips, Change int

	// shown is the number that was last drawn, and popping the seconds for which its change still swells it.
	shown   int
	popping float64
	// gained is set if that change was a gain.
	gained bool
}

const popSeconds = 0.32

// pass lets some seconds go by. A number that has changed pops.
func (p *Pile) pass(seconds float64) {
	if p.Chips != p.shown && p.Change != 0 {
		p.popping, p.gained = popSeconds, p.Chips > p.shown
	}
	p.shown, p.popping = p.Chips, max(0, p.popping-seconds)
}

// swell is the share by which the pile's number is enlarged.
func (p *Pile) swell() float64 { return 0.4 * tween.Arc(p.popping/popSeconds) }

// drawLanding draws the burst of a chip that has just arrived.
func (p *Pile) drawLanding(c *canvas.Canvas, at geom.Point, reach float64) {
	if p.gained {
		drawStars(c, at, reach, 1-p.popping/popSeconds)
	}
}

// Flight is a chip on its way.
type Flight struct {
	From, To int
	Done     float64
	// Face is that of the die that sent it, if one did. It colours the chip's trail.
	Face byte
}

// stack is where a seat's or the pot's chips lie.
func (l *Layout) stack(seat int) geom.Point {
	switch seat {
	case Pot:
		return l.bowl.At(0.5, 0.25)
	case Bank:
		return l.Area.At(0.5, 0)
	}
	return l.Places[seat].chips.Center().Shift(-14, 0)
}

func (f Flight) draw(c *canvas.Canvas, l *Layout) {
	way := l.route(f.From, f.To)
	if f.Face != 0 {
		share, color := flown(f.Done), trailColor(f.Face)
		way.drawTrail(c, share-0.2, color)
		drawStreak(c, way.at, max(0, share-0.2), share, flyingChip, color) // A longer one would join the chips of a volley.
	}
	way.drawChip(c, f.Done)
}

// trailColor is a face's colour, made light enough for the felt.
func trailColor(face byte) art.Color {
	if face == 'C' {
		return art.Gold
	}
	return art.FaceColor(face).Mix(art.White, 0.45)
}

// flown is the share of its way that a chip has gone. It is flicked, so it hardly lingers at either end.
func flown(done float64) float64 { return geom.Lerp(done, tween.InOut(done), 0.35) }

// route is a chip's way from one stack to another. It bows off the straight line as it leaves and as it arrives.
type route struct{ from, to, leaves, arrives geom.Point }

// route bows away from what it passes: below the cards to a neighbour, above the dice from end to end,
// and high over them to the pot.
func (l *Layout) route(from, to int) route {
	way := route{from: l.stack(from), to: l.stack(to), leaves: geom.Pt(0, 50), arrives: geom.Pt(0, 50)}
	switch {
	case from == Bank || from == Pot:
	case to == Pot:
		fall := way.to.Sub(way.from)
		way.leaves.Y, way.arrives.Y = -0.08*fall.Y, -0.6*fall.Y-0.14*math.Abs(fall.X)
	case l.roundTheEnd(from, to):
		way.leaves.Y, way.arrives.Y = -70, -70
	}
	return way
}

// at is the point some share of the way along.
func (r route) at(share float64) geom.Point {
	bow := r.leaves.Toward(r.arrives, share)
	return r.from.Toward(r.to, share).Add(bow.Mul(tween.Arc(share)))
}

// drawTrail dots a share of the route. The dots keep their places, so only the newest is painted.
func (r route) drawTrail(c *canvas.Canvas, share float64, color art.Color) {
	const size = 11
	dots := math.Ceil(r.to.Sub(r.from).Len()/22) + 4
	for dot := 1.0; dot < dots*share; dot++ {
		if at := r.at(dot / dots); at.Sub(r.from).Len() > flyingChip { // Clear of the giver's count.
			c.Sprite(art.Bead(), geom.Around(at, size, size), color)
		}
	}
}

// drawChip draws a chip in its flight, over its shadow. It is baked as large as it gets.
func (r route) drawChip(c *canvas.Canvas, done float64) {
	const largest = 1.9 * flyingChip
	share := flown(done)
	at, lift := r.at(share), tween.Arc(share)
	c.Glow(geom.Around(geom.Pt(at.X, max(at.Y+34*lift, geom.Lerp(r.from.Y, r.to.Y, share))+10), largest, flyingChip), art.Black.Alpha(0.4*lift))
	pose := canvas.Posed(geom.Lerp(flyingChip, largest, lift)/largest, 0.8*math.Sin(2*math.Pi*done))
	pose.Scale.Y *= 1 + 0.3*math.Sin(3*math.Pi*done) // It wobbles like a flicked coin.
	c.Moving(art.Chip(0), geom.Around(at, largest, largest*art.ChipHeight), pose)
}

// stackStep is from one chip of a stack to the next, as a share of their width. The gap makes them countable.
const stackStep = 0.19

// drawStack draws chips on top of each other, the lowest at a point.
func drawStack(c *canvas.Canvas, base geom.Point, width float64, chips int, jolt float64) {
	c.Glow(geom.Around(base.Shift(0.1*width, 0.16*width), 1.7*width, 1.05*width), art.Black.Alpha(0.75))
	for i := range chips {
		lean := (0.05 + 0.12*jolt) * math.Sin(float64(i)*goldenAngle)
		at := base.Add(geom.Pt(lean, -float64(i)*stackStep-0.07*jolt*float64(i+1)).Mul(width))
		c.Sprite(art.Chip(i), geom.Around(at, width, width*art.ChipHeight), art.White)
	}
}

// drawBowl draws the pot's bowl with some chips heaped in it. The heap rises in the middle, and then spreads.
func drawBowl(c *canvas.Canvas, r geom.Rect, chips int) {
	// Each is in half chips from the middle, and in layers.
	heap := [...]geom.Point{
		{}, {X: -2}, {X: 2}, {X: -1, Y: 1}, {X: 1, Y: 1}, {Y: 2}, {X: -3.6}, {X: 3.6}, {X: -2.8, Y: 1}, {X: 2.8, Y: 1},
		{X: -1.8, Y: 2}, {X: 1.8, Y: 2}, {X: -0.9, Y: 3}, {X: 0.9, Y: 3}, {X: -3.4, Y: 1.9}, {X: 3.4, Y: 1.9}, {X: -2.4, Y: 2.8}, {X: 2.4, Y: 2.8},
	}
	c.Glow(geom.Around(r.At(0.52, 0.82), 1.35*r.W, 0.8*r.H), art.Black.Alpha(0.6))
	c.Sprite(art.BowlBack(), r, art.White)
	width, shown := math.Round(r.W*0.26), heaped(chips)
	for i := len(heap); i < shown; i++ { // What the bowl cannot hold lies beside it.
		spilt := float64((i - len(heap)) / 2)
		at := r.At(0.5+float64(i%2*2-1)*(0.5+0.07*math.Mod(spilt, 2)), 0.8-0.07*spilt)
		c.Sprite(art.Chip(i), geom.Around(at, width, width*art.ChipHeight), art.White)
	}
	for i := min(shown, len(heap)) - 1; i >= 0; i-- { // The higher ones lie behind.
		at, askew := r.At(0.5+0.092*heap[i].X, 0.3-0.11*heap[i].Y), math.Sin(float64(i)*goldenAngle)
		c.Moving(art.Chip(i), geom.Around(at, width, width*art.ChipHeight), canvas.Posed(1, 0.22*askew+0.08*heap[i].X))
	}
	c.Sprite(art.BowlFront(), r, art.White)
}

// heaped is how many chips are drawn for a pot: every one at first, and then ever fewer.
func heaped(chips int) int {
	const exact = 12
	if chips <= exact {
		return chips
	}
	return exact + int(3*math.Log(float64(chips)/exact))
}

// drawCount draws the number of chips, which swells as it changes.
func (p *Pile) drawCount(c *canvas.Canvas, r geom.Rect, style canvas.Type) {
	c.Text(strconv.Itoa(p.Chips), r, style.Zoomed(p.swell()))
}

// drawTag draws a chip and the number on a dark tag.
func (p *Pile) drawTag(c *canvas.Canvas, r geom.Rect) {
	c.Fill(r, r.H, art.Ink.Alpha(0.7))
	r = r.Pad(7, 0)
	drawStack(c, r.CutLeft(28, 0).Center(), 28, 1, 0)
	p.drawCount(c, r, canvas.Heavy(canvas.Body).Centered())
}

// drawChange draws the turn's gain or loss about a point, in letters of a size.
func (p *Pile) drawChange(c *canvas.Canvas, at geom.Point, size float64) {
	if p.Change == 0 {
		return
	}
	color := art.Gain
	if p.Change < 0 {
		color = art.Loss
	}
	label := strings.Replace(fmt.Sprintf("%+d", p.Change), "-", "−", 1)
	style := canvas.Heavy(size / c.TextScale()).In(color).Outlined().Centered()
	c.Text(label, geom.Around(at, 1.9*size, 1.25*size), style.Zoomed(1.5*p.swell()))
}
