package lcrtable

import (
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Seat is one player at the table.
type Seat struct {
	Name string
	Who  cast.Character
	Bot  bool
	// Wins are the evening's.
	Wins int
	Pile
	ToPlay bool
	// Left and Right mark the neighbours of the seat to play.
	Left, Right bool
	// Lives is how many passes put the seat out, if any do, and Passes how many it has made.
	Lives, Passes int
	// Passing runs from 0 to 1 during a pass, and Out as the seat goes out.
	Passing, Out float64
	// CloseUp, Topple, Leap and Startle run from 0 to 1.
	CloseUp, Topple, Leap, Startle float64
	// Gasps is set while a neighbour is knocked out.
	Gasps bool
	// Mood is the face that the moment calls for. When it is idle, the seat's fortunes choose one.
	Mood art.Mood
	// Call is a word or two shown over the figure.
	Call string
	// Offered marks a rival that a wild could take a chip from, and Picked the one being pointed at.
	Offered, Picked bool

	actor render.Actor
	// pose is what the actor does in this frame, in a square.
	pose   render.Figure
	square geom.Rect
	// risen runs from 0 to 1 as the figure grows for its turn.
	risen float64
	// jolted is how high the dice have made its chips jump, from 0 to 1.
	jolted float64
}

func (s *Seat) rolls() bool { return s.ToPlay && s.Out == 0 }

// lit reports whether the seat has the spotlight: on its turn, and while it is knocked out.
func (s *Seat) lit() bool { return s.ToPlay && s.Out < 1 }

func (s *Seat) mood() art.Mood {
	switch {
	case s.Picked:
		return art.Wincing
	case s.Gasps:
		return art.Hopeful
	case s.Mood != art.Idle || s.Out > 0:
		return s.Mood
	case s.Chips == 0 && s.Lives > 0 || s.Offered:
		return art.Sweating
	default:
		return art.Idle
	}
}

// rise grows the figure on its turn, and shrinks it after.
func (s *Seat) rise(seconds float64) {
	const rising = 0.22
	if !s.lit() { // The last roller is down before the next is up, so that there are never two.
		seconds *= -3
	}
	s.risen = geom.Clamp(s.risen+seconds/rising, 0, 1)
}

// figure is the character's pose.
func (s *Seat) figure(l *Layout, p *Place) render.Figure {
	f := render.Figure{
		Who: s.Who, Bot: s.Bot, Mood: s.mood(), Feet: true, Resting: !s.Gasps, Halo: s.rolls() && !s.doomed(), Side: p.inward,
		Tucked: s.rolls() && l.pitch < p.rolling,
	}
	f.Lean = 0.16 * math.Sin(6*math.Pi*s.Passing) * tween.Arc(s.Passing)

	air := tween.Span(s.Leap, 0.15, 0.75)
	f.Hop = 0.24*tween.Arc(air) + 0.09*tween.Arc(s.Startle)
	f.Squash = 0.2*tween.Arc(tween.Span(s.Leap, 0, 0.15)) - 0.12*tween.Arc(air) +
		0.18*tween.Arc(tween.Span(s.Leap, 0.75, 1)) - 0.12*tween.Arc(s.Startle)

	// It slumps in its chair, and comes up again with a flag.
	down := tween.Out(tween.Span(s.Topple, 0, 0.4)) - tween.Overshoot(tween.Span(s.Topple, 0.7, 1))
	f.Squash += 0.3 * down
	f.Lean += 0.3 * down * p.inward
	if s.Out > 0.85 {
		f.Holds, f.Raise, f.Dim = art.HoldsFlag, 0.3, 0.4
		if f.Mood == art.Delighted {
			f.Raise = 1
		}
	}
	return f
}

// act lets some seconds pass, and moves the seat's figure towards a pose.
func (s *Seat) act(l *Layout, p *Place, wanted render.Figure, seconds float64) {
	s.rise(seconds)
	s.pass(seconds)
	s.pose, s.square = s.actor.Act(wanted, seconds), p.square(p.size)
	if s.risen > 0 {
		s.square = p.square(p.rolling)
		s.square.X += s.risen * p.inward * max(0, math.Abs(p.base.X-l.Area.Center().X)+0.4*p.rolling-l.Area.W/2) // Clear of the window's edge.
		if l.crowded && !p.gallery {                                                                             // Clear of the gallery.
			s.square.Y += 10 * s.risen
		}
		s.pose.Grow = geom.Lerp(p.size/p.rolling-1, 0, tween.Overshoot(s.risen))
	}
	if s.inCloseUp() { // Nobody is in two places at once.
		s.pose.Grow = -1
	}
}

// drawSitter draws the figure in its chair, behind the rim or the ledge.
func (s *Seat) drawSitter(c *canvas.Canvas, l *Layout, p *Place) {
	if p.gallery {
		render.ChairBack(c, p.square(p.size), art.White)
		s.pose.DrawBody(c, s.square)
		return
	}
	render.Chair(c, p.square(p.size), art.White)
	s.pose.DrawBody(c, s.square)
	reach := max(0.5*p.size, 0.46*p.rolling)
	top := l.rim(max(0, math.Abs(p.base.X-l.Table.Center().X)-reach)) - 2
	c.Rim(l.Table, geom.R(p.base.X-reach, top, 2*reach, p.base.Y+0.46*p.size-top))
}

func (s *Seat) drawPaws(c *canvas.Canvas, _ *Layout, _ *Place) { s.pose.DrawPaws(c, s.square) }

// light is the colour of the lamp on a seat. A knock-out has only a cold one.
func (s *Seat) light() art.Color {
	if s.doomed() {
		return art.Azure
	}
	return art.Lamp
}

// drawBeam draws the lamp's light behind a lit seat.
func (s *Seat) drawBeam(c *canvas.Canvas, _ *Layout, p *Place) {
	if s.lit() {
		c.Glow(geom.Around(p.square(p.rolling).At(0.5, 0.42), 2.1*p.rolling, 1.3*p.rolling), s.light().Mix(art.GoldDark, 0.3).Alpha(0.7))
		lamp := geom.Pt(geom.Clamp(p.base.X, c.Bounds.At(0.33, 0).X, c.Bounds.At(0.67, 0).X), art.LampFoot+4)
		render.Beam(c, lamp, geom.Around(p.base.Shift(0, 10), 0.84*p.rolling, 0), s.light().Alpha(0.3))
	}
}

// drawPool draws the lamp's light on the felt before a lit seat.
func (s *Seat) drawPool(c *canvas.Canvas, _ *Layout, p *Place) {
	if s.lit() {
		c.Glow(geom.Around(p.chips.At(0.5, 0.2), 1.8*p.rolling, 0.85*p.rolling), s.light().Alpha(0.62))
	}
}

// drawSigns draws what goes with a seat: the evening's wins, a call, a wild's offer at its shoulder,
// or the turn's gain or loss by its chips.
func (s *Seat) drawSigns(c *canvas.Canvas, l *Layout, p *Place) {
	render.Wins(c, p.card.At(0, 0).Shift(16, -24), 44, s.Wins)
	size := math.Round(geom.Clamp(0.42*p.size, 46, 62))
	shoulder := geom.Around(p.base.Shift(min(0.3*p.size+size/2, l.pitch/2-0.3*size), -size/2), size, size)
	switch {
	case s.Offered:
		c.Sprite(art.FlatDie('W'), shoulder.Inset(4), art.White)
	case s.Change != 0:
		letters := min(48, math.Round(0.3*l.pitch))
		at := p.chips.At(1, 0.45).Shift(8, 0)
		if l.pitch < roomy || s.Chips > 8 || at.X+letters > l.Area.Right() { // There is no room beside them.
			at = p.chips.At(0.5, 1).Shift(0, 0.55*letters)
		}
		s.drawChange(c, at, letters)
	}
	if s.Call != "" {
		render.Bubble(c, p.square(p.size), l.Area.Pad(0, 30), s.Call, art.Gold, 0)
	}
}
