package rules

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"lcr/internal/text/lenient"
)

// OptionKey is an option's name in JSON.
type OptionKey string

// GridsKey is where the JSON of some options has the players' grids.
const GridsKey = "grids"

// Grid is a card in a game of calls: three lines of five numbers.
type Grid [3][5]int

// Options are the choices made before a game starts. Those from outside the
// program go through Game.ReadOptions before they are used.
type Options struct {
	values []optionValue
	// Grids has one for each player, in a game of calls. They are dealt, not chosen.
	Grids []Grid
}

type optionValue struct {
	key   OptionKey
	value lenient.Value
	// implied is set for the rule that a game had before it had any other. JSON leaves it out, as it did then.
	implied bool
}

// OptionsIn takes the fields of a JSON object as options, not yet checked.
func OptionsIn(object lenient.Object) Options {
	var o Options
	for _, key := range slices.Sorted(maps.Keys(object)) {
		o.values = append(o.values, optionValue{key: OptionKey(key), value: object[key]})
	}
	return o
}

// Keys lists the options that have a value.
func (o Options) Keys() []OptionKey {
	keys := make([]OptionKey, len(o.values))
	for i, v := range o.values {
		keys[i] = v.key
	}
	return keys
}

func (o Options) index(key OptionKey) int {
	return slices.IndexFunc(o.values, func(v optionValue) bool { return v.key == key })
}

// Value is an option's value, or a missing one.
func (o Options) Value(key OptionKey) lenient.Value {
	if i := o.index(key); i >= 0 {
		return o.values[i].value
	}
	return ""
}

// Word is the value of a word option, or empty.
func (o Options) Word(key OptionKey) string {
	word, _ := o.Value(key).Word("")
	return word
}

// Number is the value of a number option, or zero.
func (o Options) Number(key OptionKey) int {
	n, _ := o.Value(key).Number("")
	return n
}

// On reports whether a switch is on.
func (o Options) On(key OptionKey) bool { return o.Value(key) == lenient.Switch(true) }

// With is a copy in which one option has another value.
func (o Options) With(key OptionKey, value lenient.Value) Options {
	o.values = slices.Clone(o.values)
	if i := o.index(key); i >= 0 {
		o.values[i] = optionValue{key: key, value: value}
	} else {
		o.values = append(o.values, optionValue{key: key, value: value})
	}
	return o
}

// Same reports whether two sets of options that have been read hold the same choices, whatever their grids.
func (o Options) Same(other Options) bool {
	return slices.EqualFunc(o.values, other.values, func(a, b optionValue) bool { return a.key == b.key && a.value == b.value })
}

// MarshalJSON leaves out a switch that is off, so that a program that has never heard of it is not sent it.
func (o Options) MarshalJSON() ([]byte, error) {
	text := []byte("{")
	add := func(key OptionKey, value lenient.Value) {
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, "%s:%s", lenient.Text(string(key)), value)
	}
	for _, v := range o.values {
		if !v.value.Missing() && !v.implied && v.value != lenient.Switch(false) {
			add(v.key, v.value)
		}
	}
	if len(o.Grids) > 0 {
		grids, err := json.Marshal(o.Grids)
		if err != nil {
			return nil, err
		}
		add(GridsKey, lenient.Value(grids))
	}
	return append(text, '}'), nil
}

// UnmarshalJSON takes in every field, as only a game knows which are its options.
func (o *Options) UnmarshalJSON(text []byte) error {
	var object lenient.Object
	if err := json.Unmarshal(text, &object); err != nil {
		return err
	}
	grids := object.At(GridsKey)
	object.Delete(GridsKey)
	*o = OptionsIn(object)
	if grids.Missing() {
		return nil
	}
	return json.Unmarshal([]byte(grids), &o.Grids)
}
