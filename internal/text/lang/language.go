// Package lang words what players read, in their own language. docs/translating.md describes the catalogues.
package lang

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"
)

// Language is one that has a catalogue, by its tag. The zero value reads as English.
type Language string

const (
	// English is the language of the code, and of all that is meant for programs.
	English Language = "en"
	// Stretched is English with every vowel doubled and accented. It is offered to nobody:
	// tests use it to find text that does not fit, and text that no catalogue covers.
	Stretched Language = "en-XA"
)

// Offer is a language as a menu lists it.
type Offer struct {
	Language Language `json:"language"`
	// Name is in the language itself, so that its readers can find it.
	Name string `json:"name"`
}

// Offers lists the languages, English first.
func Offers() []Offer {
	return []Offer{
		{English, "English"},
		{"es", "Español"},
		{"fr", "Français"},
		{"de", "Deutsch"},
		{"zh", "简体中文"},
	}
}

// All lists the languages that are offered.
func All() []Language {
	var all []Language
	for _, offer := range Offers() {
		all = append(all, offer.Language)
	}
	return all
}

// Name is the language's name for itself. That of one which no menu offers is its tag.
func (l Language) Name() string {
	for _, offer := range Offers() {
		if offer.Language == l {
			return offer.Name
		}
	}
	return string(l)
}

// Known reports whether a language can be spoken.
func (l Language) Known() bool {
	return l == Stretched || slices.ContainsFunc(Offers(), func(offer Offer) bool { return offer.Language == l })
}

// OrEnglish is the language itself if it is known.
func (l Language) OrEnglish() Language {
	if l.Known() {
		return l
	}
	return English
}

// Tag is the language's BCP 47 tag.
func (l Language) Tag() language.Tag { return language.Make(string(cmp.Or(l, English))) }

// Match picks the language for some wishes, in order of preference. Each is a tag such
// as "de-AT", or an Accept-Language header. With none of ours it is a near one, or English.
func Match(wishes ...string) Language {
	if slices.Contains(wishes, string(Stretched)) {
		return Stretched
	}
	for _, wish := range wishes {
		// The matcher alone would pass over a dearer wish for its region or script: es-US, for a later en-US.
		wished, _, _ := language.ParseAcceptLanguage(wish)
		for _, tag := range wished {
			if base, _, _ := tag.Raw(); Language(base.String()).Known() {
				return Language(base.String())
			}
		}
	}
	all := All()
	tags := make([]language.Tag, len(all))
	for i, l := range all {
		tags[i] = l.Tag()
	}
	_, best := language.MatchStrings(language.NewMatcher(tags), wishes...)
	return all[best]
}
