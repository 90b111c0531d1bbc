package lang_test

import (
	"errors"
	"io/fs"
	"testing"

	"lcr/internal/text/lang"
)

func TestCountsFollowEachLanguagesRules(t *testing.T) {
	for _, c := range []struct {
		language lang.Language
		count    int
		want     string
	}{
		{"", 1, "1 chip"}, {"en", 0, "0 chips"}, {"en", 1980, "1980 chips"}, {"xx", 2, "2 chips"},
		{"fr", 0, "0 jeton"}, {"fr", 2, "2 jetons"}, {"es", 0, "0 fichas"}, {"es", 1, "1 ficha"},
		{"de", 1980, "1.980 Chips"}, {"zh", 1, "1 枚筹码"}, {lang.Stretched, 1, "1 chïïp"},
	} {
		if got := c.language.Say("%d chips", c.count); got != c.want {
			t.Errorf("%q: got %q, want %q", c.language, got, c.want)
		}
	}
}

func TestANameThatIsAlsoAMessageStaysAsTyped(t *testing.T) {
	names := lang.And([]string{"%d chips", "{0}", "%s"})
	for l, want := range map[lang.Language]string{
		"en": "%d chips, {0} and %s", "de": "%d chips, {0} und %s", "zh": "%d chips、{0}和%s",
	} {
		if got := names.In(l); got != want {
			t.Errorf("%s: got %q, want %q", l, got, want)
		}
	}
}

func TestAnErrorIsEnglishUntilItIsExplained(t *testing.T) {
	err := lang.Errorf("%s or %s", lang.Errorf("%d chips", 1), fs.ErrClosed)
	if got, want := err.Error(), "1 chip or file already closed"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := lang.Language("de").Sentence(err), "1 Chip oder file already closed."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !errors.Is(err, fs.ErrClosed) {
		t.Error("the cause is not wrapped")
	}
}

func TestMatchTakesTheDearestWishThatWeSpeak(t *testing.T) {
	for want, wishes := range map[lang.Language][]string{
		"de": {"de-AT"}, "es": {"ja", "es-419", "en"}, "zh": {"zh-Hans-CN"}, "fr": {"pl,fr-CA;q=0.8,en;q=0.5"},
		"en": {"", "C", "ja"},
	} {
		if got := lang.Match(wishes...); got != want {
			t.Errorf("%q: got %q, want %q", wishes, got, want)
		}
	}
}

func TestARegionOrAScriptDoesNotLoseToALaterWish(t *testing.T) {
	for wishes, want := range map[string]lang.Language{
		"zh-TW,en-US": "zh", "zh-Hant-HK,en": "zh", "es-US,en-US,es,en": "es", "fr-CA,en-US,fr": "fr", "en-IN,de": "en",
		"en;q=0.5,de-CH": "de", "de;q=0,fr": "fr", "gsw": "de",
	} {
		if got := lang.Match(wishes); got != want {
			t.Errorf("%q: got %q, want %q", wishes, got, want)
		}
	}
}

func TestCapitalTakesAnyFirstLetter(t *testing.T) {
	for text, want := range map[string]string{"": "", "échec": "Échec", "筹码": "筹码"} {
		if got := lang.Capital(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
