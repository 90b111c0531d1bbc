package lenient

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lcr/internal/text/lang"
)

// ErrNoObject refuses a file that is valid JSON, but not an object.
var ErrNoObject = lang.Errorf("not a JSON object")

// Position is a place in a file, as an editor counts.
type Position struct{ Line, Column int }

// In words the place.
func (p Position) In(l lang.Language) string { return l.Say("line %d, column %d", p.Line, p.Column) }

// SyntaxError says where and why a file stops being JSON.
type SyntaxError struct {
	Position
	Cause lang.Phrase
}

func (e SyntaxError) Error() string { return e.In(lang.English) }

// In words the error.
func (e SyntaxError) In(l lang.Language) string {
	return l.Say("%s: not valid JSON: %s", e.Position, e.Cause)
}

// Parse reads a file that holds one object.
func Parse(data []byte) (Object, error) {
	text, err := ToUTF8(data)
	if err != nil {
		return nil, err
	}
	var object Object
	if err := json.Unmarshal(text, &object); err != nil {
		return nil, explain(text, err)
	}
	if object == nil {
		return nil, ErrNoObject
	}
	return object, nil
}

// ToUTF8 undoes what editors do on saving: a byte-order mark, and the UTF-16 that a mark announces.
func ToUTF8(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(text) {
		// Guessing at a code page would garble names without a word.
		return nil, lang.Errorf("%s: %s", position(text, firstInvalid(text)), notUTF8())
	}
	return text, nil
}

func notUTF8() lang.Phrase { return lang.Later("the text is not UTF-8; save the file as UTF-8") }

func firstInvalid(data []byte) (offset int) {
	for {
		r, size := utf8.DecodeRune(data[offset:])
		if r == utf8.RuneError && size <= 1 {
			return offset
		}
		offset += size
	}
}

func position(text []byte, offset int) Position {
	before := text[:offset]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return Position{line, column}
}

// explain turns an error from parsing the whole text into words for its author.
func explain(text []byte, err error) error {
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return lang.Errorf("the file is empty")
	case !ok:
		return ErrNoObject
	case syntax.Error() == "unexpected end of JSON input": // The package has no other sign of it.
		return SyntaxError{position(text, len(text)), lang.Later("the text ends too soon")}
	}
	offset := max(int(syntax.Offset)-1, 0)
	return SyntaxError{position(text, offset), typingMistake(text, offset, syntax)}
}

// typingMistake names the usual mistakes of typing and pasting, and leaves the rest to the parser.
func typingMistake(text []byte, offset int, syntax *json.SyntaxError) lang.Phrase {
	r, _ := utf8.DecodeRune(text[offset:])
	switch {
	case (r == ']' || r == '}') && bytes.HasSuffix(bytes.TrimSpace(text[:offset]), []byte(",")):
		return lang.Later("remove the comma before %s", strconv.QuoteRune(r))
	case r == '/' || r == '#':
		return lang.Later("comments are not allowed")
	case r == 0: // Half of the bytes of UTF-16 are zero.
		return notUTF8()
	case r == '`':
		return lang.Later("remove the ``` lines around the JSON")
	case r == '\'' || r >= utf8.RuneSelf:
		return lang.Later(`unexpected %s; put text in straight double quotes ("), with plain spaces between`,
			strconv.QuoteRune(r))
	default:
		return lang.Later("%s", syntax)
	}
}
