package terminal

import (
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
)

// picture draws a game's view. With the title and the words it fits 80x24.
type picture func(view rules.View, ink ink) []string

// pictureOf is nil for a game that cannot be played in a terminal.
func pictureOf(game rules.GameID) picture {
	return map[rules.GameID]picture{
		lcr.ID:    func(view rules.View, ink ink) []string { return drawLCR(view.(*lcr.View), ink) },
		flying.ID: func(view rules.View, ink ink) []string { return drawFlying(view.(*flying.View), ink) },
	}[game]
}

// pointer marks the seat to act, or the winner.
func pointer(status rules.Status, seat rules.Seat) string {
	if seat == status.Turn || seat == status.Winner {
		return "> "
	}
	return "  "
}
