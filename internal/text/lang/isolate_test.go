package lang_test

import (
	"strings"
	"testing"

	"lcr/internal/text/lang"
)

func TestOnlyRightToLeftValuesAreIsolated(t *testing.T) {
	marks := strings.NewReplacer("<", "\u2068", ">", "\u2069")
	en, de := lang.English, lang.Language("de")
	for want, got := range map[string]string{
		"Zoë pays 李 $3.":              en.Say("%s pays %s %s.", "Zoë", "李", "$3"),
		"Ben pays <שרה> $3.":          en.Say("%s pays %s %s.", "Ben", "שרה", "$3"),
		"<Al علي> and <٣>":            en.Say("%s and %s", "Al علي", "٣"),
		"<שרה>, <علي> und Ben":        lang.And([]string{"שרה", "علي", "Ben"}).In(de),
		"<שרה> wins. Ben is next.":    en.Sentences(en.Say("%s wins.", "שרה"), "Ben is next."),
		`game must be a, not <"שרה">`: en.Say("%s must be %s, not %.40q", "game", "a", "שרה"),
	} {
		if got != marks.Replace(want) {
			t.Errorf("got %+q, want %q", got, want)
		}
		if plain := lang.Plain(got); plain != strings.NewReplacer("<", "", ">", "").Replace(want) {
			t.Errorf("%+q is not plain", plain)
		}
	}
	if got := de.Say("%s must be %s, not %.40q", "game", "a", "שרה"); !strings.Contains(got, marks.Replace(`<"שרה">`)) {
		t.Errorf("a translated message quotes a name as %+q", got)
	}
	if got := lang.Errorf("%s has left.", "שרה").Error(); got != "שרה has left." {
		t.Errorf("a log is given %+q", got)
	}
}
