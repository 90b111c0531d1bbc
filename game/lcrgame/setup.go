package lcrgame

import (
	"cmp"

	"lcr/game/room"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/cast"
	"lcr/internal/play/table"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// New is LCR in the window. Its options are as they were for the last game.
func New(last table.Setup) room.Game {
	const usualPlayers = 4
	game := lcr.Game()
	screen := &setup{
		roster:  start.NewRoster(game, usualPlayers),
		options: stage.NewOptionsForm(game, last.Options),
		lesson:  lesson{sides: sides(game.Defaults())},
	}
	screen.buttons.Roster = screen.roster
	kit := stage.Kit{Game: game, Tab: "LCR", Start: screen, Options: screen.options, Help: help, Counted: "Chips"}
	return room.Game{Kit: kit, NewBoard: newBoard}
}

// setup is LCR's start screen.
type setup struct {
	roster     *start.Roster
	options    *stage.OptionsForm
	lesson     lesson
	buttons    start.Buttons
	houseRules houseRules
}

func (f *setup) Frame(s *stage.Stage) {
	layout := start.NewLayout(s, lcr.ID)
	chosen, _ := f.options.Read(nil)
	hands, first := f.roster.Lay(s, &layout)
	f.lesson.advance(s, layout, hands, first)
	if s.Hosted == nil {
		f.lesson.drawLogo(s, layout.Logo)
	}
	f.roster.Frame(s, layout, f.lesson.acting())
	if f.roster.Teaching() {
		f.lesson.teach(s, layout, chosen)
	}
	if !f.roster.Covered() {
		f.roster.Counter(s, layout)
		start.OptionCounter(s, layout.Right, f.options, lcr.ChipsKey)
	}
	f.buttons.Rules = summary(chosen, s.Stake(), s.Language)
	f.buttons.Frame(s, layout, f)
	if f.buttons.RulesOpen {
		f.buttons.RulesOpen = f.houseRules.frame(s, f.options, f.roster)
	}
}

func (f *setup) Start(s *stage.Stage) {
	chosen, _ := f.options.Read(nil)
	f.roster.Start(s, chosen)
}

func (f *setup) Refused() ui.ID {
	_, wrong := f.options.Read(nil)
	return cmp.Or(f.roster.Refused(), wrong)
}

func help(*stage.Stage) (pictures []art.Sprite, keys lang.Text) {
	return []art.Sprite{
		art.Chip(0), art.FlatDie('L'), art.FlatDie('C'), art.FlatDie('.'),
		art.Stamp(), art.Dish(), art.Head(cast.Fox), art.FlatDie('W'),
	}, stage.TurnKeys
}
