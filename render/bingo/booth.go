package bingo

import (
	"math"
	"strconv"

	"lcr/internal/files/theme"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render/lottocard"
)

// Booth is the latest calls.
type Booth struct {
	// Piece is the latest, or zero before the first. Recent are those before it, newest first.
	Piece  int
	Recent []int
	// Arrived is how far the piece is on its way in, and Left is the share of its time that remains.
	Arrived, Left float64
	// Numbered puts its number on a ball that is a picture.
	Numbered bool
	// Notice, if there is one, lies over the ball's place.
	Notice string
}

// DrawBooth draws the curtain, the balls and the counter.
func (l *Layout) DrawBooth(c *canvas.Canvas, t *theme.Theme, b Booth) {
	c.Sprite(art.Curtain(), l.booth, art.White)
	frame := l.booth.Inset(-4)
	c.Outline(frame, 14, 9, art.Ink)
	c.Outline(frame.Inset(canvas.InkLine-1), 12, 4, art.GoldDark)
	drawPlank(c, l.Counter.Pad(-8, 0), 12)
	c.Glow(l.Ball.Inset(-0.3*l.Ball.W), art.Lamp.Alpha(0.4))
	c.Flatten()
	// Whole steps leave the screen unpainted for most of a call.
	lottocard.Ring(c, l.Ball, math.Ceil(b.Left*lottocard.RingArcs)/lottocard.RingArcs)
	for i, place := range l.recent {
		if i >= len(b.Recent) {
			c.Fill(place.Inset(0.1*place.W), place.W, art.Ink.Alpha(0.45))
		}
	}
	for i := min(len(b.Recent), len(l.recent)) - 1; i >= 0; i-- {
		l.drawRecent(c, t, b.Recent[i], i, tween.Out(b.Arrived))
	}
	if b.Piece != 0 {
		pose := canvas.Posed(1, 0)
		if b.Arrived < 1 {
			pose = canvas.Posed(tween.Overshoot(b.Arrived), -2.4*(1-tween.Out(b.Arrived)))
		}
		lottocard.Piece(c, t, b.Piece, l.Ball, l.Ball.Center(), pose)
	}
	if b.Numbered && b.Arrived >= 1 {
		l.drawNumbers(c, t, b)
	}
	l.drawNotice(c, b)
}

// drawNumbers pins its number to each ball that shows none.
func (l *Layout) drawNumbers(c *canvas.Canvas, t *theme.Theme, b Booth) {
	pin := func(number int, at geom.Point, size float64) {
		if number != 0 && !t.Printed(number) {
			tag := geom.Around(at, 1.4*size+12, 1.2*size+6)
			c.Pill(tag, art.Ivory, 0)
			c.Text(strconv.Itoa(number), tag, canvas.Heavy(size/c.TextScale()).In(art.Ink).Centered())
		}
	}
	pin(b.Piece, l.Ball.At(0.2, 0.12), math.Round(max(canvas.Body, 0.28*l.Ball.W)))
	for i, number := range b.Recent[:min(len(b.Recent), len(l.recent))] {
		pin(number, l.recent[i].At(0.8, 0.8), canvas.Small)
	}
}

// drawRecent draws an earlier ball some way along from its last place. It shrinks by its pose, and so is baked once.
func (l *Layout) drawRecent(c *canvas.Canvas, t *theme.Theme, number, index int, moved float64) {
	scale := func(index int) float64 { return 1 - 0.1*float64(index) }
	home := l.recent[index]
	from, fromScale := l.Ball.Center(), l.Ball.W/home.W/2
	if index > 0 {
		from, fromScale = l.recent[index-1].Center(), scale(index-1)
	}
	lottocard.Piece(c, t, number, home, from.Toward(home.Center(), moved), canvas.Posed(geom.Lerp(fromScale, scale(index), moved), 0))
}

func (l *Layout) drawNotice(c *canvas.Canvas, b Booth) {
	if b.Notice == "" {
		return
	}
	if b.Piece == 0 {
		c.Text(b.Notice, l.Ball.Pad(2, 12), canvas.Title(math.Round(max(canvas.Body, 0.19*l.Ball.W))))
		return
	}
	label := geom.Around(l.Ball.At(0.5, 0.96), 1.2*l.Ball.W, 44)
	c.Text(b.Notice, c.Pill(label, art.Sky, 0).Pad(6, 0), canvas.Heavy(canvas.Lead).In(art.Ink).Centered())
}

// drawPlank draws a wooden edge with the light on its top.
func drawPlank(c *canvas.Canvas, r geom.Rect, corner float64) {
	c.Fill(r, corner, art.Ink)
	r = r.Inset(canvas.InkLine)
	c.Shade(r, max(0, corner-canvas.InkLine), art.WoodLight.Mix(art.WoodDark, 0.25), art.WoodLight.Mix(art.WoodDark, 0.85))
	c.Shade(r.CutTop(7, 0), min(4, corner), art.WoodLight.Mix(art.Gold, 0.5), art.WoodLight)
}
