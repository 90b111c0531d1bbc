package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// OptionKind is the type of an option's value.
type OptionKind string

// The kinds of option.
const (
	WordOption   OptionKind = "word"
	NumberOption OptionKind = "number"
	SwitchOption OptionKind = "switch"
)

// Option describes one choice that is made before a game. Forms and flags are made from it.
type Option struct {
	Key  OptionKey  `json:"key"`
	Flag string     `json:"flag"`
	Kind OptionKind `json:"kind"`
	// Label names the option in a form, and Summary says what it does.
	Label   lang.Text `json:"label"`
	Summary lang.Text `json:"summary"`
	// Amount states the value of a number option, with %d for it.
	Amount  lang.Text     `json:"amount,omitempty"`
	Default lenient.Value `json:"default"`
	// Words are the values of a word option.
	Words []Word `json:"words,omitempty"`
	// Least and Most bound a number option. A word of an earlier option may lower Most.
	Least int `json:"least,omitempty"`
	Most  int `json:"most,omitempty"`
	// Format is the record format that brought the option in, or zero if the first had it.
	Format int `json:"format,omitempty"`
	// PartOf is the feature that brought the option in, if that is not named after its key.
	PartOf Feature `json:"feature,omitempty"`
	// Under limits the option to a word of an earlier one. Without that word it has no value.
	Under Condition `json:"under,omitzero"`
}

// Condition is a word that an option must have. The zero value always holds.
type Condition struct {
	Option OptionKey `json:"option"`
	Word   string    `json:"word"`
}

// Holds reports whether some options meet the condition.
func (c Condition) Holds(options Options) bool { return options.Word(c.Option) == c.Word }

// Word is one of the values of a word option.
type Word struct {
	Word    string    `json:"word"`
	Label   lang.Text `json:"label"`
	Summary lang.Text `json:"summary"`
	// Most has the number options whose highest value is lower with this word.
	Most map[OptionKey]int `json:"most,omitempty"`
}

// Feature names something that not every server of protocol version 1 knows.
type Feature string

// Feature is what a server must list before it is sent the option. It is empty if every server knows it.
func (o Option) Feature() Feature {
	if o.Format == 0 {
		return ""
	}
	return cmp.Or(o.PartOf, Feature(o.Key))
}

// Unused reports whether some options leave a later option as it was before it came. Descriptions leave it out.
func (o Option) Unused(options Options) bool {
	value := options.Value(o.Key)
	return o.Format > 0 && (value.Missing() || value == o.Default)
}

// Chosen is the word that some options have for a word option.
func (o Option) Chosen(options Options) (Word, bool) {
	chosen := options.Word(o.Key)
	i := slices.IndexFunc(o.Words, func(w Word) bool { return w.Word == chosen })
	if i < 0 {
		return Word{}, false
	}
	return o.Words[i], true
}

// Spellings lists the words of a word option.
func (o Option) Spellings() []string {
	words := make([]string, len(o.Words))
	for i, w := range o.Words {
		words[i] = w.Word
	}
	return words
}

// OptionError says why an option's value was refused.
type OptionError struct {
	Key   OptionKey
	Cause error
}

func (e OptionError) Error() string { return e.Cause.Error() }

// In words the refusal.
func (e OptionError) In(l lang.Language) string { return l.Explain(e.Cause) }

// Defaults are the options of a game that is given none.
func (g Game) Defaults() Options {
	options, _ := g.ReadOptions(Options{})
	return options
}

// ReadOptions checks the options of a record, the settings, flags, a request or the store.
// One that is missing or refused gets its default, and one that is not the game's is dropped.
func (g Game) ReadOptions(given Options) (Options, []OptionError) {
	typed := lenient.Object{}
	for _, v := range given.values {
		typed[string(v.key)] = v.value
	}
	var options Options
	if g.Style == Calls {
		options.Grids = given.Grids
	}
	var refused []OptionError
	for _, option := range g.Options {
		value, err := g.readOption(option, typed.At(string(option.Key)), options)
		if err != nil {
			refused = append(refused, OptionError{option.Key, err})
			value = option.Default
		}
		if option.Under.Holds(options) {
			implied := option.Kind == WordOption && option.Format > 0 && option.Under == Condition{} && value == option.Default
			options.values = append(options.values, optionValue{option.Key, value, implied})
		}
	}
	return options, refused
}

// CheckOptions is ReadOptions for a caller that stops at the first refusal.
func (g Game) CheckOptions(given Options) (Options, error) {
	options, refused := g.ReadOptions(given)
	if len(refused) > 0 {
		return options, refused[0]
	}
	return options, nil
}

// readOption gives a value in its one clean spelling.
func (g Game) readOption(option Option, given lenient.Value, earlier Options) (lenient.Value, error) {
	if given.Missing() {
		return option.Default, nil
	}
	name := strconv.Quote(string(option.Key))
	switch option.Kind {
	case WordOption:
		word, err := given.Word(name)
		if err == nil && !slices.Contains(option.Spellings(), word) {
			err = lang.Errorf("%s must be %s, not %.40q", option.Key, lang.Or(option.Spellings()), word)
		}
		return lenient.Text(word), err
	case NumberOption:
		n, err := given.Number(name)
		least, most := g.Range(option, earlier)
		if err == nil && (n < least || n > most) {
			err = g.outOfRange(option, earlier, n)
		}
		return lenient.Number(n), err
	default:
		on, err := given.Switch(name)
		return lenient.Switch(on), err
	}
}

// Range is the lowest and the highest value of a number option, given the others.
func (g Game) Range(number Option, options Options) (least, most int) {
	most = number.Most
	for _, option := range g.Options {
		word, _ := option.Chosen(options)
		if lower, ok := word.Most[number.Key]; ok {
			most = min(most, lower)
		}
	}
	return number.Least, most
}

// outOfRange refuses a number, and names the word that its range depends on: "under wild rules".
func (g Game) outOfRange(number Option, options Options, n int) error {
	least, most := g.Range(number, options)
	for _, option := range g.Options {
		if word, ok := option.Chosen(options); ok {
			return lang.Errorf("%s must be from %d to %d under %s %s, not %d",
				number.Key, least, most, word.Word, option.Key, n)
		}
	}
	return lang.Errorf("%s must be from %d to %d, not %d", number.Key, least, most, n)
}

// Note describes some options in a few words: "Knockout · 3 chips each".
func (g Game) Note(options Options, l lang.Language) string {
	var parts []string
	for _, option := range g.Options {
		if option.Unused(options) {
			continue
		}
		if word, ok := option.Chosen(options); ok {
			parts = append(parts, l.Say(word.Label))
		} else if option.Kind == NumberOption {
			parts = append(parts, l.Say(option.Amount, options.Number(option.Key)))
		} else if options.On(option.Key) {
			parts = append(parts, l.Say(option.Label))
		}
	}
	return strings.Join(parts, " · ")
}

// RecordFormat is the oldest format of record whose readers know all that some options use.
func (g Game) RecordFormat(options Options) int {
	format := 1
	for _, option := range g.Options {
		if !option.Unused(options) {
			format = max(format, option.Format)
		}
	}
	return format
}
