package lang

import (
	"embed"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

//go:embed catalogues/*.json
var files embed.FS

// Form is a plural category of CLDR, such as "one", or an exact count, such as "=2".
type Form string

// Other is the form for any count that no other fits, and the only one of most messages.
const Other Form = "other"

// Wording is a message in one language.
type Wording map[Form]string

// UnmarshalJSON takes a plain string as the only form.
func (w *Wording) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*map[Form]string)(w))
	}
	var only string
	err := json.Unmarshal(data, &only)
	*w = Wording{Other: only}
	return err
}

// MarshalJSON writes an only form as a plain string.
func (w Wording) MarshalJSON() ([]byte, error) {
	if len(w) == 1 {
		return json.Marshal(w[Other])
	}
	return json.Marshal(map[Form]string(w))
}

// Catalogue is a language's file. That of English has only the messages that differ from their Text.
type Catalogue map[Text]Wording

// Catalogue reads the language's file.
func (l Language) Catalogue() Catalogue {
	if l == Stretched {
		return stretchAll(English.Catalogue())
	}
	var c Catalogue
	check(json.Unmarshal(must(files.ReadFile("catalogues/"+string(l.OrEnglish())+".json")), &c))
	return c
}

// Excerpt is the part of the catalogue that has some messages, for the phone page.
func (l Language) Excerpt(texts []Text) Catalogue {
	whole, excerpt := l.Catalogue(), Catalogue{}
	for _, text := range texts {
		if wording, ok := whole[text]; ok {
			excerpt[text] = wording
		} else if l == Stretched {
			excerpt[text] = Wording{Other: stretch(string(text))}
		}
	}
	return excerpt
}

// speaker is a catalogue that is ready to use.
type speaker struct {
	printer *message.Printer
	knows   map[Text]bool
}

// speakers are made when they are first needed, so that a language costs nothing to those who do not read it.
var speakers = lazySpeakers() //nolint:gochecknoglobals // It never changes, and an error must word itself with no handle.

func lazySpeakers() map[Language]func() speaker {
	lazy := map[Language]func() speaker{}
	for _, l := range append(All(), Stretched) {
		lazy[l] = sync.OnceValue(l.newSpeaker)
	}
	return lazy
}

func (l Language) speaker() speaker {
	if made, ok := speakers[l]; ok {
		return made()
	}
	return speakers[English]()
}

func (l Language) newSpeaker() speaker {
	tag := l.Tag()
	if l == English || l == Stretched {
		tag = language.MustParse("en-US-u-va-posix") // It writes 1000 as fmt does, which programs may rely on.
	}
	builder, knows := catalog.NewBuilder(), map[Text]bool{}
	for text, wording := range l.Catalogue() {
		check(builder.Set(tag, string(text), wording.message(text)))
		knows[text] = true
	}
	return speaker{message.NewPrinter(tag, message.Catalog(builder)), knows}
}

func (w Wording) message(text Text) catalog.Message {
	if len(w) == 1 {
		return catalog.String(w[Other])
	}
	// The first case that fits is taken. Sorting puts exact counts first, but "other" before "two".
	var cases []any
	for _, form := range slices.Sorted(maps.Keys(w)) {
		if form != Other {
			cases = append(cases, string(form), numbered(w[form]))
		}
	}
	return plural.Selectf(countedBy(text), "", append(cases, string(Other), w[Other])...)
}

// stretch leaves slots alone, as no verb in use is a vowel.
func stretch(format string) string {
	return strings.NewReplacer("a", "àà", "e", "éé", "i", "ïï", "o", "öö", "u", "üü").Replace(format)
}

func stretchAll(c Catalogue) Catalogue {
	for _, wording := range c {
		for form, format := range wording {
			wording[form] = stretch(format)
		}
	}
	return c
}

// check and must are for the embedded files, which the tests read whole.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
