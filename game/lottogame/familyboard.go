package lottogame

import (
	"lcr/game/play"
	"lcr/game/stage"
	gametable "lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// familyBoard shows a game by the family rule in a replay.
type familyBoard struct {
	setup  gametable.Setup
	screen bigScreen
}

func (b *familyBoard) Reset(view rules.View)      { b.screen.show(view.(*lotto.View)) }
func (b *familyBoard) Settle(view rules.View)     { b.screen.view = view.(*lotto.View) }
func (b *familyBoard) Plate(rules.Seat) geom.Rect { return geom.Rect{} }
func (b *familyBoard) Preview([]play.Offer)       {}

func (b *familyBoard) Prize(s *stage.Stage, view rules.View) play.Prize {
	return prize(s, view.(*lotto.View))
}

// Animate shows a call up to its count, and the rest of it with the move's last event, whose sentence then stands.
func (b *familyBoard) Animate(show *play.Show, update gametable.Update, i int) {
	sound := func(c cue.Cue) { show.Cue(c, 0) }
	between := func(from, to float64) {
		show.Add(tween.Step{Seconds: to - from, Tick: func(t float64) { b.screen.advance(geom.Lerp(from, to, t), b.setup, sound) }})
	}
	last := update.Events[len(update.Events)-1]
	if i == 0 {
		show.Do(func() {
			b.screen.call(update.View.(*lotto.View))
			sound(cue.Call)
		})
		between(0, countsAt)
	}
	switch {
	case i < len(update.Events)-1:
	case last.Kind == lotto.Marked:
		between(countsAt, restsAt)
	default:
		between(countsAt, countsAt+cheerSeconds)
	}
}

func (b *familyBoard) Frame(s *stage.Stage, area geom.Rect) {
	var cards []int
	for i := range b.setup.Players {
		cards = append(cards, i)
	}
	b.screen.draw(s, scene{setup: b.setup, area: area, cards: cards, numbered: true})
	if !b.screen.cheering() {
		s.Text(s.Say("%d calls", b.screen.view.Call), b.screen.layout.Counter, canvas.Heavy(canvas.Lead).Outlined().Centered())
	}
}
