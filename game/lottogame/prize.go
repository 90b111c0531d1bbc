package lottogame

import (
	"lcr/game/scene"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/render"
)

// Prize is the pieces that the winner took, and their points.
func (*board) Prize(s *scene.Stage, view rules.View) scene.Prize { return prize(s, view.(*lotto.View)) }

func prize(s *scene.Stage, view *lotto.View) scene.Prize {
	if view.Winner == rules.Nobody {
		return scene.Prize{}
	}
	winner := view.Seats[view.Winner.Index()]
	heap := render.Heap{Height: 1, Count: len(winner.Marked)}
	for _, number := range winner.Marked {
		heap.Pieces = append(heap.Pieces, s.Theme.Piece(number))
	}
	return scene.Prize{Heap: heap, Amount: winner.Score, Unit: "%d points"}
}
