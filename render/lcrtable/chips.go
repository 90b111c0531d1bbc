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
func (p *Pile) drawLanding(c *canvas.Canvas, at geom.Point) {
	if p.gained {
		drawBurst(c, at, 112, 1-p.popping/popSeconds)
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
	return l.Places[seat].tray.At(0.36, 0.68)
}

func (f Flight) draw(c *canvas.Canvas, l *Layout) {
	way := l.route(f.From, f.To)
	if f.Face != 0 {
		share, color := flown(f.Done), trailColor(f.Face)
		way.drawTrail(c, share-0.2, color)
		drawStreak(c, way.at, max(0, share-0.2), share, 0.8*flyingChip, color) // A longer one would join the chips of a volley.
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

// route bows over the felt, and so away from the trays that it passes.
func (l *Layout) route(from, to int) route {
	start, end := l.stack(from), l.stack(to)
	return route{start, end, l.bow(from, end.Sub(start)), l.bow(to, start.Sub(end))}
}

// bow is how a route bends at a seat's end, from where the other end is some way off.
func (l *Layout) bow(seat int, way geom.Point) geom.Point {
	switch {
	case seat == Pot || seat == Bank:
		return geom.Pt(0, 40)
	case l.Places[seat].far: // Any lower, and it would hide the dice. Straight down the screen, it bends inwards.
		steep := max(0, math.Abs(way.Y)-math.Abs(way.X))
		return geom.Pt(0.6*steep*l.Places[seat].inward, 34+0.05*way.Len())
	default: // It rises clear of the next chair before it sets off.
		return geom.Pt(-0.2*way.X, -min(40+0.28*way.Len(), 200))
	}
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
	const largest = 1.5 * flyingChip
	share := flown(done)
	at, lift := r.at(share), tween.Arc(share)
	c.Glow(geom.Around(at.Shift(0, 10+34*lift), largest, flyingChip), art.Black.Alpha(0.4*lift))
	pose := canvas.Posed(geom.Lerp(flyingChip, largest, lift)/largest, 0.6*math.Sin(2*math.Pi*done))
	c.Moving(art.Chip(0), geom.Around(at, largest, largest*art.ChipHeight), pose)
}

// Stack draws chips on top of each other, the lowest at a point.
func Stack(c *canvas.Canvas, base geom.Point, width float64, chips int) {
	for i := range chips {
		lean := 0.025 * width * math.Sin(float64(i)*goldenAngle)
		at := base.Shift(lean, -float64(i)*width*art.ChipThickness)
		c.Sprite(art.Chip(i), geom.Around(at, width, width*art.ChipHeight), art.White)
	}
}

// drawBowl draws the pot's bowl with some chips heaped in it, from the middle outwards and upwards.
func drawBowl(c *canvas.Canvas, r geom.Rect, chips int) {
	c.Sprite(art.BowlBack(), r, art.White)
	width := math.Round(r.W * 0.22)
	for i := heaped(chips) - 1; i >= 0; i-- { // The higher ones lie behind.
		row, place := 0.0, i
		for across := 7; place >= across; across = max(2, across-1) {
			row, place = row+1, place-across
		}
		askew, side := math.Sin(float64(i)*goldenAngle), float64((place+1)/2*(1-place%2*2))
		x := 0.5 + 0.112*(side+0.5*math.Mod(row, 2)) + 0.015*askew
		at := r.At(x, 0.31-0.11*row+0.02*askew-0.012*math.Abs(side))
		c.Moving(art.Chip(i), geom.Around(at, width, width*art.ChipHeight), canvas.Posed(1, 0.2*askew+0.06*side))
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
	Stack(c, r.CutLeft(28, 0).Center(), 28, 1)
	p.drawCount(c, r, canvas.Heavy(canvas.Body).Centered())
}

// drawChange draws the turn's gain or loss on a small badge.
func (p *Pile) drawChange(c *canvas.Canvas, r geom.Rect) {
	if p.Change == 0 {
		return
	}
	color := art.Gain
	if p.Change < 0 {
		color = art.Loss
	}
	label := strings.Replace(fmt.Sprintf("%+d", p.Change), "-", "−", 1)
	r = r.Middle(max(r.W, 15*float64(len(strconv.Itoa(p.Change))+1)), r.H)
	c.Pop(r.Center(), p.swell())
	c.Text(label, c.Pill(r, color, 2).Pad(0, -4), canvas.Heavy(0.8*r.H/c.TextScale()).In(art.Ink).Centered())
	c.Pop(r.Center(), 0)
}
