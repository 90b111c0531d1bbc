package lottogame

import (
	"math"
	"slices"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/client"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/tween"
	"lcr/internal/ui/canvas"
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
func (t *table) show(s *scene.Stage, e lotto.Event, mine bool) {
	if sound := soundFor(e.Kind, mine); sound != "" {
		s.Play(sound)
	}
	if e.Kind == lotto.Called { // The piece rolls in by itself.
		return
	}
	if e.Text != "" {
		t.said, t.saidFor, t.saidAt = e.Text, 0, t.view.Call
	}
	if s.Settings.ReducedMotion { // The sentence and the sound say it all.
		return
	}
	seconds := 0.9
	if e.Kind == lotto.Took {
		seconds = 0.45
	}
	t.moments = append(t.moments, moment{Event: e, mine: mine, seconds: seconds})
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

func (t *table) pass(s *scene.Stage, table *protocol.Table) {
	const reading = 1.2
	seconds := s.Seconds
	t.age += seconds
	t.saidFor += seconds
	if t.saidAt != t.view.Call && t.saidFor > reading { // It would seem to be about the new piece.
		t.said = "Is it on your grid?"
	}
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

func (t *table) drawMoments(s *scene.Stage, c *client.Session, home, card geom.Rect) {
	for _, m := range t.moments {
		switch {
		case m.Kind == lotto.Took:
			if to, shown := t.destination(m, c.Grid, card); shown {
				m.drawFlight(s, home, to)
			}
		case !m.mine || c.Grid == nil:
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

// destination is where a piece that was won flies: to the player's own card, or to a rival's head in the list.
func (t *table) destination(m moment, grid *rules.Grid, card geom.Rect) (to geom.Rect, shown bool) {
	if m.mine && grid != nil {
		return lottocard.Box(card, grid, m.Piece()), true
	}
	row, shown := t.players.Row(m.Seat.Index())
	return geom.R(row.X, row.Y, row.H, row.H), shown
}

func (m moment) opacity() float64 { return 1 - tween.Span(m.done(), 0.7, 1) }

func (m moment) drawFlight(s *scene.Stage, home, to geom.Rect) {
	done := m.done()
	at := home.Center().Toward(to.Center(), tween.InOut(done)).Shift(0, -40*tween.Arc(done))
	scale := geom.Lerp(1, to.W/home.W, tween.Out(done))
	lottocard.Piece(s.Canvas, s.Theme, m.Piece(), home, at, canvas.Posed(scale, 0))
}

func (m moment) drawTooSlow(s *scene.Stage, home geom.Rect) {
	s.Opacity = m.opacity()
	banner := geom.Around(home.Center().Shift(0, -24*tween.Out(m.done())), home.W+30, 52)
	s.Fill(banner, 26, art.Purple)
	s.Text("Too slow!", banner, canvas.Heavy(canvas.Heading).Centered())
	s.Opacity = 1
}

func (m moment) drawCross(s *scene.Stage, home geom.Rect) {
	scale := tween.Overshoot(tween.Span(m.done(), 0, 0.3))
	s.Moving(art.SignCross.Sprite(), home, canvas.Posed(scale, 0).Tinted(art.Red.Alpha(m.opacity())))
}

// drawLoss drops the forfeited piece off the card.
func (m moment) drawLoss(s *scene.Stage, box geom.Rect) {
	done := m.done()
	at := box.Center().Shift(50*done, -70*tween.Arc(done)+90*done*done)
	pose := canvas.Posed(1+0.4*done, 3*done).Tinted(art.White.Alpha(m.opacity()))
	lottocard.Piece(s.Canvas, s.Theme, m.LostPiece(), box, at, pose)
}
