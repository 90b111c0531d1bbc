package lottogame

import (
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/render"
)

// Prize is the pieces that the winner took, and their points.
func (*board) Prize(s *stage.Stage, view rules.View) play.Prize { return prize(s, view.(*lotto.View)) }

func prize(s *stage.Stage, view *lotto.View) play.Prize {
	if view.Winner == rules.Nobody {
		return play.Prize{}
	}
	winner := view.Seats[view.Winner.Index()]
	heap := render.Heap{Height: 1}
	for _, number := range winner.Marked {
		heap.Pieces = append(heap.Pieces, s.Theme.Piece(number))
	}
	return play.Prize{Heap: heap, Amount: winner.Score, Unit: "%d points"}
}
