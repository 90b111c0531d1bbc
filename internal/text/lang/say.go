package lang

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Text is a message in English, with fmt's verbs for its values, and its key in every catalogue.
// Each constant of this type in the program is a message. Nothing that a user typed ever becomes one.
type Text string

// Say words a message. A value that is a Text, a Phrase or an error is worded too; any other goes in as it is.
// A value with right-to-left text is isolated.
func (l Language) Say(text Text, values ...any) string {
	worded := make([]any, len(values))
	for i, value := range values {
		worded[i] = l.word(value)
		if s, ok := worded[i].(string); ok && needsIsolating(s) {
			worded[i] = isolated(s)
		}
	}
	if s := l.speaker(); s.knows[text] {
		return s.printer.Sprintf(string(text), worded...)
	}
	if l == Stretched {
		return fmt.Sprintf(stretch(string(text)), worded...)
	}
	return fmt.Sprintf(string(text), worded...)
}

func (l Language) word(value any) any {
	switch v := value.(type) {
	case Text:
		return l.Say(v)
	case Wordable:
		return v.In(l)
	case error:
		return strings.TrimRight(v.Error(), ". \r\n") // Windows ends its errors with a full stop.
	default:
		return value
	}
}

// Wordable is anything that can be put into a reader's language.
type Wordable interface {
	In(l Language) string
}

// Phrase is a message with its values, for when its reader is not yet known. The zero value says nothing.
type Phrase struct {
	text   Text
	values []any
}

// Later is Say for a reader who is not yet known.
func Later(text Text, values ...any) Phrase { return Phrase{text, values} }

// In words the phrase.
func (p Phrase) In(l Language) string { return l.Say(p.text, p.values...) }

// String is the phrase in English, for logs and programs.
func (p Phrase) String() string { return Plain(p.In(English)) }

// Empty reports whether the phrase says nothing.
func (p Phrase) Empty() bool { return p.text == "" }

// And lists some items: "a, b and c". They may be names, so Spanish has only commas: its "y" is "e" before Irene.
func And[T any](items []T) Phrase { return list("%s and %s", items) }

// AndWords is And for the game's own words, whose spelling the translator knows.
func AndWords[T any](items []T) Phrase { return list("%s and %s (words of the game)", items) }

// Or lists some choices: "a, b or c".
func Or[T any](items []T) Phrase { return list("%s or %s", items) }

// Commas lists some items with no last word: "a, b, c".
func Commas[T any](items []T) Phrase { return list("%s, %s", items) }

func list[T any](lastTwo Text, items []T) Phrase {
	switch last := len(items) - 1; last {
	case -1:
		return Phrase{}
	case 0:
		return Later("%s", items[0])
	default:
		return Later(lastTwo, Commas(items[:last]), items[last])
	}
}

// Sentences puts whole sentences one after another, and leaves out any that is empty.
func (l Language) Sentences(sentences ...string) (text string) {
	for _, sentence := range sentences {
		if text != "" && sentence != "" {
			text = l.Say("%s %s", text, sentence)
		} else {
			text += sentence
		}
	}
	return text
}

// Capital makes the first letter a capital.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToTitle(text[:size]) + text[size:]
}
