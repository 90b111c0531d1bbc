package lottogame

import (
	"lcr/game/connect"
	"lcr/game/openlobby"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/files/settings"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// New is Lotto in the window.
func New(last settings.Lotto, connector *connect.Connector) room.Game {
	game := lotto.Game()
	screen := &setup{roster: start.NewRoster(game), lobby: newLobbyForm(last, connector)}
	screen.buttons.Roster = screen.roster
	kit := stage.Kit{
		Game: game, Tab: game.Title, Options: stage.NewOptionsForm(game, rules.Options{}), Help: help, Lessons: lessons,
		Chest: stage.Chest{Lining: art.VelvetLining, Motto: "Fill your card", DrawToys: drawChestToys},
	}
	return room.Game{Kit: kit, Start: screen, NewBoard: newBoard, NewTable: newTable}
}

// setup is Lotto's start screen.
type setup struct {
	roster  *start.Roster
	buttons start.Buttons
	lobby   *lobbyForm
	seconds float64
}

func (f *setup) Frame(s *stage.Stage, p *start.Party) {
	layout := start.NewLayout(s, p)
	f.seconds += s.DemoSeconds()
	f.roster.Lay(s, p, &layout)
	drawLogo(s, layout.Logo, f.seconds)
	f.roster.Frame(s, layout, start.Acting{})
	if f.roster.Teaching() {
		start.DrawGist(s, p, layout.Gist, s.Say("One person on each device. Invite phones, or play the bots."))
		start.DrawTopics(s, layout.Legend, []start.Topic{
			{Cause: start.Toy(s, s.Theme.Piece(7)), Text: s.Say("Double-click to claim")},
			{Cause: start.Toy(s, art.Blast()), Text: s.Say("A wrong claim costs a piece")},
			{Cause: start.Toy(s, art.Trophy()), Text: s.Say("Fill your grid to win")},
		})
	}
	if !f.roster.Covered() {
		f.roster.Counter(s, layout)
		openlobby.PaceButton(s, p.Session, layout.Right)
	}
	f.offerLobby(s, p)
	f.buttons.Frame(s, p, layout)
	f.lobby.frame(s)
}

// offerLobby leads to the open lobby while no phones are invited. Start then brings bots, if the chairs have no rival.
func (f *setup) offerLobby(s *stage.Stage, p *start.Party) {
	f.buttons.Own, f.buttons.Instead = nil, nil
	if p.Phones() != start.NotInvited {
		return
	}
	f.buttons.Own = &stage.Action{
		Button: ui.Button{ID: "open-lobby", Label: s.Say("Open lobby"), Sign: art.SignGlobe}, Do: func() { f.lobby.open = true },
	}
	if !p.May(protocol.StartNow) {
		f.buttons.Instead = &stage.Action{
			Button: ui.Button{Hint: f.lobby.rivals().In(s.Language)}, Do: func() { f.lobby.playBots(s) },
		}
	}
}

func help(s *stage.Stage) (pictures []art.Sprite, keys lang.Text) {
	return []art.Sprite{
		art.Head(cast.Panda), s.Theme.Piece(7), art.Head(cast.Rabbit),
		art.Blast(), art.Chip(0), art.FinishFlag(),
	}, "Enter enters a game  ·  Space twice claims  ·  M mute  ·  Esc menu  ·  F11 full screen"
}
