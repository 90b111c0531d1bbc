package flyingboard

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// The sizes of a face on the strip, and the least and the most width of its pin.
const face, narrowestPin, widestPin = 58, 80, 150

func nameStyle(c *canvas.Canvas) canvas.Type {
	return canvas.Heavy(canvas.Small / c.TextScale()).Outlined().Centered()
}

// onStrip is where a place on the route is on the strip.
func (l *Layout) onStrip(place float64) geom.Point {
	return geom.Pt(geom.Lerp(l.strip.X+50, l.strip.Right()-96, (place-1)/(squares-1)), l.strip.Y+44)
}

// Pin is where a plane's face was last drawn on the strip.
func (b *Board) Pin(plane int) geom.Rect { return b.Planes[plane].face() }

func (p *Plane) face() geom.Rect { return geom.Around(p.pin.Shift(0, -34), face, face) }

// placePins puts each face at its place on the strip, or as near to that as the others let it be.
func (b *Board) placePins(l *Layout, width float64) {
	order := make([]*Plane, len(b.Planes))
	for i := range b.Planes {
		order[len(order)-1-i] = &b.Planes[i] // On one square, the first to roll leads.
	}
	slices.SortStableFunc(order, func(p, q *Plane) int { return cmp.Compare(p.place(), q.place()) })
	// Pushing only to the right, and only to the left, gives the two extremes.
	edge := math.Inf(-1)
	for _, p := range order {
		p.pin = l.onStrip(p.place())
		edge = max(edge+width, p.pin.X)
		p.pin.X = edge
	}
	edge = math.Inf(1)
	for i, p := range slices.Backward(order) {
		edge = min(edge-width, l.onStrip(p.place()).X)
		first, last := l.strip.X+width*(float64(i)+0.5), l.strip.Right()-width*(float64(len(order)-i)-0.5)
		p.pin.X = geom.Clamp((p.pin.X+edge)/2, first, last)
	}
}

// drawStrip draws the whole race: the lands from the start to the castle, and each pilot on the way.
func (b *Board) drawStrip(c *canvas.Canvas, l *Layout) {
	const height = 76
	start, goal := l.onStrip(1), l.onStrip(squares)
	c.Sprite(art.RouteMap(), geom.R(start.X-40, start.Y-art.RouteMapGround*height, goal.X-start.X+66, height), art.White)
	c.Sprite(art.Castle(), geom.Around(goal.Shift(46, -10), 96, 96), art.White)
	width := float64(narrowestPin)
	for _, p := range b.Planes {
		width = geom.Clamp(c.Width(p.Pilot().Name, nameStyle(c))+10, width, widestPin)
	}
	b.placePins(l, width)
	for _, preview := range b.Previews {
		b.Planes[preview.Plane].drawPreview(c, l.onStrip(float64(preview.To)))
	}
	for i := range b.Planes {
		b.Planes[i].drawPin(c, width)
	}
}

// drawPin draws the pilot's face, square and name. That of the one to play shines.
func (p *Plane) drawPin(c *canvas.Canvas, width float64) {
	color, style := art.CharacterColor(p.Who), nameStyle(c)
	head, tag, disc := p.face(), geom.Around(p.pin, 54, 30), art.Ivory
	if p.ToPlay {
		style, disc = style.In(art.Gold), art.Gold
		c.Glow(head.Union(tag).Inset(-34), art.Gold)
	}
	c.Fill(head.Inset(-2), face, art.Ink)
	c.Shade(head.Inset(1), face, disc, disc.Mix(color, 0.4))
	c.Sprite(art.Head(p.Pilot().Who), head.Shift(0, -3), art.White)
	c.Pill(tag, color.Mix(art.White, 0.4), 0)
	c.Text(strconv.Itoa(int(math.Round(p.place()))), tag, canvas.Heavy(24/c.TextScale()).In(art.Ink).Centered())
	name := geom.Around(p.pin.Shift(0, 31), width-8, 28)
	c.Text(render.Shortened(c, p.Pilot().Name, name, style), name, style)
	render.Wins(c, head.At(0, 0).Shift(2, -6), 36, p.Wins)
	if p.Clouded > 0 {
		c.Sprite(art.Storm(), geom.Around(head.At(0, 0.7), 38, 38), art.White)
	}
}

// drawPreview draws a dotted hop from the pin to where a choice would take it. A hop back is lower, so that the two of a swap stay apart.
func (p *Plane) drawPreview(c *canvas.Canvas, to geom.Point) {
	const apart, dot = 18, 10
	from, height := p.face().At(0.5, 0), 52.0
	if to.X < from.X {
		height = 30
	}
	dots := math.Ceil((to.Sub(from).Len() + height) / apart)
	for i := 1.0; i <= dots; i++ {
		at := from.Toward(to, i/dots).Shift(0, -height*tween.Arc(i/dots))
		c.Fill(geom.Around(at, dot, dot), dot, art.CharacterColor(p.Who))
	}
	c.Pill(geom.Around(to, 24, 24), art.CharacterColor(p.Who), 0)
}
