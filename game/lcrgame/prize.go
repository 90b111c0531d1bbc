package lcrgame

import (
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/render"
)

// Prize is the pot.
func (*board) Prize(_ *stage.Stage, view rules.View) play.Prize {
	pot := view.(*lcr.View).Pot
	chips := []art.Sprite{art.Chip(0), art.Chip(1), art.Chip(2)}
	heap := render.Heap{Pieces: chips, Height: art.ChipHeight}
	return play.Prize{Heap: heap, Amount: pot, Unit: "%d chips"}
}
