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

// nearness is 0 while the seat is in its chair, and 1 while its close-up has the whole picture.
func (s *Seat) nearness() float64 {
	return tween.Out(tween.Span(s.CloseUp, 0, 0.12)) * (1 - tween.InOut(tween.Span(s.CloseUp, closeUpLeaves, 1)))
}

// drawCloseUp puts out the lights, and brings the seat from its chair into a cold spot, where its last heart breaks.
func (s *Seat) drawCloseUp(c *canvas.Canvas, l *Layout, p *Place) {
	if s.Lives > 0 && s.Passes == s.Lives-1 && s.ToPlay {
		s.prepareCloseUp(c)
	}
	if !s.inCloseUp() {
		return
	}
	near, floor := s.nearness(), geom.Pt(c.Bounds.Center().X, l.bowl.Center().Y-20)
	drawSpot(c, geom.Around(floor, 1000, 170), near)
	floor.Y += jolt(tween.Span(s.CloseUp, heartCracks, 0.42)) + jolt(tween.Span(s.CloseUp, stamped, 0.76))
	base := p.base.Toward(floor.Shift(-170, -0.28*closeUpSize), near).Shift(0, -90*tween.Arc(near))
	base.X += 110 * tween.Span(s.CloseUp, LastPassEnds, 0.72) * near
	f := s.stricken(near)
	f.Grow = geom.Lerp(p.rolling/closeUpSize-1, 0.28, near)
	c.Glow(geom.Around(geom.Pt(base.X+110*f.Lean, floor.Y+16), 420-150*f.Lean, 100), art.Black.Alpha(0.7*near))
	f.Draw(c, geom.R(base.X-closeUpSize/2, base.Y-closeUpSize, closeUpSize, closeUpSize))
	drawTears(c, base.Shift(-40, -0.68*closeUpSize), tween.Span(s.CloseUp, 0.36, stamped))
	drawDaze(c, base.Shift(-230, -215), tween.Span(s.CloseUp, 0.72, closeUpLeaves))
	heart := p.chips.Center().Toward(floor.Shift(230, -270), near)
	drawLastHeart(c, geom.Around(heart, lastHeartSize, lastHeartSize), s.CloseUp, near)
	if slammed := tween.Span(s.CloseUp, LastPassEnds, stamped); slammed > 0 && near == 1 {
		word := floor.Shift(190, -350)
		drawStars(c, word, 340, tween.Span(s.CloseUp, stamped, 0.8))
		c.Pop(word, 0.25+0.7*(1-slammed*slammed))
		drawOut(c, word)
		c.Pop(word, 0)
	}
}

// drawSpot fades to a dark room with one cold light, which falls on a pool.
func drawSpot(c *canvas.Canvas, pool geom.Rect, faded float64) {
	c.Opacity = faded
	c.Shade(c.Bounds.Inset(-12), 12, gloom, art.Well)
	c.Glow(geom.Around(pool.Center().Shift(0, -220), 1300, 900), art.Blue.Alpha(0.6))
	render.Beam(c, geom.Pt(pool.Center().X, 0), pool, art.Azure.Alpha(0.4))
	c.Light(art.LitFelt(), pool, art.Sky)
	c.Opacity = 1
	if faded == 1 {
		c.Flatten()
	}
}

// stricken is the figure in a close-up. It reaches for its heart, starts as that cracks, and is felled by the word.
func (s *Seat) stricken(near float64) render.Figure {
	f := render.Figure{Who: s.Who, Bot: s.Bot, Feet: true, Mood: art.Sweating, Look: geom.Pt(1, 0)}
	shock := tween.Span(s.CloseUp, heartCracks, LastPassEnds)
	if shock == 0 {
		f.Reach = tween.Span(s.CloseUp, 0.1, 0.24)
		f.Lean = 0.24*f.Reach - 0.3*(1-near)
		return f
	}
	felled := 1 - tween.Bounce(tween.Span(s.CloseUp, LastPassEnds+0.03, closeUpLeaves))
	f.Mood, f.Look = art.Wincing, geom.Pt(-0.6, 0.6)
	f.Lean, f.Tilt = -0.3*tween.Arc(shock)-1.45*felled*near, 0.2*tween.Arc(shock)
	f.Hop, f.Squash = 0.26*tween.Arc(shock), -0.16*tween.Arc(shock)
	return f
}

// drawDaze has stars circle over a head.
func drawDaze(c *canvas.Canvas, over geom.Point, done float64) {
	const stars, size = 5, 42
	for i := 0.0; i < stars && done > 0 && done < 1; i++ {
		round := geom.Polar(1, 2*math.Pi*(i/stars+0.7*done))
		c.Moving(art.Twinkle(), geom.Around(over.Shift(130*round.X, 34*round.Y), size, size), canvas.Posed(1.2+0.4*round.Y, 4*done).Tinted(art.Gold))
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

// drawLastHeart has a heart swell with each beat, crack and fall apart, some share of the way through a close-up.
func drawLastHeart(c *canvas.Canvas, r geom.Rect, done, near float64) {
	if done < heartCracks {
		beat := math.Sin(5 * math.Pi * done / heartCracks)
		c.Moving(art.Heart(), r, canvas.Posed(near*(0.7+0.6*done/heartCracks+0.1*beat), 0.14*beat))
		return
	}
	parted, fallen := tween.Out(tween.Span(done, heartCracks, 0.42)), tween.Span(done, 0.38, LastPassEnds)
	c.Glow(r.Inset(-r.W*parted), art.Rose.Alpha(1-fallen))
	for _, side := range []float64{-1, 1} {
		pose := canvas.Posed(1.2-0.4*fallen, side*(0.22*parted+1.1*fallen)).Tinted(art.White.Mix(art.Well, 0.5*fallen).Alpha(2*near - 1))
		c.Moving(art.HalfHeart(int(side)), r.Shift(side*(4+40*parted+30*fallen), 240*fallen*fallen), pose)
	}
	drawStars(c, r.Center(), 1.3*r.W, tween.Span(done, heartCracks, LastPassEnds))
}
