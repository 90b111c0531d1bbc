package stage

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// optionRow is the height of the row of one word or switch.
const optionRow = 46

// OptionsForm picks a game's options. It is made from the game's description.
type OptionsForm struct {
	game rules.Game
	// chosen has the words and switches. The numbers are apart, as one may be half typed.
	chosen  rules.Options
	numbers map[rules.OptionKey]*ui.Number
}

// NewOptionsForm fills a form in with the options of the last game, or else the defaults.
func NewOptionsForm(game rules.Game, last rules.Options) *OptionsForm {
	f := &OptionsForm{game: game, numbers: map[rules.OptionKey]*ui.Number{}}
	f.Set(last)
	return f
}

// Set fills the form in afresh.
func (f *OptionsForm) Set(options rules.Options) {
	f.chosen, _ = f.game.ReadOptions(options) // A refused one has its default.
	for _, option := range f.options(rules.NumberOption) {
		least, most := f.game.Range(option, f.chosen)
		f.numbers[option.Key] = new(ui.NewNumber(f.chosen.Number(option.Key), least, most))
	}
}

func (f *OptionsForm) options(kind rules.OptionKind) []rules.Option {
	return slices.DeleteFunc(slices.Clone(f.game.Options), func(o rules.Option) bool {
		return o.Kind != kind
	})
}

// Frame draws the numbers at the top right, leaving the top left to the number of players,
// and under them a row for each word and each switch.
func (f *OptionsForm) Frame(s *Stage, r geom.Rect) {
	topRight := r.CutTop(LabelledHeight, -16).Cell(1, 2, 1, 28)
	numbers := f.options(rules.NumberOption)
	for i, option := range numbers {
		field := s.Labelled(topRight.Cell(i, len(numbers), 1, 14), s.Say(option.Label))
		s.Stepper(field.CutLeft(min(field.W, 200), 0), ui.ID(option.Key), f.numbers[option.Key])
	}
	f.choices(s, r)
}

func (f *OptionsForm) choices(s *Stage, r geom.Rect) {
	column := s.LabelColumn(geom.R(0, 0, r.W, optionRow), f.choiceLabels(s)...)
	for _, option := range f.options(rules.WordOption) {
		for _, word := range option.Words {
			spot := ui.Spot{ID: ui.ID(word.Word), Label: s.Say(word.Label), Selected: word.Word == f.chosen.Word(option.Key)}
			if s.Option(r.CutTop(optionRow, 2), spot, column, s.Say(word.Summary)) {
				f.Choose(option.Key, lenient.Text(word.Word))
			}
		}
	}
	for _, option := range f.options(rules.SwitchOption) {
		spot := ui.Spot{ID: ui.ID(option.Key), Label: s.Say(option.Label), Selected: f.chosen.On(option.Key)}
		if s.Checkbox(r.CutTop(optionRow, 2), spot, column, s.Say(option.Summary)) {
			f.Choose(option.Key, lenient.Switch(!spot.Selected))
		}
	}
}

func (f *OptionsForm) choiceLabels(s *Stage) (labels []string) {
	for _, option := range f.options(rules.WordOption) {
		for _, word := range option.Words {
			labels = append(labels, s.Say(word.Label))
		}
	}
	for _, option := range f.options(rules.SwitchOption) {
		labels = append(labels, s.Say(option.Label))
	}
	return labels
}

// Choose sets a word or a switch, and the ranges that follow from it.
func (f *OptionsForm) Choose(key rules.OptionKey, value lenient.Value) {
	f.chosen = f.chosen.With(key, value)
	for _, option := range f.options(rules.NumberOption) {
		number := f.numbers[option.Key]
		number.Min, number.Max = f.game.Range(option, f.chosen)
	}
}

// Read gives the options, and the first field that is wrong if one is.
func (f *OptionsForm) Read() (options rules.Options, wrong ui.ID) {
	options = f.chosen
	for _, option := range f.options(rules.NumberOption) {
		number := f.numbers[option.Key]
		if number.Check() != "" && wrong == "" {
			wrong = ui.ID(option.Key)
		}
		options = options.With(option.Key, lenient.Number(number.Value))
	}
	return options, wrong
}

// Number is the label and the field of an option that is a number.
func (f *OptionsForm) Number(key rules.OptionKey) (label lang.Text, field *ui.Number) {
	i := slices.IndexFunc(f.game.Options, func(o rules.Option) bool { return o.Key == key })
	return f.game.Options[i].Label, f.numbers[key]
}
