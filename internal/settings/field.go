package settings

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// object is a JSON object whose values are not yet interpreted.
type object map[string]json.RawMessage

// find ignores the letter case of a key, unless the exact one is there.
func (o object) find(key string) json.RawMessage {
	if value, ok := o[key]; ok {
		return value
	}
	for _, typed := range slices.Sorted(maps.Keys(o)) {
		if sameKey(typed, key) {
			return o[typed]
		}
	}
	return nil
}

func sameKey(typed, key string) bool { return strings.EqualFold(strings.TrimSpace(typed), key) }

// field is one value of the file, as it was typed. Reading a missing or a bad
// one leaves the target as it is, and a bad one adds its path to a list.
type field struct {
	path  string
	value json.RawMessage
	bad   *[]string
}

func (f field) missing() bool { return len(f.value) == 0 || string(f.value) == "null" }

func (f field) refuse() { *f.bad = append(*f.bad, f.path) }

func (f field) child(key string, value json.RawMessage) field {
	return field{strings.TrimPrefix(f.path+"."+key, "."), value, f.bad}
}

// section is a field that holds an object.
type section struct {
	field
	object
}

func (f field) section() section {
	s := section{field: f}
	if !f.missing() && json.Unmarshal(f.value, &s.object) != nil {
		f.refuse()
	}
	return s
}

func (s section) at(key string) field { return s.child(key, s.find(key)) }

// read hands a plain value to parse as text, so that 50 and "50" are alike.
func read[T any](f field, into *T, parse func(string) (T, bool)) {
	if f.missing() {
		return
	}
	var text string
	if json.Unmarshal(f.value, &text) != nil {
		text = string(f.value)
	}
	if value, ok := parse(text); ok && f.value[0] != '[' && f.value[0] != '{' {
		*into = value
	} else {
		f.refuse()
	}
}

func anyText(text string) (string, bool) { return text, true }

func word(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func onOrOff(text string) (on, ok bool) {
	on, err := strconv.ParseBool(word(text))
	return on, err == nil
}

func between(least, most int) func(string) (int, bool) {
	return func(text string) (int, bool) {
		n, err := strconv.ParseFloat(word(text), 64)
		return int(n), err == nil && n == math.Trunc(n) && float64(least) <= n && n <= float64(most)
	}
}
