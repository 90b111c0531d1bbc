package lcrgame

import (
	"cmp"
	"context"
	"fmt"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/bot"
	"lcr/internal/geom"
	"lcr/internal/odds"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/table"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

const variantRow = 33

// Kit is LCR in the window.
func Kit(last table.Setup) scene.Kit {
	front := newSetup(last)
	return scene.Kit{
		Game: lcr.Game(), Tab: "LCR", Front: front, Options: &front.options,
		NewBoard: newBoard, NewView: func() rules.View { return &lcr.View{} }, Counts: chips, Counted: "Chips",
		Note: func(o rules.Options) string {
			variant, _ := lcr.VariantOf(lcr.RulesOf(o))
			return fmt.Sprintf("%s · %d chips each", variant.Title, o.Number(lcr.ChipsKey))
		},
	}
}

// options are the chips and the rule set.
type options struct {
	chips ui.Number
	rules lcr.RuleSet
}

// Frame puts the chips at the top right, where a start screen has the players on their left.
func (o *options) Frame(s *scene.Stage, r geom.Rect) {
	s.Stepper(s.Labelled(r.CutTop(scene.LabelledHeight, 2).Cell(1, 2, 1, 28), "Chips each"), "chips", &o.chips)
	for _, v := range lcr.Variants() {
		if s.Option(r.CutTop(variantRow-1, 1), ui.Spot{ID: ui.ID(v.Rules), Label: v.Title, Selected: v.Rules == o.rules}, v.Summary) {
			o.rules, o.chips.Max = v.Rules, v.MaxChips
		}
	}
}

func (o *options) Read() (chosen rules.Options, wrong ui.ID) {
	if o.chips.Check() != "" {
		wrong = "chips"
	}
	return lcr.Options(o.rules, o.chips.Value), wrong
}

func chips(view rules.View) (counts []float64) {
	for _, seat := range view.(*lcr.View).Seats {
		counts = append(counts, float64(seat.Chips))
	}
	return counts
}

// setup is LCR's start screen.
type setup struct {
	roster  scene.Roster
	options options
	lesson  lesson
	starter scene.Starter
	length  scene.Forecast[scene.Length]
	chances scene.Forecast[odds.Result]
}

// newSetup makes the start screen as it was for the last game, or else with the defaults.
func newSetup(last table.Setup) *setup {
	const defaultPlayers = 4
	game := lcr.Game()
	variant, err := lcr.VariantOf(lcr.RulesOf(last.Options))
	if err != nil {
		variant = lcr.Variants()[0]
	}
	return &setup{
		roster:  scene.NewRoster(game, defaultPlayers, scene.Kind{Level: bot.Expert, Label: "Bot"}).Restored(last.Players),
		options: options{ui.NewNumber(last.Options.Number(lcr.ChipsKey), lcr.MinChips, variant.MaxChips), variant.Rules},
	}
}

func (f *setup) Frame(s *scene.Stage) {
	front := s.Front(lcr.ID)
	f.lesson.frame(s, front.Lesson)
	f.form(s, front.Form)
	f.starter.Frame(s, front, f)
}

func (f *setup) Start(s *scene.Stage) {
	chosen, _ := f.options.Read()
	s.Start(table.Setup{Game: lcr.ID, Players: f.roster.Players(), Options: chosen})
}

func (f *setup) form(s *scene.Stage, r geom.Rect) {
	top := r.CutTop(scene.LabelledHeight+2+variantRow*float64(len(lcr.Variants())), 8)
	s.Stepper(s.Labelled(top.Cell(0, 2, 1, 28), "Players"), "players", &f.roster.Count)
	f.options.Frame(s, top)
	f.forecast(s, r.CutBottom(26, 2).Shift(0, 4))
	f.roster.Frame(s, r)
}

// forecast says how long the game will take, and gives the roster each seat's chance.
func (f *setup) forecast(s *scene.Stage, r geom.Rect) {
	chosen, wrong := f.options.Read()
	game := table.Setup{Game: lcr.ID, Players: make([]table.Player, f.roster.Count.Value), Options: chosen}
	t, err := table.New(game, nil)
	if f.roster.Odds = new(odds.Result); err != nil || wrong != "" {
		return
	}
	question, kit := fmt.Sprint(len(game.Players), chosen), s.Kit(lcr.ID)
	if s.Frames < 2 { // The work would hold up the first frame.
		return
	}
	f.length.Ask(s.Chores, question, func(ctx context.Context, report func(scene.Length)) { scene.MeasureLength(ctx, kit, game, report) })
	f.chances.Ask(s.Chores, question, func(ctx context.Context, report func(odds.Result)) { odds.Estimate(ctx, t.View(), report) })
	if f.chances.Ready {
		f.roster.Odds = &f.chances.Value
	}
	switch style := canvas.Plain(canvas.Body).In(art.Gold).Centered(); {
	case s.Instant():
		s.Text("At instant speed a game is as quick as you roll.", r, style)
	case f.length.Ready:
		s.Text(f.length.Value.At(s.Speed.Rate()), r, style)
	}
}

func (f *setup) Refused() ui.ID {
	_, wrong := f.options.Read()
	return cmp.Or(wrong, f.roster.Refused())
}

func (f *setup) Help(*scene.Stage) (pictures []art.Sprite, keys string) {
	return []art.Sprite{
		art.Chip(0), art.FlatDie('L'), art.FlatDie('C'), art.FlatDie('.'),
		art.Stamp(), art.Dish(), art.Emblem(0), art.FlatDie('W'),
	}, scene.TurnKeys
}
