package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// ToUTF8 undoes what editors do on saving: a byte-order mark, or UTF-16.
func ToUTF8(data []byte) ([]byte, error) {
	if order, ok := utf16Order(data); ok {
		var err error
		if data, err = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data); err != nil {
			return nil, fmt.Errorf("not valid UTF-16: %w", err)
		}
	}
	data = bytes.TrimLeft(data, "\ufeff")
	if !utf8.Valid(data) {
		// Guessing at a code page would garble names without a word.
		return nil, fmt.Errorf("%s: the text is neither UTF-8 nor UTF-16; save the file as UTF-8", position(data, firstInvalid(data)))
	}
	return data, nil
}

// utf16Order needs no mark: JSON starts with an ASCII character, of which
// UTF-16 makes one byte zero.
func utf16Order(data []byte) (order unicode.Endianness, ok bool) {
	switch {
	case len(data) < 2:
		return order, false
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.BigEndian, true
	default:
		return order, false
	}
}

func firstInvalid(data []byte) (offset int) {
	for {
		r, size := utf8.DecodeRune(data[offset:])
		if r == utf8.RuneError && size <= 1 {
			return offset
		}
		offset += size
	}
}

// position says where a byte is, as an editor counts.
func position(text []byte, offset int) string {
	before := text[:offset]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Sprintf("line %d, column %d", line, column)
}

// explain turns an error from parsing the whole text into words for its author.
func explain(text []byte, err error) error {
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return errors.New("the file is empty")
	case !ok:
		return errors.New(`not a game record: expected a JSON object with "format", "game" and "players"`)
	case syntax.Error() == "unexpected end of JSON input": // The package has no other sign of it.
		return fmt.Errorf("%s: not valid JSON: the text ends before the record does", position(text, len(text)))
	}
	offset := max(int(syntax.Offset)-1, 0)
	return fmt.Errorf("%s: not valid JSON: %s", position(text, offset), slip(text, offset, syntax))
}

// slip names the usual slips of typing and pasting, and leaves the rest to the parser.
func slip(text []byte, offset int, syntax *json.SyntaxError) string {
	r, _ := utf8.DecodeRune(text[offset:])
	switch {
	case (r == ']' || r == '}') && bytes.HasSuffix(bytes.TrimSpace(text[:offset]), []byte(",")):
		return fmt.Sprintf("remove the comma before %q", r)
	case r == '/' || r == '#':
		return "comments are not allowed"
	case r == '`':
		return "remove the ``` lines around the record"
	case r == '\'' || r >= utf8.RuneSelf:
		return fmt.Sprintf(`unexpected %q; put text in straight double quotes ("), with plain spaces between`, r)
	default:
		return syntax.Error()
	}
}
