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

// heapChip is the width of the pot's chips, as a share of its dish's.
const heapChip = 0.21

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

// heapColumn is a place in the dish, as shares of its size. The longer it waits for chips, the lower it stays.
type heapColumn struct {
	x, y, wait float64
	chips      int
}

// next is when the column is due its next chip.
func (h *heapColumn) next() float64 { return h.wait + float64(h.chips)*(1+h.wait/2) }

// Heap draws the pot's dish with some chips heaped in it, highest in the middle.
func Heap(c *canvas.Canvas, dish geom.Rect, chips int) {
	c.Sprite(art.Dish(), dish, art.White)
	columns := [...]heapColumn{ // From back to front.
		{0.4, 0.34, 0.9, 0}, {0.6, 0.34, 0.8, 0}, {0.23, 0.45, 3.1, 0}, {0.77, 0.45, 2.9, 0},
		{0.5, 0.46, 0, 0}, {0.34, 0.49, 0.5, 0}, {0.66, 0.5, 0.6, 0},
		{0.27, 0.58, 4.2, 0}, {0.73, 0.59, 4.4, 0}, {0.42, 0.62, 1.7, 0}, {0.59, 0.63, 2.3, 0},
	}
	for range heaped(chips) {
		lowest := &columns[0]
		for i := range columns {
			if column := &columns[i]; column.next() < lowest.next() {
				lowest = column
			}
		}
		lowest.chips++
	}
	width := dish.W * heapChip
	for i, column := range columns {
		for level := range column.chips {
			askew := math.Sin(float64(i*7+level) * goldenAngle)
			at := dish.At(column.x, column.y).Shift(width*0.13*askew, -float64(level)*width*0.19)
			tilt := (column.x-0.5)*min(1, float64(level)/2) + 0.13*askew
			c.Moving(art.Chip(i+level), geom.Around(at, width, width*art.ChipHeight), canvas.Posed(1, tilt))
		}
	}
}

// heaped is how many chips are drawn for a pot: every one at first, and then ever fewer.
func heaped(chips int) int {
	const exact = 30
	if chips <= exact {
		return chips
	}
	return exact + int(9*math.Log(float64(chips)/exact))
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
	c.Pop(r.Center(), math.Round((grown-1)*100)/100)
	face := c.Pill(r, color, 2)
	c.Text(words, face.Pad(r.H*0.1, -2), badgeType(r.H))
	c.Pop(r.Center(), 0)
}

func badgeType(height float64) canvas.Type {
	return canvas.Heavy(min(height*0.66, 26)).In(art.Ink).Centered()
}

// drawCall draws words on a badge in the middle of a strip, as wide as they need.
func drawCall(c *canvas.Canvas, strip geom.Rect, words string, color art.Color) {
	width := c.Measure(words, strip.Middle(4.5*strip.H, strip.H), badgeType(strip.H)).W
	drawBadge(c, strip.Middle(width+strip.H, strip.H), words, color, 1)
}
