package results

import (
	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
)

// otherGames offers the games but the one just played, and reports whether the dialog is still open.
func otherGames(s *stage.Stage, result Result) bool {
	const height, gap = 68, 12
	body := s.Dialog("other-game", s.Say("Other game"), 460, float64(len(s.Kits)-1)*(height+gap)+176)
	tints := []art.Color{art.Mint, art.Sky, art.Rose}
	for i, kit := range s.Kits {
		game := ui.Button{ID: ui.ID("tab-" + kit.ID), Label: s.Say(kit.Tab), Tint: tints[i%len(tints)]}
		if kit.ID != result.Game && s.Button(body.CutTop(height, gap), game) {
			result.OtherGame(kit.ID)
			return false
		}
	}
	return !s.CloseButton(&body, s.Say("Back"))
}
