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
func Kit(last table.Setup) scene.Kit {
	return scene.Kit{Game: lcr.Game(), Tab: "LCR", Front: newSetup(last), NewBoard: newBoard, Counts: chips, Counted: "Chips", Note: func(o rules.Options) string {
		variant, _ := lcr.VariantOf(o.Rules)
		return fmt.Sprintf("%s · %d chips each", variant.Title, o.Chips)
	}}
}

// setup is LCR's start screen.
type setup struct {
	roster  scene.Roster
	chips   ui.Number
	rules   rules.RuleSet
	lesson  lesson
	starter scene.Starter
}

func chips(view rules.View) (counts []float64) {
	for _, seat := range view.(*lcr.View).Seats {
		counts = append(counts, float64(seat.Chips))
	}
	return counts
}

// newSetup makes the start screen as it was for the last game, or else with the defaults.
func newSetup(last table.Setup) scene.Scene {
	const defaultPlayers = 4
	game := lcr.Game()
	variant, err := lcr.VariantOf(last.Options.Rules)
	if err != nil {
		variant = lcr.Variants()[0]
	}
	return &setup{
		roster: scene.NewRoster(game, defaultPlayers, scene.Kind{Level: bot.Expert, Label: "Bot"}).Restored(last.Players),
		chips:  ui.NewNumber(last.Options.Chips, lcr.MinChips, variant.MaxChips),
		rules:  variant.Rules,
	}
}

func (f *setup) Frame(s *scene.Stage) {
	front := s.Front(lcr.ID)
	f.lesson.frame(s, front.Lesson)
	f.form(s, front.Form)
	f.starter.Frame(s, front, f)
}

func (f *setup) Start(s *scene.Stage) {
	s.Start(table.Setup{Game: lcr.ID, Players: f.roster.Players(), Options: rules.Options{Rules: f.rules, Chips: f.chips.Value}})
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

func (f *setup) Refused() ui.ID {
	if f.chips.Check() != "" {
		return "chips"
	}
	return f.roster.Refused()
}

func (f *setup) Help(*scene.Stage) ([]scene.Topic, string) {
	return []scene.Topic{
		{Picture: art.Chip(0), Title: "Roll for your chips", Text: "On your turn, roll one die for each chip you hold, three at most."},
		{Picture: art.FlatDie('.'), Title: "A dot is safe", Text: "Half of each die is dots. For a dot, you keep the chip."},
		{Picture: art.FlatDie('L'), Title: "L and R", Text: "One chip goes to the player on your left, who plays next, or on your right."},
		{Picture: art.FlatDie('W'), Title: "W, in Wild only", Text: "Take a chip from a rival of your choice. Three W take the whole pot."},
		{Picture: art.FlatDie('C'), Title: "C: center", Text: "One chip goes to the pot, which the winner collects."},
		{Picture: art.Stamp(), Title: "No chips? Pass", Text: "A neighbour may still send you one. Two passes in a row put you out in Knockout and Last seat."},
		{Picture: art.Dish(), Title: "Winning", Text: "The last player with chips wins the pot."},
		{Picture: art.Emblem(0), Title: "Last seat", Text: "A sole holder rolls on until the rest are out. Paying the very last chip wins at once."},
	}, scene.TurnKeys
}
