package lottogame

import (
	"lcr/game/cards"
	"lcr/game/connect"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/files/settings"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
	"lcr/render/lottocard"
)

// New is Lotto in the window.
func New(last settings.Lotto, connector *connect.Connector) room.Game {
	game := lotto.Game()
	screen := &setup{roster: start.NewRoster(game), lobby: newLobbyForm(last, connector)}
	screen.options = stage.NewOptionsForm(familyFirst(lotto.Game()), partyOptions(last))
	screen.buttons.Roster = screen.roster
	kit := stage.Kit{
		Game: game, Tab: game.Title, Toy: art.NumberBall(7), Help: help, Lessons: lessons, DrawWord: drawWord,
		Options: screen.options, OpenOptions: stage.NewOptionsForm(game, rules.Options{}),
		Chest: stage.Chest{Lining: art.VelvetLining, Motto: "Fill your card", DrawToys: drawChestToys},
	}
	return room.Game{Kit: kit, Start: screen, NewBoard: newBoard, NewTable: newTable}
}

// setup is Lotto's start screen.
type setup struct {
	roster    *start.Roster
	buttons   start.Buttons
	lobby     *lobbyForm
	cards     cards.Dialog
	options   *stage.OptionsForm
	rulesOpen bool
	seconds   float64
}

func (f *setup) Frame(s *stage.Stage, p *start.Party) {
	layout := start.NewLayout(s, p)
	f.seconds += s.DemoSeconds()
	f.roster.Lay(s, p, &layout)
	chosen, _ := f.options.Read()
	poster := start.Poster{
		DrawLogo: func() { drawLogo(s, layout.Logo, f.seconds) },
		Acting:   start.Acting{Moods: map[int]art.Mood{0: art.Delighted}, Watching: layout.Logo.At(0, 1.4)},
	}
	poster.Gist, f.buttons.Topics = teach(s, chosen)
	f.roster.Frame(s, layout, poster)
	if !f.roster.Covered() {
		f.rulesOpen = rulesButton(s, p, layout.Option, chosen) || f.rulesOpen
	}
	f.offerLobby(s, p, chosen)
	f.buttons.Own = f.cards.Button(s, p.Session)
	f.buttons.Frame(s, p, layout)
	f.cards.Frame(s, p.Session)
	f.lobby.frame(s)
	if f.rulesOpen {
		f.rulesOpen = houseRules(s, p, f.options) && p.May(protocol.Next)
	}
}

// teach says what the chosen rule is.
func teach(s *stage.Stage, chosen rules.Options) (gist string, topics []start.Topic) {
	if !lotto.IsFamily(chosen) {
		return s.Say("One person on each device. Invite phones, or play the bots."), []start.Topic{
			{Cause: start.Toy(s, s.Theme.Piece(7)), Text: s.Say("Double-click to claim")},
			{Cause: start.Toy(s, art.Blast()), Text: s.Say("A wrong claim costs a piece")},
			{Cause: start.Toy(s, art.Trophy()), Text: s.Say("Fill your card to win")},
		}
	}
	goal := s.Say("Fill your card")
	if forALine(chosen) {
		goal = s.Say("Fill a line to win")
	}
	return s.Say("Everyone has a card: on this screen, a phone or paper."), []start.Topic{
		{Cause: start.Toy(s, s.Theme.Piece(7)), Text: s.Say("A piece is called")},
		{Cause: func(r geom.Rect) { lottocard.Stamp(s.Canvas, s.Theme, r, 7, 1) }, Text: s.Say("It counts on every card")},
		{Cause: start.Toy(s, art.Trophy()), Text: goal},
	}
}

func forALine(options rules.Options) bool {
	return lotto.Goal(options.Word(lotto.GoalKey)) == lotto.OneLine
}

// offerLobby leads to the open lobby while no phones are invited. Start then brings bots to a race that has no rival.
func (f *setup) offerLobby(s *stage.Stage, p *start.Party, chosen rules.Options) {
	f.buttons.Lobby, f.buttons.Instead = nil, nil
	if p.Phones() != start.NotInvited {
		return
	}
	f.buttons.Lobby = &stage.Action{
		Button: ui.Button{ID: "open-lobby", Label: s.Say("Open lobby"), Sign: art.SignGlobe}, Do: func() { f.lobby.open = true },
	}
	if !p.May(protocol.StartNow) && !lotto.IsFamily(chosen) {
		f.buttons.Instead = &stage.Action{
			Button: ui.Button{Hint: f.lobby.rivals().In(s.Language)}, Do: func() { f.lobby.playBots(s) },
		}
	}
}

func help(s *stage.Stage) (pictures []art.Sprite, keys lang.Text) {
	if lotto.IsFamily(s.InPlay(lotto.ID)) {
		return []art.Sprite{
			art.Head(cast.Panda), s.Theme.Piece(7), art.Daub(), art.GoldStar(), art.Chip(0), art.Trophy(),
		}, "Space stamps, or calls the next number  ·  M mute  ·  Esc menu  ·  F11 full screen"
	}
	return []art.Sprite{
		art.Head(cast.Panda), s.Theme.Piece(7), art.Head(cast.Rabbit),
		art.Blast(), art.Chip(0), art.FinishFlag(),
	}, "Enter enters a game  ·  Space twice claims  ·  M mute  ·  Esc menu  ·  F11 full screen"
}
