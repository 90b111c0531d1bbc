package lottogame

import (
	"lcr/game/play"
	"lcr/game/stage"
	gametable "lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/render/lottocard"
)

// board shows a race from outside, for a replay.
type board struct {
	setup  gametable.Setup
	view   lotto.View
	hall   hall
	rolled float64
}

func newBoard(setup gametable.Setup) play.Board {
	if lotto.IsFamily(setup.Options) {
		return &familyBoard{setup: setup}
	}
	return &board{setup: setup}
}

func (b *board) Reset(view rules.View) {
	b.hall.reactions = nil
	b.Settle(view)
}

func (b *board) Settle(view rules.View) {
	b.view, b.rolled = *view.(*lotto.View), 1
	b.hall.see(&b.view)
}

func (b *board) Plate(rules.Seat) geom.Rect { return geom.Rect{} }
func (b *board) Preview([]play.Offer)       {}

func (b *board) Animate(show *play.Show, update gametable.Update, i int) {
	const rest = 0.4
	e := update.Events[i]
	show.Do(func() {
		b.Settle(update.View)
		b.hall.hear(lotto.Event(e))
		show.Cue(soundFor(e.Kind, true), 0)
	})
	if e.Kind == lotto.Called {
		show.Add(tween.Step{Seconds: 2 * rollIn, Tick: func(t float64) { b.rolled = t }})
	} else {
		show.Wait(2 * rollIn) // Its sentence stands as long as a call's.
	}
	show.Wait(rest)
}

func (b *board) Frame(s *stage.Stage, area geom.Rect) {
	b.hall.pass(s.Seconds)
	rolled := b.rolled
	if s.Settings.ReducedMotion {
		rolled = 1
	}
	layout := lottocard.Replaying(area, len(b.view.Seats))
	layout.DrawRoom(s.Canvas, s.Theme)
	lottocard.Cage(s.Canvas, layout.Cage, rolled)
	b.hall.calls(&b.view, false).Draw(s.Canvas, s.Theme, layout.Calls)
	lottocard.Ring(s.Canvas, layout.Ball, 1)
	if b.view.Piece != 0 {
		at, pose := lottocard.RollOut(layout.Cage, layout.Ball, rolled)
		lottocard.Piece(s.Canvas, s.Theme, b.view.Piece, layout.Ball, at, pose)
	}
	for i, player := range b.hall.players(s, b.setup, &b.view) {
		player.Grid = &b.setup.Options.Grids[i]
		layout.DrawPlayer(s.Canvas, s.Theme, i, player)
	}
}
