package lenient

import (
	"errors"
	"fmt"

	"lcr/internal/text/lang"
)

// refusal says why a value cannot be read.
type refusal struct {
	name  lang.Phrase
	value Value
	// expected is empty for a number that is out of range.
	expected lang.Text
}

func (v Value) refuse(name string, expected lang.Text) error {
	return refusal{lang.Later("%s", name), v, expected}
}

// Naming gives the error of a Value's method a name that is words, and not a key.
func Naming(name lang.Phrase, err error) error {
	if r, ok := errors.AsType[refusal](err); ok {
		r.name = name
		return r
	}
	return err
}

func (r refusal) Error() string { return r.In(lang.English) }

func (r refusal) In(l lang.Language) string {
	switch {
	case r.value == "":
		return l.Say("%s is missing: expected %s", r.name, r.expected)
	case r.expected == "":
		return l.Say("%s is out of range: %s", r.name, r.value.describe(l))
	default:
		return l.Say("%s must be %s, not %s", r.name, r.expected, r.value.describe(l))
	}
}

// describe is short, and safe to print.
func (v Value) describe(l lang.Language) string {
	switch v[0] {
	case '[':
		return l.Say("a list")
	case '{':
		return l.Say("an object")
	case '"':
		text, _ := v.Text("")
		return fmt.Sprintf("%.40q", text)
	default:
		return fmt.Sprintf("%.40s", string(v))
	}
}
