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

// The shares at which the knees give way, the figure lands on its seat, and it lies flat.
const buckles, plops, sprawls = 0.67, 0.7, 0.84

// The sizes of the figure and of the heart in a close-up.
const closeUpSize, lastHeartSize = 320, 220

// doomed reports whether the seat has made its last pass.
func (s *Seat) doomed() bool { return s.Lives > 0 && s.Passes >= s.Lives }

func (s *Seat) inCloseUp() bool { return s.CloseUp > 0 && s.CloseUp < 1 }

// nearness is 0 while the seat is in its chair, and 1 while its close-up has the whole picture.
func (s *Seat) nearness() float64 {
	return tween.Out(tween.Span(s.CloseUp, 0, 0.12)) * (1 - tween.InOut(tween.Span(s.CloseUp, closeUpLeaves, 1)))
}

// drawCloseUp puts out the lights, and brings a seat from its chair onto the table, where its last heart breaks.
func (t *Table) drawCloseUp(c *canvas.Canvas, l *Layout, seat int) {
	s, p := &t.Seats[seat], &l.Places[seat]
	if s.Lives > 0 && s.Passes == s.Lives-1 && s.ToPlay {
		s.prepareCloseUp(c)
	}
	if !s.inCloseUp() {
		return
	}
	near, scene := s.nearness(), newDuelScene(c)
	scene.middle.Y -= 70
	floor := scene.middle.Shift(0, 236)
	t.drawSpot(scene, l, geom.Around(floor, 1000, 170), near)
	floor.Y += jolt(tween.Span(s.CloseUp, heartCracks, 0.42)) + jolt(tween.Span(s.CloseUp, plops, 0.78))
	f, sunk := s.stricken(near)
	f.Grow = geom.Lerp(p.rolling/closeUpSize-1, 0.28, near)
	base := p.base.Toward(floor.Shift(-150, (sunk-0.26)*closeUpSize), near).Shift(0, -90*tween.Arc(near))
	c.Glow(geom.Around(geom.Pt(base.X+110*f.Lean, floor.Y+16), 420-150*f.Lean, 100), art.Black.Alpha(0.7*near))
	drawRipple(c, geom.Pt(base.X, floor.Y), geom.Pt(640, 150), tween.Span(s.CloseUp, plops, 0.8))
	f.Draw(c, geom.R(base.X-closeUpSize/2, base.Y-closeUpSize, closeUpSize, closeUpSize))
	drawTears(c, base.Shift(-30, -0.8*closeUpSize), tween.Span(s.CloseUp, buckles, 0.8))
	drawDaze(c, floor.Shift(-370, -290), tween.Span(s.CloseUp, 0.8, 0.9))
	heart := p.chips.Center().Toward(floor.Shift(230, -270), near)
	drawLastHeart(c, geom.Around(heart, lastHeartSize, lastHeartSize), s.CloseUp, near)
	if slammed := tween.Span(s.CloseUp, LastPassEnds, stamped); slammed > 0 && near == 1 {
		word := floor.Shift(260, -400)
		c.Pop(word, 0.05+0.45*(1-slammed*slammed))
		drawOut(c, word)
		c.Pop(word, 0)
	}
}

// drawSpot fades to the table in the dark, with the others looking on, and one cold light, which falls on a pool.
func (t *Table) drawSpot(s duelScene, l *Layout, pool geom.Rect, faded float64) {
	s.Opacity = faded
	s.Shade(s.Bounds.Inset(-12), 12, gloom, art.Plum)
	s.Glow(geom.Around(pool.Center().Shift(0, -320), 1300, 800), art.Blue.Alpha(0.5))
	for i := range t.Seats {
		seat, p := &t.Seats[i], &l.Places[i]
		if p.gallery {
			continue
		}
		foot := s.rim(p.base.X - s.middle.X)
		square := p.square(p.size).Shift(0, foot.Y+8-p.base.Y)
		render.ChairBack(s.Canvas, square, art.White.Mix(gloom, 0.6))
		if !seat.inCloseUp() {
			mood := [...]art.Mood{art.Hopeful, art.Wincing, art.Sweating}[i%3]
			render.Figure{Who: seat.Who, Bot: seat.Bot, Mood: mood, Feet: true, Dim: 0.5, Look: glance(pool.Center().Sub(foot))}.Draw(s.Canvas, square)
		}
	}
	s.drawEdge(s.Bounds.H)
	s.Fill(s.Bounds.Inset(-12), 12, gloom.Alpha(0.35))
	render.Beam(s.Canvas, geom.Pt(pool.Center().X, 0), pool, art.Azure.Alpha(0.3))
	s.Light(art.LitFelt(), pool, art.Sky)
	s.Opacity = 1
	if faded == 1 {
		s.Flatten()
	}
}

// stricken is the figure in a close-up, and the share of its size by which it has sunk. It reaches for its heart and
// starts as that cracks. Its knees knock and give way, it sits bawling with its legs out, and it keels over.
func (s *Seat) stricken(near float64) (f render.Figure, sunk float64) {
	const splayed = 0.15 // A hop of this much kicks the legs right out.
	f = render.Figure{Who: s.Who, Bot: s.Bot, Feet: true, Mood: art.Sweating, Look: geom.Pt(1, 0)}
	switch done := s.CloseUp; {
	case done < heartCracks:
		f.Reach = tween.Span(done, 0.1, 0.24)
		f.Lean = 0.24*f.Reach - 0.3*(1-near)
	case done < LastPassEnds:
		shock := tween.Arc(tween.Span(done, heartCracks, LastPassEnds))
		f.Mood, f.Lean, f.Tilt, f.Hop, f.Squash = art.Shocked, -0.3*shock, 0.2*shock, 0.22*shock, -0.14*shock
	case done < buckles:
		weak := tween.Out(tween.Span(done, LastPassEnds, buckles))
		f.Lean = 0.16 * math.Sin(5*math.Pi*weak)
		f.Tilt, f.Squash, f.Nod, f.Hop = -2*f.Lean, 0.24*weak, 0.05*weak, 0.3*splayed*weak
		sunk = f.Hop + 0.08*weak
	default:
		sat, flat := tween.Span(done, buckles, plops), near*tween.Out(tween.Span(done, 0.79, sprawls))
		f.Mood, f.Look, f.Hop, f.Reach = art.Crying, geom.Pt(0, -0.6), splayed, flat
		f.Squash = 0.1 + 0.2*tween.Arc(tween.Span(done, buckles, 0.77)) - 0.1*flat
		f.Lean, f.Tilt = -0.14*sat-1.1*flat, 0.12*math.Sin(60*done)*(1-flat)+0.4*flat
		sunk = splayed + 0.08 + 0.04*sat - 0.12*flat
	}
	return f, sunk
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
	c.Wordmark([]string{c.Say("Out")}, geom.Around(at, 480, 200), 1.4*canvas.Giant, art.Berry)
}

// jolt is how far a blow has shaken the picture down, some share of the way through.
func jolt(done float64) float64 { return 22 * (1 - done) * math.Sin(4*math.Pi*done) }

func (s *Seat) prepareCloseUp(c *canvas.Canvas) {
	for _, mood := range []art.Mood{art.Sweating, art.Shocked, art.Crying} {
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
