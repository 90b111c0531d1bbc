package flyinggame

import (
	"slices"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/render/flyingboard"
)

// Prize is a lap of honour in the sky. A crew's headline names its members.
func (b *board) Prize(s *stage.Stage, view rules.View) play.Prize {
	seats, rankOf := make([]rules.Seat, len(b.Planes)), view.Common().RankOf
	for i := range seats { // Every plane flies, even if a host's standings leave it out.
		seats[i] = rules.SeatAt(i)
	}
	slices.SortStableFunc(seats, func(one, other rules.Seat) int { return rankOf(one) - rankOf(other) })
	var lap flyingboard.Lap
	for _, seat := range seats {
		lap.Planes = append(lap.Planes, *b.plane(seat))
	}
	prize := play.Prize{Scene: func(s *stage.Stage, age float64) { lap.Draw(s.Canvas, age) }}
	if crew := b.plane(view.Common().Winner).Crew; len(crew) > 1 {
		var names []string
		for _, member := range crew {
			names = append(names, member.Name)
		}
		prize.Headline = s.Say("%s win!", lang.And(names))
	}
	return prize
}
