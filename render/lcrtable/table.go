package lcrtable

import (
	"math"
	"strconv"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/tween"
	"lcr/internal/ui/canvas"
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
	Dice  []Die
	// Flights are the chips in the air.
	Flights []Flight
}

// Pile is some chips, and their change in the last turn.
type Pile struct {
	Chips, Change int
	// Pop runs from 0 to 1 as the change is shown.
	Pop float64
}

// Die is a thrown die, and where it sends a chip.
type Die struct {
	render.Die
	Thrower int
	// Caption appears under the die, with an arrow to Target if it Points.
	Caption string
	Points  bool
	Target  int
}

// Flight is a chip on its way.
type Flight struct {
	From, To int
	Done     float64
}

// Draw draws the table, without its felt.
func (t *Table) Draw(c *canvas.Canvas, l *Layout) {
	t.drawPot(c, l.Pot)
	for i := range t.Seats {
		t.Seats[i].draw(c, l.Plates[i], i)
	}
	for i, die := range t.Dice {
		rest := l.Die(i, len(t.Dice))
		die.From = l.Plates[die.Thrower].Center().Sub(rest)
		die.Draw(c, rest, l.dieSize)
		die.drawCaption(c, l, rest)
	}
	for _, f := range t.Flights {
		width := geom.Lerp(l.chipWidth(f.From), l.chipWidth(f.To), f.Done)
		FlyChip(c, l.pile(f.From), l.pile(f.To), f.Done, l.chipWidth(Pot), width)
	}
}

func (l *Layout) pile(seat int) geom.Point {
	switch seat {
	case Pot:
		return l.Pot.At(0.5, 0.4)
	case Bank:
		return l.Area.At(0.5, 0)
	default:
		return l.Plates[seat].At(0.18, 0.66)
	}
}

func (l *Layout) chipWidth(seat int) float64 {
	if seat == Pot || seat == Bank {
		return l.Pot.W * 0.21
	}
	return l.Plates[seat].W * seatChip
}

// FlyChip draws a chip some share of the way along an arc. It is baked at one width, and shown at another.
func FlyChip(c *canvas.Canvas, from, to geom.Point, done, baked, width float64) {
	ground, lift := from.Toward(to, tween.InOut(done)), tween.Arc(done)
	c.Glow(geom.Around(ground.Shift(lift*10, 10), width*1.5, width), art.Black.Alpha(0.45))
	air := ground.Shift(0, -lift*min(70, 20+0.2*to.Sub(from).Len()))
	pose := canvas.Posed(width/baked*(1+0.5*lift)/1.5, 0.45*math.Sin(2*math.Pi*done))
	c.Moving(art.Chip(0), geom.Around(air, 1.5*baked, 1.5*baked*art.ChipHeight), pose)
}

// Stack draws chips on top of each other, the lowest at a point.
func Stack(c *canvas.Canvas, base geom.Point, width float64, chips int) {
	for i := range chips {
		lean := 0.025 * width * math.Sin(float64(i)*2.4)
		at := base.Shift(lean, -float64(i)*width*art.ChipThickness)
		c.Sprite(art.Chip(i), geom.Around(at, width, width*art.ChipHeight), art.White)
	}
}

// Heap draws the pot's dish with some chips piled in it.
func Heap(c *canvas.Canvas, dish geom.Rect, chips int) {
	const tallest = 7
	c.Sprite(art.Dish(), dish, art.White)
	// The places are listed from back to front; rank says in which order they fill.
	places := [...]struct {
		x, y float64
		rank int
	}{
		{0.39, 0.35, 3}, {0.61, 0.35, 4}, {0.28, 0.48, 1}, {0.72, 0.48, 2}, {0.5, 0.48, 0}, {0.39, 0.61, 5}, {0.61, 0.61, 6},
	}
	for _, p := range places {
		Stack(c, dish.At(p.x, p.y), dish.W*0.21, min(tallest, (chips+len(places)-1-p.rank)/len(places)))
	}
}

func (t *Table) drawPot(c *canvas.Canvas, dish geom.Rect) {
	Heap(c, dish, t.Pot.Chips)
	c.Text("POT", geom.R(dish.X-dish.W*0.42, dish.Y, dish.W*0.4, dish.H*0.94),
		canvas.Heavy(dish.H*0.24).In(art.Gold).Right())
	count := geom.R(dish.Right()+4, dish.Y+dish.H*0.17, dish.W*0.55, dish.H*0.6)
	covered := c.Text(strconv.Itoa(t.Pot.Chips), count, canvas.Heavy(dish.H*0.48).In(art.Gold).Zoomed(t.Pot.zoom()))
	t.Pot.drawChange(c, geom.Pt(covered.X+20, covered.Bottom()+10), 24)
}

func (p Pile) zoom() float64 {
	if p.Change == 0 {
		return 0
	}
	return 0.35 * tween.Arc(tween.Span(p.Pop, 0, 0.6))
}

// drawChange draws the turn's gain or loss, which stays until the next roll.
func (p Pile) drawChange(c *canvas.Canvas, at geom.Point, height float64) {
	if p.Change == 0 || p.Pop == 0 {
		return
	}
	label, color := "+"+strconv.Itoa(p.Change), art.Gain
	if p.Change < 0 {
		label, color = "−"+strconv.Itoa(-p.Change), art.Loss
	}
	grown := max(0.05, tween.Overshoot(tween.Span(p.Pop, 0, 0.55)))
	w := height * (0.7 + 0.45*float64(len([]rune(label))))
	c.Fill(geom.Around(at, w*grown, height*grown), height/2, color)
	c.Text(label, geom.Around(at, w, height),
		canvas.Heavy(height*0.8).In(art.Ink).Centered().Zoomed(math.Round((grown-1)*100)/100))
}

func (d *Die) drawCaption(c *canvas.Canvas, l *Layout, rest geom.Point) {
	if d.Caption == "" {
		return
	}
	r := geom.Around(rest.Shift(0, l.dieSize*0.68+22), l.dieSize*1.56, 36)
	if !d.Points {
		c.Text(d.Caption, r, canvas.Plain(canvas.Body).Centered())
		return
	}
	c.Fill(r, r.H/2, art.FaceColor(d.Faces[0]))
	c.Outline(r, r.H/2, 1.5, art.Ivory.Alpha(0.7))
	r = r.Pad(8, 2)
	arrow := r.CutLeft(22, 2).Middle(22, 22)
	target := l.Pot.Center()
	if d.Target != Pot {
		target = l.Plates[d.Target].Center()
	}
	c.Moving(art.SignArrow.Sprite(), arrow, canvas.Posed(1, target.Sub(rest).Angle()).Tinted(art.Ivory))
	c.Text(d.Caption, r, canvas.Heavy(canvas.Body).Centered())
}
