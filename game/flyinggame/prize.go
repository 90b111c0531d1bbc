package flyinggame

import (
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/render"
)

// Prize is a trophy in a shower of stars, for the squares flown.
func (*board) Prize(_ *stage.Stage, view rules.View) play.Prize {
	const stars = 26
	return play.Prize{
		Heap:   render.Heap{Pieces: []art.Sprite{art.GoldStar()}, Height: 1, Count: stars},
		Amount: view.Scores()[view.Common().Winner.Index()],
		Unit:   "%d squares",
		Trophy: new(art.Trophy()),
	}
}
