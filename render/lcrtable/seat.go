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
	// Topple and Leap run from 0 to 1.
	Topple, Leap float64
	// Mood is the face that the moment calls for. When it is idle, the seat's fortunes choose one.
	Mood art.Mood
	// Call is a word or two shown over the figure.
	Call string
	// Offered marks a rival that a wild could take a chip from, and Picked the one being pointed at.
	Offered, Picked bool

	actor render.Actor
	// risen runs from 0 to 1 as the figure grows for its turn.
	risen float64
}

func (s *Seat) rolls() bool { return s.ToPlay && s.Out == 0 }

func (s *Seat) mood() art.Mood {
	switch {
	case s.Picked:
		return art.Wincing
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
	if !s.rolls() {
		seconds = -seconds
	}
	s.risen = geom.Clamp(s.risen+seconds/rising, 0, 1)
}

// figure is the character's pose.
func (s *Seat) figure(p *Place) render.Figure {
	f := render.Figure{
		Who: s.Who, Bot: s.Bot, Mood: s.mood(), Feet: true, Resting: true, Halo: s.rolls(), Side: p.hand(),
		Tucked: p.width < 0.92*p.rolling && s.rolls(),
	}
	f.Lean = 0.16 * math.Sin(6*math.Pi*s.Passing) * tween.Arc(s.Passing)

	air := tween.Span(s.Leap, 0.15, 0.75)
	f.Hop = 0.16 * tween.Arc(air)
	f.Squash = 0.14*tween.Arc(tween.Span(s.Leap, 0, 0.15)) - 0.08*tween.Arc(air) +
		0.12*tween.Arc(tween.Span(s.Leap, 0.75, 1))

	// It slumps in its chair, and comes up again with a flag.
	down := tween.Out(tween.Span(s.Topple, 0, 0.4)) - tween.Overshoot(tween.Span(s.Topple, 0.7, 1))
	f.Squash += 0.3 * down
	f.Lean += 0.3 * down * p.inward
	if s.Out > 0.85 {
		f.Holds, f.Raise, f.Dim = art.HoldsFlag, 0.3, 0.15
		if f.Mood == art.Delighted {
			f.Raise = 1
		}
	}
	return f
}

// drawSeat draws a figure in its chair, behind the rim or the chair's back, with its tray.
func (s *Seat) drawSeat(c *canvas.Canvas, l *Layout, p *Place, f render.Figure) {
	square := p.square(p.size)
	if s.risen > 0 {
		square = p.square(p.rolling)
		f.Grow = geom.Lerp(p.size/p.rolling-1, 0, tween.Overshoot(s.risen))
		c.Glow(square.Inset(-0.36*square.W), art.Lamp.Alpha(0.6*s.risen))
	}
	if p.far {
		render.ChairBack(c, p.square(p.size), art.White)
		f.DrawBody(c, square)
		c.Rim(l.Table, geom.R(p.base.X-0.46*p.size, p.base.Y-0.3*p.size, 0.92*p.size, 0.3*p.size+0.3*p.rolling))
	} else {
		f.DrawBody(c, square)
		render.ChairBehind(c, p.square(math.Round(min(p.width/1.1, p.tray.W/0.86))), art.White)
	}
	s.drawTray(c, p.tray)
	f.DrawPaws(c, square)
}

// drawSigns draws what hangs on the tray: the evening's wins, a wild's offer, a call, and the turn's gain or loss.
func (s *Seat) drawSigns(c *canvas.Canvas, l *Layout, p *Place) {
	const height = 30
	render.Wins(c, p.tray.At(0, 0).Shift(16, -24), 44, s.Wins)
	corner := geom.R(p.tray.Right()-46, p.tray.Y-height+2, 46, height)
	if s.Offered {
		c.Sprite(art.FlatDie('W'), corner.Middle(36, 36).Shift(4, -3), art.White)
	} else {
		s.drawChange(c, corner)
	}
	if s.Call != "" {
		render.Bubble(c, p.square(p.size), l.Area.Pad(0, 30), s.Call, art.Gold, 0)
	}
}

// drawArrow points from a chair to the next, whom a face gives chips to.
func (l *Layout) drawArrow(c *canvas.Canvas, from, to *Place, face byte) {
	const largest, smallest = 88, 54
	at, size := from.tray.Center().Toward(to.tray.Center(), 0.5), float64(largest)
	angle := to.tray.Center().Sub(from.tray.Center()).Angle()
	far, near := from, to
	if !far.far {
		far, near = to, from
	}
	switch gap := math.Abs(from.base.X-to.base.X) - from.tray.W; {
	case from.far != to.far: // Round the end of the table.
		room := near.base.Y - 0.8*near.rolling - far.tray.Bottom()
		at, size = geom.Pt(far.base.X, far.tray.Bottom()+geom.Clamp(room/2, 26, 80)), geom.Clamp(room, smallest, largest)
		angle = near.base.Sub(at).Angle()
		if to.far {
			angle += math.Pi
		}
	case gap > 4*largest && from.far: // Over the rim, and clear of the pot.
		at.Y = min(from.base.Y, to.base.Y) - largest/2
	case gap+16 >= smallest:
		size = min(largest, gap+16)
	case from.far: // A crowd leaves no room between the trays, and the pot is under them.
		size = smallest
		at.Y = (from.base.Y+to.base.Y)/2 - to.size
	default:
		size = smallest
		at.Y = min(at.Y+from.tray.H/2+10, l.Area.Bottom()-12)
	}
	size = 2 * math.Round(size/2)
	c.Moving(art.Arrow(face), geom.Around(at, size, size), canvas.Posed(1, angle))
	c.Sprite(art.Numeral(face), geom.Around(at.Sub(geom.Polar(0.04*size, angle)), 0.5*size, 0.5*size), art.White)
}
