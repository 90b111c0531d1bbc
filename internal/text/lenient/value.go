// Package lenient reads JSON as people type and re-save it: in UTF-16, with
// numbers in quotes, and with keys and words in any letter case.
package lenient

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"time"

	"lcr/internal/text/lang"
)

// Value is a piece of valid JSON not yet interpreted. The empty one is missing.
// Its methods take the name that an error should call it by.
type Value string

// Text makes the value of some text, such as a flag's.
func Text(text string) Value {
	quoted, _ := json.Marshal(text) // Every string can be encoded.
	return Value(quoted)
}

// Number makes the value of a number.
func Number(n int) Value { return Value(strconv.Itoa(n)) }

// Switch makes the value true or false.
func Switch(on bool) Value { return Value(strconv.FormatBool(on)) }

// UnmarshalJSON keeps the JSON as it is.
func (v *Value) UnmarshalJSON(text []byte) error {
	*v = Value(text)
	return nil
}

// MarshalJSON gives the JSON back.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.Missing() {
		return []byte("null"), nil
	}
	return []byte(v), nil
}

// Missing reports whether the value is absent or null.
func (v Value) Missing() bool { return v == "" || v == "null" }

// Text is the content of a string, or a number as it was written.
func (v Value) Text(name string) (string, error) {
	switch {
	case v == "":
		return "", v.refuse(name, "text")
	case v[0] == '-' || '0' <= v[0] && v[0] <= '9':
		return string(v), nil
	case v[0] != '"':
		return "", v.refuse(name, "text")
	case !strings.Contains(string(v), `\`):
		return string(v[1 : len(v)-1]), nil
	}
	var unescaped string
	err := json.Unmarshal([]byte(v), &unescaped)
	return unescaped, err
}

// Word reads a name from a fixed list, in any letter case.
func (v Value) Word(name string) (string, error) {
	text, err := v.Text(name)
	return strings.ToLower(strings.TrimSpace(text)), err
}

// Number reads 3, "3" and 3.0 alike.
func (v Value) Number(name string) (int, error) {
	text, _ := v.Word(name) // What is not text is no number either.
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n != math.Trunc(n) || strings.ContainsAny(text, "x_") {
		return 0, v.refuse(name, "a whole number")
	}
	if math.Abs(n) > math.MaxInt32 {
		return 0, refusal{name: lang.Later("%s", name), value: v}
	}
	return int(n), nil
}

// Switch reads true, "TRUE" and 1 alike.
func (v Value) Switch(name string) (bool, error) {
	text, err := v.Word(name)
	if err != nil {
		text = string(v)
	}
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, v.refuse(name, "true or false")
	}
	return on, nil
}

// Time reads an RFC 3339 time, also with a space before the hour, or no colon in the offset.
func (v Value) Time(name string) (time.Time, error) {
	text, _ := v.Text(name) // What is not text is no time either.
	text = strings.Replace(strings.TrimSpace(text), " ", "T", 1)
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700"} {
		when, err := time.Parse(layout, text)
		// Parse takes a few offsets that cannot be written back.
		if _, unwritable := when.MarshalText(); err == nil && unwritable == nil {
			return when, nil
		}
	}
	return time.Time{}, v.refuse(name, "a time such as 2026-03-14T19:30:00Z")
}

// List reads a list. Null is an empty one.
func (v Value) List(name string) ([]Value, error) {
	var items []Value
	if json.Unmarshal([]byte(v), &items) != nil {
		return nil, v.refuse(name, "a list in [ ]")
	}
	return items, nil
}

// Object reads an object. A missing one is nil.
func (v Value) Object(name string) (Object, error) {
	var object Object
	if !v.Missing() && json.Unmarshal([]byte(v), &object) != nil {
		return nil, v.refuse(name, "an object in { }")
	}
	return object, nil
}
