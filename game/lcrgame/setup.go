package lcrgame

import (
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// New is LCR in the window. Its options are as they were for the last game.
func New(last rules.Options) room.Game {
	game := lcr.Game()
	screen := &setup{
		roster:  start.NewRoster(game),
		options: stage.NewOptionsForm(game, last),
	}
	screen.buttons = start.Buttons{Roster: screen.roster, Form: screen}
	kit := stage.Kit{
		Game: game, Tab: "LCR", Toy: art.FlatDie('L'), Options: screen.options, Help: help, Counted: "Chips", Lessons: lessons,
		DrawWord: func(s *stage.Stage, word string, r geom.Rect) { cardOf(lcr.RuleSet(word)).draw(s, r) },
		Chest:    stage.Chest{Lining: art.FeltLining, Motto: "Keep your chips", DrawToys: drawChestToys},
	}
	return room.Game{Kit: kit, Start: screen, NewBoard: newBoard}
}

// setup is LCR's start screen.
type setup struct {
	roster     *start.Roster
	options    *stage.OptionsForm
	lesson     lesson
	buttons    start.Buttons
	houseRules houseRules
}

func (f *setup) Frame(s *stage.Stage, p *start.Party) {
	layout := start.NewLayout(s, p)
	chosen, _ := f.options.Read()
	first := f.roster.Lay(s, p, &layout)
	f.lesson.advance(s, layout, first)
	f.roster.Frame(s, layout, start.Poster{
		DrawLogo: func() { f.lesson.drawLogo(s, layout.Logo) }, Gist: s.Say(gist(chosen)), Acting: f.lesson.acting(),
	})
	if !f.roster.Covered() {
		start.ChipsCounter(s, layout.Option, p, lcr.ChipsKey)
	}
	f.buttons.Topics = f.lesson.topics(s, chosen)
	houseRules := ui.Button{
		ID: "house-rules", Label: s.Say("House rules"), Sign: art.SignGear, Hint: summary(s, chosen, p.Table.Round.Title != ""),
		Disabled: !p.May(protocol.Next),
	}
	f.buttons.Own = &stage.Action{Button: houseRules, Do: func() { f.houseRules.open = true }}
	f.buttons.Frame(s, p, layout)
	if f.houseRules.open {
		f.houseRules.open = f.houseRules.frame(s, p, f.options)
	}
}

func (f *setup) Refused() ui.ID {
	_, wrong := f.options.Read()
	return wrong
}

func help(*stage.Stage) (pictures []art.Sprite, keys lang.Text) {
	return []art.Sprite{
		art.Chip(0), art.FlatDie('L'), art.FlatDie('C'), art.FlatDie('.'),
		art.Stamp(), art.Dish(), art.Head(cast.Fox), art.FlatDie('W'),
	}, stage.TurnKeys
}
