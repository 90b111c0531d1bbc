package lottogame

import (
	"math"
	"slices"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render/lottocard"
)

// moment is the animation of an event. Several may run at once, as pieces do not wait.
type moment struct {
	lotto.Event
	mine         bool
	age, seconds float64
}

func (m moment) done() float64 { return tween.Span(m.age, 0, m.seconds) }

// show starts an event's animation and sound, and says it.
func (t *table) show(s *stage.Stage, e lotto.Event, mine bool) {
	if sound := soundFor(e.Kind, mine); sound != "" {
		s.Play(sound)
	}
	if e.Kind == lotto.Called { // The piece rolls in by itself.
		t.caption.nextPiece()
		return
	}
	t.caption.say(s.Language, e, t.nameOf(e.Seat), mine)
	t.hall.hear(e)
	if s.Settings.ReducedMotion { // The sentence and the sound say it all.
		return
	}
	seconds := 0.9
	if e.Kind == lotto.Took {
		seconds = 0.65
	}
	t.moments = append(t.moments, moment{Event: e, mine: mine, seconds: seconds})
}

func (t *table) nameOf(seat rules.Seat) string {
	if seat < 1 || int(seat) > len(t.view.Seats) {
		return ""
	}
	return t.view.Seats[seat.Index()].Name
}

// soundFor is an event's sound, if it has one. Of a rival's claims, only one that wins the piece is heard.
func soundFor(kind rules.EventKind, mine bool) cue.Cue {
	switch {
	case mine, kind == lotto.Called:
		return map[rules.EventKind]cue.Cue{
			lotto.Called: cue.Call, lotto.Took: cue.Take, lotto.Lined: cue.Line, lotto.Beaten: cue.Beaten,
			lotto.Erred: cue.Wrong, lotto.Needless: cue.Tick,
		}[kind]
	case kind == lotto.Took:
		return cue.Chip
	default:
		return ""
	}
}

func (t *table) pass(s *stage.Stage, table *protocol.Table) {
	seconds := s.Seconds
	t.age += seconds
	t.caption.pass(seconds)
	t.hall.pass(seconds)
	if table.Phase == protocol.Playing && !table.Paused {
		s.Stir()
		s.Sound.Music(cue.Calm)
	}
	if table.Phase == protocol.Finished && t.over < lastLanding {
		t.over += seconds
		if t.over >= lastLanding && t.view.Winner != rules.Nobody {
			s.Play(cue.Victory)
		}
	}
	for i := range t.moments {
		t.moments[i].age += seconds
	}
	t.moments = slices.DeleteFunc(t.moments, func(m moment) bool { return m.age >= m.seconds })
}

// flying reports whether a piece is on its way to the player's card.
func (t *table) flying(number int) bool {
	return slices.ContainsFunc(t.moments, func(m moment) bool {
		return m.mine && m.Kind == lotto.Took && m.Piece() == number
	})
}

// shaken is how far the piece is off centre, as it shakes after a wrong claim.
func (t *table) shaken() float64 {
	for _, m := range t.moments {
		if m.mine && m.Kind == lotto.Erred {
			return 16 * math.Sin(5*math.Pi*m.done()) * (1 - m.done())
		}
	}
	return 0
}

func (t *table) drawMoments(s *stage.Stage, c *client.Session, home, card geom.Rect) {
	for _, m := range t.moments {
		switch {
		case m.Kind == lotto.Took && !m.mine:
			figure := t.layout.Figure(m.Seat.Index())
			m.drawFlight(s, home, geom.Around(figure.At(0.5, 0.85), figure.W/3, figure.W/3))
		case !m.mine || c.Grid == nil:
		case m.Kind == lotto.Took:
			m.drawWin(s, home, lottocard.Box(card, c.Grid, m.Piece()))
		case m.Kind == lotto.Lined:
			lottocard.Gleam(s.Canvas, card, m.Line()-1, m.done())
		case m.Kind == lotto.Beaten:
			m.drawTooSlow(s, home)
		case m.Kind == lotto.Erred:
			m.drawCross(s, home)
			if m.LostPiece() != 0 {
				m.drawLoss(s, lottocard.Box(card, c.Grid, m.LostPiece()))
			}
		}
	}
}

func (m moment) opacity() float64 { return 1 - tween.Span(m.done(), 0.7, 1) }

// landing is the share of a won piece's moment at which it has arrived.
const landing = 0.7

// drawWin flies a piece to its box, and stamps that.
func (m moment) drawWin(s *stage.Stage, home, box geom.Rect) {
	if m.done() < landing {
		m.drawFlight(s, home, box)
		return
	}
	lottocard.Stamp(s.Canvas, s.Theme, box, m.Piece(), geom.Lerp(1.7, 1, tween.Out(tween.Span(m.done(), landing, 1))))
}

func (m moment) drawFlight(s *stage.Stage, home, to geom.Rect) {
	done := tween.Span(m.done(), 0, landing)
	at := home.Center().Toward(to.Center(), tween.InOut(done)).Shift(0, -40*tween.Arc(done))
	scale := geom.Lerp(1, to.W/home.W, tween.Out(done))
	lottocard.Piece(s.Canvas, s.Theme, m.Piece(), home, at, canvas.Posed(scale, 0))
}

func (m moment) drawTooSlow(s *stage.Stage, home geom.Rect) {
	s.Opacity = m.opacity()
	banner := geom.Around(home.Center().Shift(0, -24*tween.Out(m.done())), home.W+70, 56)
	s.Fill(banner, 26, art.Purple)
	s.Text(s.Say("Too slow!"), banner, canvas.Heavy(canvas.Heading).Centered())
	s.Opacity = 1
}

func (m moment) drawCross(s *stage.Stage, home geom.Rect) {
	scale := tween.Overshoot(tween.Span(m.done(), 0, 0.3))
	s.Moving(art.SignCross.Sprite(), home, canvas.Posed(scale, 0).Tinted(art.Red.Alpha(m.opacity())))
}

// drawLoss drops the forfeited piece off the card.
func (m moment) drawLoss(s *stage.Stage, box geom.Rect) {
	done := m.done()
	at := box.Center().Shift(50*done, -70*tween.Arc(done)+90*done*done)
	pose := canvas.Posed(1+0.4*done, 3*done).Tinted(art.White.Alpha(m.opacity()))
	lottocard.Piece(s.Canvas, s.Theme, m.LostPiece(), box, at, pose)
}
