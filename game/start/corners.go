package start

import (
	"lcr/game/stage"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// The size of the buttons in the top corners, and the gap between them.
const cornerWidth, cornerHeight, cornerGap = 160, 44, 9

// corners draws the other games and Tonight at the top left, and the rest at the top right.
func (b *Buttons) corners(s *stage.Stage, p *Party) {
	top := geom.R(22, 62, s.Bounds.W-44, 4*(cornerHeight+cornerGap))
	left, right := top.CutLeft(cornerWidth, 0), top.CutRight(cornerWidth, 0)
	if p.May(protocol.Next) {
		b.tabs(s, p, &left)
	}
	tonight := p.Table.Evening
	score := ui.Button{ID: "tonight", Label: s.Say("Tonight")}
	if len(tonight.Open()) > len(tonight.Payments) {
		score.Hint = s.Say("Open payments")
	}
	hasScore := tonight.Games > 0 || len(tonight.Earlier) > 0
	if hasScore && s.Button(left.CutTop(cornerHeight, cornerGap), score) {
		b.tonight.Show()
	}

	if s.Button(right.CutTop(cornerHeight, cornerGap), ui.Button{ID: "how", Label: s.Say("How to play")}) {
		b.help = true
	}
	if s.Button(right.CutTop(cornerHeight, cornerGap), ui.Button{ID: "more", Label: s.Say("More")}) {
		b.more = true
	}
	quit := right.CutTop(cornerHeight, cornerGap)
	globe := quit.CutRight(cornerHeight, cornerGap)
	if s.Button(quit, ui.Button{ID: "quit", Label: s.Say("Quit")}) {
		s.Closing = true
	}
	if s.Closing {
		b.closeName(s)
	}
	s.LanguageButton(globe)
	if s.Settings.Muted && !b.more { // Silence that nothing explains would look like a fault.
		s.MuteButton(left.CutTop(cornerHeight, 0).Middle(cornerHeight, cornerHeight))
	}
}

// tabs cuts a button for each of the other games from the top of a column.
func (b *Buttons) tabs(s *stage.Stage, p *Party, column *geom.Rect) {
	tints := []art.Color{art.Mint, art.Sky, art.Rose}
	for i, kit := range s.Kits {
		tab := ui.Button{ID: ui.ID("tab-" + kit.ID), Label: s.Say(kit.Tab), Tint: tints[i%len(tints)]}
		if kit.ID != p.Table.Game && s.Button(column.CutTop(cornerHeight, cornerGap), tab) {
			b.closeName(s)
			p.Next(kit)
		}
	}
}

// moreDialog leads to the screens that are seldom needed, and reports whether it is still open.
func moreDialog(s *stage.Stage, links []stage.Action) bool {
	const gap = 12
	body := s.Dialog("more", s.Say("More"), 420, float64(len(links)+1)*(stage.ButtonHeight+gap)+176)
	open := true
	for _, link := range links {
		if s.Button(body.CutTop(stage.ButtonHeight, gap), link.Button) {
			link.Do()
			open = false
		}
	}
	row := body.CutTop(stage.ButtonHeight, gap)
	mute := row.CutRight(stage.ButtonHeight, gap)
	if s.Button(row, ui.Button{ID: "settings", Label: s.Say("Settings")}) {
		s.SettingsOpen, open = true, false
	}
	s.MuteButton(mute)
	return !s.CloseButton(&body, s.Say("Back")) && open
}
