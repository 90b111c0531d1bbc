package lcrgame

import (
	"fmt"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/bot"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/table"
	"lcr/internal/ui"
)

// Kit is LCR in the window.
func Kit() scene.Kit {
	return scene.Kit{Game: lcr.Game(), Tab: "LCR", Front: newSetup(), NewBoard: newBoard, Note: func(o rules.Options) string {
		variant, _ := lcr.VariantOf(o.Rules)
		return fmt.Sprintf("%s · %d chips each", variant.Title, o.Chips)
	}}
}

// setup is LCR's start screen.
type setup struct {
	roster scene.Roster
	chips  ui.Number
	rules  rules.RuleSet
	lesson lesson
	help   bool
}

func newSetup() scene.Scene {
	const defaultPlayers = 4
	game := lcr.Game()
	return &setup{
		roster: scene.NewRoster(game, defaultPlayers, scene.Kind{Level: bot.Expert, Label: "Bot"}),
		chips:  ui.NewNumber(game.Defaults.Chips, lcr.MinChips, lcr.MaxChips),
		rules:  game.Defaults.Rules,
	}
}

func (f *setup) Frame(s *scene.Stage) {
	front := s.Front(lcr.ID)
	f.lesson.frame(s, front.Lesson)
	f.form(s, front.Form)
	start, help := s.FrontButtons(front.Buttons, f.refused)
	if start {
		s.Start(table.Setup{Game: lcr.ID, Players: f.roster.Players(), Options: rules.Options{Rules: f.rules, Chips: f.chips.Value}})
	}
	if f.help || help {
		f.help = s.HowToPlay(topics(), scene.TurnKeys)
	}
}

func (f *setup) form(s *scene.Stage, r geom.Rect) {
	numbers := r.CutTop(scene.LabelledHeight, 2)
	s.Stepper(s.Labelled(numbers.Cell(0, 2, 1, 28), "Players"), "players", &f.roster.Count)
	s.Stepper(s.Labelled(numbers.Cell(1, 2, 1, 28), "Chips each"), "chips", &f.chips)
	for _, v := range lcr.Variants() {
		if s.Option(r.CutTop(32, 1), ui.Spot{ID: ui.ID(v.Rules), Label: v.Title, Selected: v.Rules == f.rules}, v.Summary) {
			f.rules, f.chips.Max = v.Rules, v.MaxChips
		}
	}
	r.CutTop(8, 0)
	f.roster.Frame(s, r)
}

func (f *setup) refused() ui.ID {
	if f.chips.Check() != "" {
		return "chips"
	}
	return f.roster.Refused()
}

func topics() []scene.Topic {
	return []scene.Topic{
		{Picture: art.Chip(0), Title: "Roll for your chips", Text: "On your turn, roll one die for each chip you hold, three at most."},
		{Picture: art.FlatDie('.'), Title: "A dot is safe", Text: "Half of each die is dots. For a dot, you keep the chip."},
		{Picture: art.FlatDie('L'), Title: "L: left", Text: "One chip goes to the player on your left, who plays next."},
		{Picture: art.FlatDie('R'), Title: "R: right", Text: "One chip goes to the player on your right."},
		{Picture: art.FlatDie('C'), Title: "C: center", Text: "One chip goes to the pot, which the winner collects."},
		{Picture: art.Stamp(), Title: "No chips? Pass", Text: "A neighbour may still send you one. Two passes in a row put you out, except in Classic."},
		{Picture: art.Dish(), Title: "Winning", Text: "The last player with chips wins the pot."},
		{Picture: art.Emblem(0), Title: "Last seat", Text: "A sole holder rolls on until the rest are out. Paying the very last chip wins at once."},
	}
}
