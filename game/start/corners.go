package start

import (
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// corners draws the other games at the top left, and the rest at the top right.
func (b *Buttons) corners(s *stage.Stage, game rules.GameID) {
	const width, height, gap = 160, 44, 9
	top := geom.R(22, 62, s.Bounds.W-44, 4*(height+gap))
	left, right := top.CutLeft(width, 0), top.CutRight(width, 0)
	tints := []art.Color{art.Mint, art.Sky, art.Rose}
	for i, kit := range s.Kits {
		tab := ui.Button{ID: ui.ID("tab-" + kit.ID), Label: s.Say(kit.Tab), Tint: tints[i%len(tints)]}
		if kit.ID != game && !s.Guest() && s.Button(left.CutTop(height, gap), tab) {
			b.changeGame(s, kit)
		}
	}
	tonight, _ := s.Score()
	score := ui.Button{ID: "tonight", Label: s.Say("Tonight")}
	if tonight.Games > 0 && s.Button(left.CutTop(height, gap), score) {
		s.RereadEvening() // A game may have been played in a terminal.
		b.tonight.Show()
	}
	if s.Button(right.CutTop(height, gap), ui.Button{ID: "how", Label: s.Say("How to play")}) {
		b.help = true
	}
	if s.Button(right.CutTop(height, gap), ui.Button{ID: "more", Label: s.Say("More")}) {
		b.more = true
	}
	quit := right.CutTop(height, gap)
	globe := quit.CutRight(height, gap)
	if s.Button(quit, ui.Button{ID: "quit", Label: s.Say("Quit")}) {
		askQuit(s)
	}
	s.LanguageButton(globe)
	if s.Settings.Muted && !b.more { // Silence that nothing explains would look like a fault.
		s.MuteButton(left.CutTop(height, 0).Middle(height, height))
	}
}

func (b *Buttons) changeGame(s *stage.Stage, kit stage.Kit) {
	if s.Hosted == nil {
		s.Scene = kit.Start
		return
	}
	b.Roster.closeName(s)
	s.Hosted.Next(kit)
}

func askQuit(s *stage.Stage) {
	if s.Hosted == nil {
		s.Done = true
		return
	}
	s.Hosted.Quit()
}

// moreDialog leads to the screens that are seldom needed, and reports whether it is still open.
func moreDialog(s *stage.Stage) bool {
	const gap = 12
	links := s.Links
	if s.Hosted != nil { // Another screen would leave the party.
		links = nil
	}
	body := s.Dialog("more", s.Say("More"), 420, float64(len(links)+1)*(stage.ButtonHeight+gap)+176)
	open := true
	for _, link := range links {
		if s.Button(body.CutTop(stage.ButtonHeight, gap), ui.Button{ID: link.ID, Label: s.Say(link.Label)}) {
			link.Open(s)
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
