package lottogame

import (
	"math"
	"slices"

	"lcr/game/online"
	"lcr/game/scene"
	"lcr/internal/art"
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
	rules.Event
	mine         bool
	age, seconds float64
}

func (m moment) done() float64 { return tween.Span(m.age, 0, m.seconds) }

// show starts an event's animation and sound, and says it.
func (t *table) show(s *scene.Stage, e rules.Event, mine bool) {
	var sound cue.Cue
	seconds := 0.9
	switch {
	case e.Kind == lotto.Called:
		s.Play(cue.Call)
		return
	case e.Kind == rules.Won:
		sound = cue.Victory
	case e.Kind == lotto.Took:
		sound, seconds = map[bool]cue.Cue{true: cue.Take, false: cue.Chip}[mine], 0.45
	case mine:
		sound = map[rules.EventKind]cue.Cue{lotto.Lined: cue.Line, lotto.Beaten: cue.Beaten, lotto.Erred: cue.Wrong, lotto.Needless: cue.Tick}[e.Kind]
	}
	if sound != "" {
		s.Play(sound)
	}
	if e.Text != "" {
		t.said, t.saidFor, t.saidAt = e.Text, 0, t.view.Call
	}
	if s.Settings.ReducedMotion { // The sentence and the sound say it all.
		return
	}
	t.moments = append(t.moments, moment{Event: e, mine: mine, seconds: seconds})
}

func (t *table) pass(seconds float64, table *protocol.Table) {
	const reading = 1.2
	t.age += seconds
	if t.saidFor += seconds; t.saidAt != t.view.Call && t.saidFor > reading { // It would seem to be about the new piece.
		t.said = "Is it on your grid?"
	}
	if table.Phase == protocol.Finished {
		t.over += seconds
	}
	for i := range t.moments {
		t.moments[i].age += seconds
	}
	t.moments = slices.DeleteFunc(t.moments, func(m moment) bool { return m.age >= m.seconds })
}

// flying reports whether a piece is on its way to the player's card.
func (t *table) flying(number int) bool {
	return slices.ContainsFunc(t.moments, func(m moment) bool { return m.mine && m.Kind == lotto.Took && m.Number == number })
}

// shaken is how far the piece is off centre, as it shakes its head at a wrong claim.
func (t *table) shaken() float64 {
	for _, m := range t.moments {
		if m.mine && m.Kind == lotto.Erred {
			return 16 * math.Sin(5*math.Pi*m.done()) * (1 - m.done())
		}
	}
	return 0
}

func (t *table) drawMoments(s *scene.Stage, c *online.Session, home, card geom.Rect) {
	for _, m := range t.moments {
		done, fade := m.done(), 1-tween.Span(m.done(), 0.7, 1)
		switch {
		case m.Kind == lotto.Took:
			to, ok := t.players.Row(m.Seat.Index())
			if to.W = to.H; m.mine && c.Grid != nil {
				to, ok = lottocard.Box(card, c.Grid, m.Number), true
			}
			if ok {
				at := home.Center().Toward(to.Center(), tween.InOut(done)).Shift(0, -40*tween.Arc(done))
				lottocard.Piece(s.Canvas, s.Theme, m.Number, home, at, canvas.Posed(geom.Lerp(1, to.W/home.W, tween.Out(done)), 0))
			}
		case !m.mine || c.Grid == nil:
		case m.Kind == lotto.Lined:
			lottocard.Gleam(s.Canvas, card, min(lotto.Lines, m.OtherCount)-1, done)
		case m.Kind == lotto.Beaten:
			s.Opacity = fade
			banner := geom.Around(home.Center().Shift(0, -24*tween.Out(done)), home.W+30, 52)
			s.Fill(banner, 26, art.Purple)
			s.Text("Too slow!", banner, canvas.Heavy(canvas.Heading).Centered())
			s.Opacity = 1
		case m.Kind == lotto.Erred:
			s.Moving(art.SignCross.Sprite(), home, canvas.Posed(tween.Overshoot(tween.Span(done, 0, 0.3)), 0).Tinted(art.Red.Alpha(fade)))
			if m.OtherCount != 0 { // The forfeited piece drops off the card.
				box := lottocard.Box(card, c.Grid, m.OtherCount)
				at := box.Center().Shift(50*done, -70*tween.Arc(done)+90*done*done)
				lottocard.Piece(s.Canvas, s.Theme, m.OtherCount, box, at, canvas.Posed(1+0.4*done, 3*done).Tinted(art.White.Alpha(fade)))
			}
		}
	}
}
