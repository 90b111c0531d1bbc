package lang_test

import (
	"regexp"
	"slices"
	"testing"

	"lcr/internal/text/lang"
)

// changingWords matches a word whose form depends on the value beside it. Every language needs an entry.
func changingWords() map[lang.Language]*regexp.Regexp {
	const value = `%(?:\[\d+\])?[sv]`
	before := func(words string) string { return `(?i)(?:^|[^\pL])(?:` + words + `)\pZ` + value }
	return map[lang.Language]*regexp.Regexp{
		"en": regexp.MustCompile(before("an?")),
		"es": regexp.MustCompile(before("y|e|o|u")),
		"fr": regexp.MustCompile(before(`de|(?:lors|puis|jus|quoi)?que|l[ae]|[cjmnst]e|cet|[mts]a|du|au`) + `|\pL['’]` + value),
		"de": regexp.MustCompile(value + `(?:s|’)`),
		"zh": nil,
	}
}

// withoutNames are the messages in which no name follows such a word.
func withoutNames() []lang.Text {
	return []lang.Text{
		"%s and %s (words of the game)",
		"%s or %s",
		"%s rolls a %s.",
		"%s: has none of a theme's files: %s to %s, %s or %s",
		"From %s to %s.",
		"In settings.json, %s had a value that cannot be used, and was reset.",
		"In settings.json, %s had unusable values and were reset.",
		"is %s pixels; expected %s",
		"not a PNG picture; expected one of %s pixels",
		"over %d MiB; expected a PNG of %s pixels",
	}
}

func TestGrammarNeverHangsOnTheSpellingOfAName(t *testing.T) {
	for _, l := range lang.All() {
		changing, listed := changingWords()[l]
		if !listed {
			t.Errorf("%s has no entry in changingWords", l)
		}
		if changing == nil {
			continue
		}
		for text, wording := range wordingsOf(l) {
			for _, format := range wording {
				if found := changing.FindString(format); found != "" && !slices.Contains(withoutNames(), text) {
					t.Errorf("%s.json: %q has %q. Reword it, or list it in withoutNames.", l, text, found)
				}
			}
		}
	}
}

// wordingsOf adds to a catalogue the messages that are their own wording, as most are in English.
func wordingsOf(l lang.Language) lang.Catalogue {
	wordings := l.Catalogue()
	for text := range lang.Language("de").Catalogue() {
		if l == lang.English && wordings[text] == nil {
			wordings[text] = lang.Wording{lang.Other: string(text)}
		}
	}
	return wordings
}

func TestTheWordsThatChangeAreFound(t *testing.T) {
	for l, formats := range map[lang.Language][]string{
		"en": {"A %s"}, "es": {"%s y %s", "%[2]s o %[1]s"}, "fr": {"On attend que %s", "De\u00a0%s", "d’%s"}, "de": {"%ss Tisch"},
	} {
		for _, format := range formats {
			if !changingWords()[l].MatchString(format) {
				t.Errorf("%s: %q passes", l, format)
			}
		}
	}
}
