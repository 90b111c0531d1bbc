package terminal

import (
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

// picture shows a game's view.
type picture struct {
	// draw gives lines that, with the title and the words, fit 80x24.
	draw func(view rules.View, ink ink, l lang.Language) []string
	// tell stands in for draw where only sentences are printed. It is nil if the moves say it all.
	tell func(view rules.View, l lang.Language) string
}

// pictureOf is nil for a game that cannot be played in a terminal.
func pictureOf(game rules.GameID) *picture {
	return map[rules.GameID]*picture{
		lcr.ID: {
			draw: func(view rules.View, ink ink, l lang.Language) []string { return drawLCR(view.(*lcr.View), ink, l) },
			tell: func(view rules.View, l lang.Language) string { return tellChips(view.(*lcr.View), l) },
		},
		flying.ID: {draw: func(view rules.View, ink ink, l lang.Language) []string {
			return drawFlying(view.(*flying.View), ink, l)
		}},
	}[game]
}

// pointer marks the seat to act, or the winner.
func pointer(status rules.Status, seat rules.Seat) string {
	if seat == status.Turn || seat == status.Winner {
		return "> "
	}
	return "  "
}
