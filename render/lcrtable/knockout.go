package lcrtable

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// The shares of a knock-out's close-up at which the heart cracks, the last pass ends, the word is down, and the picture leaves.
const (
	heartCracks   = 0.3
	LastPassEnds  = 0.55
	stamped       = 0.62
	closeUpLeaves = 0.88
)

// The sizes of the figure and of the heart in a close-up.
const closeUpSize, lastHeartSize = 320, 220

// doomed reports whether the seat has made its last pass.
func (s *Seat) doomed() bool { return s.Lives > 0 && s.Passes >= s.Lives }

func (s *Seat) inCloseUp() bool { return s.CloseUp > 0 && s.CloseUp < 1 }

// drawCloseUp sweeps a band across the table, on which the seat's last heart trembles and breaks before its eyes.
func (s *Seat) drawCloseUp(c *canvas.Canvas, l *Layout) {
	if s.Lives > 0 && s.Passes == s.Lives-1 && s.ToPlay {
		s.prepareCloseUp(c)
	}
	if !s.inCloseUp() {
		return
	}
	gone := tween.Span(s.CloseUp, closeUpLeaves, 1)
	away := 1.2 * c.Bounds.W * (tween.Out(tween.Span(s.CloseUp, 0, 0.14)) - 1 + gone*gone)
	middle := geom.Pt(c.Bounds.Center().X+away, l.Table.Center().Y+jolt(tween.Span(s.CloseUp, heartCracks, 0.42))+jolt(tween.Span(s.CloseUp, stamped, 0.76)))
	c.Fill(c.Bounds.Inset(-2), 0, art.Night.Alpha(0.65*(1-math.Abs(away)/c.Bounds.W)))
	drawBand(c, middle, art.CharacterColor(s.Who))
	shock := tween.Span(s.CloseUp, heartCracks, LastPassEnds)
	f := render.Figure{Who: s.Who, Bot: s.Bot, Feet: true, Mood: art.Sweating, Look: geom.Pt(1, 0), Lean: 0.1}
	if shock > 0 {
		slump := tween.Out(tween.Span(s.CloseUp, LastPassEnds, 0.75))
		f.Mood, f.Look, f.Lean, f.Tilt = art.Wincing, geom.Pt(-0.6, 0.6), -0.3*tween.Arc(shock)-0.08, -0.2*slump
		f.Hop, f.Squash = 0.16*tween.Arc(shock), 0.14*slump-0.16*tween.Arc(shock)
	}
	square := geom.Around(middle.Shift(-220, -60), closeUpSize, closeUpSize)
	f.Draw(c, square)
	drawTears(c, square.At(0.42, 0.56), tween.Span(s.CloseUp, 0.45, 1))
	drawLastHeart(c, geom.Around(middle.Shift(170, -14), lastHeartSize, lastHeartSize), s.CloseUp)
	if slammed := tween.Span(s.CloseUp, LastPassEnds, stamped); slammed > 0 {
		word := middle.Shift(190, -50)
		drawBurst(c, word, 300, tween.Span(s.CloseUp, stamped, 0.8))
		c.Pop(word, 0.9*(1-slammed*slammed))
		drawOut(c, word)
		c.Pop(word, 0)
	}
}

func drawOut(c *canvas.Canvas, at geom.Point) {
	c.Wordmark([]string{c.Say("Out")}, geom.Around(at, 480, 200), 1.8*canvas.Giant, art.GoldDark)
}

// jolt is how far a blow has shaken the picture down, some share of the way through.
func jolt(done float64) float64 { return 22 * (1 - done) * math.Sin(4*math.Pi*done) }

func (s *Seat) prepareCloseUp(c *canvas.Canvas) {
	for _, mood := range []art.Mood{art.Sweating, art.Wincing} {
		render.Figure{Who: s.Who, Bot: s.Bot, Feet: true, Mood: mood}.Prepare(c, geom.R(0, 0, closeUpSize, closeUpSize))
	}
}

// drawTears has two fountains spring from between the eyes.
func drawTears(c *canvas.Canvas, eyes geom.Point, done float64) {
	const drops, size = 12, 26
	for i := range drops {
		if flown := 2.6*done - float64(i/2)/4; flown > 0 && flown < 1 {
			at := eyes.Shift(float64(i%2*2-1)*(50+150*flown), 110*flown*flown-60*tween.Arc(flown))
			c.Sprite(art.Bead(), geom.Around(at, size, size), art.Sky)
		}
	}
}

// drawBand draws a slanting band as long as the window, with streaks that rush along it.
func drawBand(c *canvas.Canvas, middle geom.Point, color art.Color) {
	const half, slope, streaks = 135, -0.07, 7
	at := func(along, down float64) geom.Point { return middle.Shift(along, slope*along+down) }
	reach := c.Bounds.W/2 + half
	var knots []canvas.Knot
	for i, tint := range []art.Color{art.Night, art.Purple, art.Night} {
		along := reach * float64(i-1)
		knots = append(knots, render.Tint(at(along+half/2, -half), tint), render.Tint(at(along-half/2, half), tint))
	}
	render.Wash(c, knots...)
	for i := range streaks {
		along, down := reach*math.Sin(goldenAngle*float64(3*i+1)), half*1.7*(float64(i)/(streaks-1)-0.5)
		c.Line([]geom.Point{at(along-110, down), at(along+110, down)}, 6, color.Alpha(0.5))
	}
	for _, down := range []float64{-half, half} {
		edge := []geom.Point{at(-reach-down/2, down), at(reach-down/2, down)}
		c.Line(edge, 14, art.Ink)
		c.Line(edge, 7, art.Gold)
	}
}

// drawLastHeart has a heart beat, crack and fall apart, some share of the way through a close-up.
func drawLastHeart(c *canvas.Canvas, r geom.Rect, done float64) {
	if done < heartCracks {
		beat := math.Sin(6 * math.Pi * done / heartCracks)
		c.Moving(art.Heart(), r, canvas.Posed(1+0.06*beat, 0.07*beat))
		return
	}
	parted, fallen := tween.Out(tween.Span(done, heartCracks, 0.45)), tween.Span(done, 0.46, 0.66)
	render.Sunburst(c, r.Center(), 1.5*r.W*parted, 0.2, art.White.Alpha(1-fallen))
	for _, side := range []float64{-1, 1} {
		pose := canvas.Posed(1, side*(0.22*parted+0.9*fallen)).Tinted(art.White.Mix(art.Lilac.Mix(art.Well, 0.4), fallen))
		c.Moving(art.HalfHeart(int(side)), r.Shift(side*(4+30*parted+70*fallen), 130*fallen*fallen), pose)
	}
	drawBurst(c, r.Center(), r.W, tween.Span(done, heartCracks, LastPassEnds))
}
