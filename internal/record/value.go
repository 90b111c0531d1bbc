package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// value is a piece of valid JSON not yet interpreted. Its methods take the name
// that an error should call it by.
type value []byte

// UnmarshalJSON keeps the text.
func (v *value) UnmarshalJSON(text []byte) error {
	*v = bytes.Clone(text)
	return nil
}

func (v value) missing() bool { return len(v) == 0 || string(v) == "null" }

// scalar is the content of a string, or a number as it was written.
func (v value) scalar() (text string, ok bool) {
	switch {
	case len(v) == 0:
		return "", false
	case v[0] == '-' || '0' <= v[0] && v[0] <= '9':
		return string(v), true
	case v[0] != '"':
		return "", false
	case bytes.IndexByte(v, '\\') < 0:
		return string(v[1 : len(v)-1]), true
	}
	var unescaped string
	err := json.Unmarshal(v, &unescaped)
	return unescaped, err == nil
}

// word reads a name from a fixed list, in any letter case.
func (v value) word(name string) (string, error) {
	text, ok := v.scalar()
	if !ok {
		return "", v.refuse(name, "text")
	}
	return strings.ToLower(strings.TrimSpace(text)), nil
}

// number reads 3, "3" and 3.0 alike.
func (v value) number(name string) (int, error) {
	text, _ := v.scalar()
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || n != math.Trunc(n) || strings.ContainsAny(text, "xX_") {
		return 0, v.refuse(name, "a whole number")
	}
	if math.Abs(n) > math.MaxInt32 {
		return 0, fmt.Errorf("%s is out of range: %s", name, v.describe())
	}
	return int(n), nil
}

func (v value) list(name string) ([]value, error) {
	var items []value
	if json.Unmarshal(v, &items) != nil {
		return nil, v.refuse(name, "a list in [ ]")
	}
	return items, nil
}

func (v value) refuse(name, expected string) error {
	if len(v) == 0 {
		return fmt.Errorf("%s is missing: expected %s", name, expected)
	}
	return fmt.Errorf("%s must be %s, not %s", name, expected, v.describe())
}

// describe is short, and safe to print.
func (v value) describe() string {
	switch v[0] {
	case '[':
		return "a list"
	case '{':
		return "an object"
	case '"':
		text, _ := v.scalar()
		return fmt.Sprintf("%.40q", text)
	default:
		return fmt.Sprintf("%.40s", string(v))
	}
}
