package settings

import (
	"errors"
	"strings"

	"lcr/internal/text/lenient"
)

var errNotAllowed = errors.New("the value is not allowed")

// field is one value of the file, as it was typed. Reading a missing or a bad
// one leaves the target as it is, and a bad one adds its path to a list.
type field struct {
	path  string
	value lenient.Value
	bad   *[]string
}

func (f field) refuse() { *f.bad = append(*f.bad, f.path) }

func (f field) child(key string, value lenient.Value) field {
	return field{strings.TrimPrefix(f.path+"."+key, "."), value, f.bad}
}

// section is a field that holds an object.
type section struct {
	field
	object lenient.Object
}

func (f field) section() section {
	object, err := f.value.Object(f.path)
	if err != nil {
		f.refuse()
	}
	return section{f, object}
}

func (s section) at(key string) field { return s.child(key, s.object.At(key)) }

// parser interprets a value, which an error calls by a name.
type parser[T any] func(value lenient.Value, name string) (T, error)

func read[T any](f field, into *T, parse parser[T]) {
	if f.value.Missing() {
		return
	}
	value, err := parse(f.value, f.path)
	if err != nil {
		f.refuse()
		return
	}
	*into = value
}

// fromText makes a parser of a function that reads typed text.
func fromText[T any](parse func(text string) (T, bool)) parser[T] {
	return func(v lenient.Value, name string) (T, error) {
		text, err := v.Text(name)
		value, ok := parse(text)
		if !ok {
			return value, errNotAllowed
		}
		return value, err
	}
}

func between(least, most int) parser[int] {
	return func(v lenient.Value, name string) (int, error) {
		n, err := v.Number(name)
		if n < least || n > most {
			return n, errNotAllowed
		}
		return n, err
	}
}
