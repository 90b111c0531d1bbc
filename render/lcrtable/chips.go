package lcrtable

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/tween"
	"lcr/internal/ui/canvas"
)

// heapChip is the width of the pot's chips, as a share of its dish's.
const heapChip = 0.22

// Pile is some chips, and their change in this turn.
type Pile struct {
	Chips, Change int
	// Pop runs from 0 to 1 as the change is shown.
	Pop float64
}

// Flight is a chip on its way.
type Flight struct {
	From, To int
	Done     float64
	// Face is that of the die that sent it, if one did. It colours the chip's trail.
	Face byte
}

// stack is where a seat's or the pot's chips lie, and how wide they are.
func (l *Layout) stack(seat int) (at geom.Point, chip float64) {
	switch seat {
	case Pot:
		return l.dish.At(0.5, 0.35), l.dish.W * heapChip
	case Bank:
		return l.Area.At(0.5, 0), l.dish.W * heapChip
	default:
		pile := l.Places[seat].pile
		return pile.At(0.2, 0.5), pile.W / pileWidth
	}
}

func (f Flight) draw(c *canvas.Canvas, l *Layout) {
	from, fromWidth := l.stack(f.From)
	to, toWidth := l.stack(f.To)
	if f.Face != 0 {
		drawTrail(c, from, to, tween.InOut(f.Done), trailColor(f.Face))
	}
	FlyChip(c, from, to, f.Done, l.dish.W*heapChip, geom.Lerp(fromWidth, toWidth, f.Done))
}

// trailColor is a face's colour, made light enough for the felt.
func trailColor(face byte) art.Color {
	if face == 'C' {
		return art.Gold
	}
	return art.FaceColor(face).Mix(art.White, 0.45)
}

// arc is the point some share of the way along a chip's flight.
func arc(from, to geom.Point, share float64) geom.Point {
	return from.Toward(to, share).Shift(0, -tween.Arc(share)*min(110, 30+0.2*to.Sub(from).Len()))
}

// drawTrail dots a share of an arc. The dots keep their places, so only the newest is painted.
func drawTrail(c *canvas.Canvas, from, to geom.Point, share float64, color art.Color) {
	const size = 11
	dots := math.Ceil(to.Sub(from).Len()/22) + 4
	for dot := 1.0; dot < dots*share; dot++ {
		c.Sprite(art.Bead(), geom.Around(arc(from, to, dot/dots), size, size), color)
	}
}

// FlyChip draws a chip some share of the way along an arc. It is baked at one width, and shown at another.
func FlyChip(c *canvas.Canvas, from, to geom.Point, done, baked, width float64) {
	share := tween.InOut(done)
	lift := tween.Arc(share)
	c.Glow(geom.Around(from.Toward(to, share).Shift(0, 10), width*1.5, width), art.Black.Alpha(0.4*lift))
	pose := canvas.Posed(width/baked*(1+0.5*lift)/1.5, 0.6*math.Sin(2*math.Pi*done))
	c.Moving(art.Chip(0), geom.Around(arc(from, to, share), 1.5*baked, 1.5*baked*art.ChipHeight), pose)
}

// Stack draws chips on top of each other, the lowest at a point.
func Stack(c *canvas.Canvas, base geom.Point, width float64, chips int) {
	for i := range chips {
		lean := 0.025 * width * math.Sin(float64(i)*goldenAngle)
		at := base.Shift(lean, -float64(i)*width*art.ChipThickness)
		c.Sprite(art.Chip(i), geom.Around(at, width, width*art.ChipHeight), art.White)
	}
}

// Heap draws the pot's dish with some chips heaped in it. Each lands on those before it, which stay where they are.
func Heap(c *canvas.Canvas, dish geom.Rect, chips int) {
	c.Sprite(art.Dish(), dish, art.White)
	width := dish.W * heapChip
	for i := range heaped(chips) {
		n := float64(i)
		_, out := math.Modf(n * 0.755) // From the heap's peak to its foot.
		out = math.Sqrt(out)
		spot := geom.Polar(out*min(0.31, 0.125*math.Sqrt(n)), n*goldenAngle)
		height := (1.15 - out) * math.Sqrt(n) * 0.034
		at := dish.At(0.5, 0.47).Shift(spot.X*dish.W, (spot.Y*0.4-height)*dish.W)
		tilt := spot.X*min(1.3, n/12) + 0.12*math.Sin(n*5)
		c.Moving(art.Chip(i), geom.Around(at, width, width*art.ChipHeight), canvas.Posed(1, tilt))
	}
}

// heaped is how many chips are drawn for a pot: every one at first, and then ever fewer.
func heaped(chips int) int {
	const exact = 30
	if chips <= exact {
		return chips
	}
	return exact + int(16*math.Log(float64(chips)/exact))
}

// drawCount draws the number of chips, which swells as it changes.
func (p Pile) drawCount(c *canvas.Canvas, r geom.Rect, style canvas.Type) {
	if p.Change != 0 {
		style = style.Zoomed(0.3 * tween.Arc(tween.Span(p.Pop, 0, 0.6)))
	}
	c.Text(strconv.Itoa(p.Chips), r, style.Outlined())
}

// drawChange draws the turn's gain or loss on a small badge.
func (p Pile) drawChange(c *canvas.Canvas, r geom.Rect) {
	if p.Change == 0 || p.Pop == 0 {
		return
	}
	color := art.Gain
	if p.Change < 0 {
		color = art.Loss
	}
	label := strings.Replace(fmt.Sprintf("%+d", p.Change), "-", "−", 1)
	drawBadge(c, r, label, color, tween.Overshoot(tween.Span(p.Pop, 0, 0.55)))
}

// drawBadge draws words on a pill that has grown to a share of its size.
func drawBadge(c *canvas.Canvas, r geom.Rect, words string, color art.Color, grown float64) {
	const corner = 11
	pill := r.Middle(r.W*grown, r.H*grown)
	if grown < 0.6 || pill.H < corner {
		return
	}
	c.Fill(pill.Inset(-2), corner+2, art.Ink)
	c.Fill(pill, corner, color)
	style := canvas.Heavy(min(r.H*0.72, 26)).In(art.Ink).Centered()
	c.Text(words, r.Pad(3, 0), style.Zoomed(math.Round((grown-1)*100)/100))
}
