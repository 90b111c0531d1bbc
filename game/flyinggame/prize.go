package flyinggame

import (
	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/rules"
	"lcr/render"
)

// Prize is a trophy in a shower of stars.
func (*board) Prize(*scene.Stage, rules.View) scene.Prize {
	const stars = 26
	return scene.Prize{
		Heap:   render.Heap{Pieces: []art.Sprite{art.GoldStar()}, Height: 1, Count: stars},
		Trophy: new(art.Trophy()),
	}
}
