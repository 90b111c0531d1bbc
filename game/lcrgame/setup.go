package lcrgame

import (
	"cmp"

	"lcr/game/scene"
	"lcr/internal/night/cast"
	"lcr/internal/play/table"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// Kit is LCR in the window. Its options are as they were for the last game.
func Kit(last table.Setup) scene.Kit {
	const usualPlayers = 4
	game := lcr.Game()
	front := &setup{
		roster:  scene.NewRoster(game, usualPlayers),
		options: scene.NewOptionsForm(game, last.Options),
		lesson:  lesson{sides: sides(game.Defaults())},
	}
	front.starter.Roster = front.roster
	return scene.Kit{Game: game, Tab: "LCR", Front: front, Options: front.options, NewBoard: newBoard, Counted: "Chips"}
}

// setup is LCR's start screen.
type setup struct {
	roster     *scene.Roster
	options    *scene.OptionsForm
	lesson     lesson
	starter    scene.Starter
	houseRules houseRules
}

func (f *setup) Frame(s *scene.Stage) {
	front := s.Front(lcr.ID)
	chosen, _ := f.options.Read(nil)
	hands, first := f.roster.Lay(s, &front)
	f.lesson.advance(s, front, hands, first)
	if s.Hosted == nil {
		f.lesson.drawLogo(s, front.Logo)
	}
	f.roster.Frame(s, front, f.lesson.acting())
	if f.roster.Teaching() {
		f.lesson.teach(s, front, chosen)
	}
	if !f.roster.Covered() {
		f.roster.Counter(s, front)
		f.options.Counter(s, front.Right, lcr.ChipsKey)
	}
	f.starter.Rules = summary(chosen, s.Stake(), s.Language)
	f.starter.Frame(s, front, f)
	if f.starter.RulesOpen {
		f.starter.RulesOpen = f.houseRules.frame(s, f.options, f.roster)
	}
}

func (f *setup) Start(s *scene.Stage) {
	chosen, _ := f.options.Read(nil)
	f.roster.Start(s, chosen)
}

func (f *setup) Refused() ui.ID {
	_, wrong := f.options.Read(nil)
	return cmp.Or(f.roster.Refused(), wrong)
}

func (f *setup) Help(*scene.Stage) (pictures []art.Sprite, keys lang.Text) {
	return []art.Sprite{
		art.Chip(0), art.FlatDie('L'), art.FlatDie('C'), art.FlatDie('.'),
		art.Stamp(), art.Dish(), art.Head(cast.Fox), art.FlatDie('W'),
	}, scene.TurnKeys
}
