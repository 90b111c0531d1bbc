package flyinggame

import (
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/render/flyingboard"
)

// Prize is a lap of honour in the sky.
func (b *board) Prize(_ *stage.Stage, view rules.View) play.Prize {
	var lap flyingboard.Lap
	for _, place := range view.Common().Standings {
		lap.Planes = append(lap.Planes, *b.plane(place.Seat))
	}
	return play.Prize{Scene: func(s *stage.Stage, age float64) { lap.Draw(s.Canvas, age) }}
}
