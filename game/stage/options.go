package stage

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// OptionsForm picks a game's options. It is made from the game's description.
type OptionsForm struct {
	game rules.Game
	// chosen has the words and switches. The numbers are apart, as one may be half typed.
	chosen  rules.Options
	numbers map[rules.OptionKey]*ui.Number
	// own is put by while the form is lent, and is otherwise nil.
	own *rules.Options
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

// Lend has the form show other options than its own, until TakeBack.
func (f *OptionsForm) Lend(options rules.Options) {
	shown, _ := f.Read()
	if f.own == nil {
		f.own = &shown
	}
	if lent, _ := f.game.ReadOptions(options); !lent.Same(shown) { // Otherwise a number may be half typed.
		f.Set(lent)
	}
}

// Lent reports whether the form shows other options than its own.
func (f *OptionsForm) Lent() bool { return f.own != nil }

// TakeBack has the form show its own options again.
func (f *OptionsForm) TakeBack() {
	if f.own != nil {
		f.Set(*f.own)
		f.own = nil
	}
}

func (f *OptionsForm) options(kind rules.OptionKind) []rules.Option {
	return slices.DeleteFunc(slices.Clone(f.game.Options), func(o rules.Option) bool {
		return o.Kind != kind || !o.Under.Holds(f.chosen)
	})
}

// Frame draws a card for each word, with a picture from the game's kit, and under them the numbers and the switches.
func (f *OptionsForm) Frame(s *Stage, r geom.Rect) {
	numbers, switches := f.options(rules.NumberOption), f.options(rules.SwitchOption)
	var row geom.Rect
	if len(numbers)+len(switches) > 0 {
		row = r.CutBottom(104, 8)
	}
	words := f.options(rules.WordOption)
	for i, option := range words {
		f.wordCards(s, r.Cell(i, len(words), 1, 34), option)
	}
	for _, option := range numbers {
		well := row.CutLeft(250, 12)
		s.Well(well)
		well = well.Pad(20, 6)
		s.Text(s.Say(option.Label), well.CutTop(36, 2), canvas.Heavy(canvas.Body+2).Centered())
		s.Stepper(well.CutTop(50, 0), ui.ID(option.Key), f.numbers[option.Key])
	}
	for i, option := range switches {
		spot := ui.Spot{ID: ui.ID(option.Key), Label: s.Say(option.Label), Selected: f.chosen.On(option.Key)}
		if s.Toggle(row.Cell(i, len(switches), 1, 12), spot, art.FlatDie('.'), s.Say(option.Summary)) {
			f.Choose(option.Key, lenient.Switch(!spot.Selected))
		}
	}
}

func (f *OptionsForm) wordCards(s *Stage, r geom.Rect, option rules.Option) {
	about := r.CutBottom(50, 4)
	if about.W < 600 {
		about = about.Union(r.CutBottom(24, 0))
	}
	scenes := []art.Scene{art.Playroom, art.Stage, art.Garden, art.Lounge}
	for i, word := range option.Words {
		spot := ui.Spot{ID: ui.ID(word.Word), Label: s.Say(word.Label), Selected: word.Word == f.chosen.Word(option.Key)}
		draw := func(picture geom.Rect) {
			if drawWord := s.Kit(f.game.ID).DrawWord; drawWord != nil {
				drawWord(s, word.Word, picture)
			}
		}
		if s.PictureCard(r.Cell(i, len(option.Words), 1, 14), spot, scenes[i%len(scenes)], draw) {
			f.Choose(option.Key, lenient.Text(word.Word))
		}
		if spot.Selected {
			s.Text(s.Say(word.Summary), about, canvas.Plain(canvas.Body).Centered())
		}
	}
}

// Choose sets a word or a switch, and the ranges that follow from it.
func (f *OptionsForm) Choose(key rules.OptionKey, value lenient.Value) {
	f.chosen, _ = f.game.ReadOptions(f.chosen.With(key, value)) // The word may bring in another option.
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
