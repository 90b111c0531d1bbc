package names_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"lcr/internal/text/names"
)

const (
	family   = "👨\u200d👩\u200d👧\u200d👦"
	kiss     = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿"
	england  = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
)

func TestClean(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ada \t\n Byron\u00a0":             "Ada Byron",
		"Zoe\u0308":                          "Zoë",
		"\x1b[31mRed\a\u009b":                "[31mRed",
		"\u202eAda\u2066\ufeff":              "Ada",
		"A\xffda":                            "Ada",
		"\u3164":                             "",
		"\u2800 \ufe0f\u115f\u034f":          "",
		"\u200d \u200c":                      "",
		"x" + strings.Repeat("\u0316", 500):  "x" + strings.Repeat("\u0316", 6),
		strings.Repeat("👨\u200d", 100) + "👨": "👨",
	} {
		if got := names.Clean(typed); got != want {
			t.Errorf("Clean(%+.60q) = %+q, want %+q", typed, got, want)
		}
	}
}

func TestCleanKeepsRealNames(t *testing.T) {
	for _, name := range []string{family, kiss + england, "علی\u200cرضا", "李小龍", "श्रीनिवास", "<b>Ada</b>", strings.Repeat("long", 9)} {
		if got := names.Clean(name); got != name {
			t.Errorf("Clean(%+q) = %+q", name, got)
		}
	}
}

func TestCleanNamesAreSafeAndSettled(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := names.Clean(rapid.String().Draw(t, "typed"))
		if !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) || names.Clean(name) != name {
			t.Fatalf("%+q is not clean", name)
		}
	})
}

func TestLengthAndShortenCountWholeCharacters(t *testing.T) {
	characters := []string{"e\u0301", family, "🇫🇷", "李"}
	name := strings.Join(characters, "")
	if got := names.Length(name); got != len(characters) {
		t.Errorf("Length = %d", got)
	}
	for limit := range 6 {
		if got, want := names.Shorten(name, limit), strings.Join(characters[:min(limit, 4)], ""); got != want {
			t.Errorf("Shorten to %d = %+q, want %+q", limit, got, want)
		}
	}
}

func TestSame(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Ada", " ADA "}: true, {"Straße", "STRASSE"}: true, {"ZOË", "zoe\u0308"}: true,
		{"Zoe", "Zoë"}: false, {"Ada", "Adam"}: false,
		{"Ada", "Ada\u200d"}: true, {"Ada", "A\u200dd\u00ada\ufe0f"}: true, {"Ada B", "\u3164 Ada \u2800 B"}: true,
		{"Zoë", "Zoe\u034f\u0308"}: true, {"Ada", "Ada\U000e0067\U000e007f"}: true, {"❤", "❤\ufe0f"}: true,
		{family, family + "\u200d"}: true, {england, england + "\U000e0067"}: true, {"👍🏽", "👍\u200d🏽"}: true,
		{kiss, strings.ReplaceAll(kiss, "\ufe0f", "")}: true, {family, "👨👩👧👦"}: false,
		{england, scotland}: false, {england, "🏴"}: false, {"👍", "👍🏽"}: false, {"Ada", "Ada\u2801"}: false,
	} {
		if names.Same(pair[0], pair[1]) != want {
			t.Errorf("Same(%q) should be %v", pair, want)
		}
	}
}

// Unicode 15 has 4,174 default-ignorable code points, and the empty Braille cell makes one more.
func TestEveryIgnorableCharacterIsIgnored(t *testing.T) {
	ignored := 0
	for r := rune(0xa1); r <= 0xe0fff; r++ {
		if unicode.In(r, unicode.Co, unicode.Cs, unicode.White_Space) || r == utf8.RuneError || r > 0x1ffff && r < 0xe0000 {
			continue
		}
		if names.Clean(string(r)) == "" && names.Same("Ada", "A"+string(r)+"da") {
			ignored++
		}
	}
	if ignored != 4175 {
		t.Errorf("%d are ignored", ignored)
	}
}

func TestTheKindOfApostropheOrHyphenMakesNoDifference(t *testing.T) {
	for plain, kinds := range map[string]string{"'": "’‘ʼʻ`´′＇׳", "-": "‐‑‒–—−－־"} {
		for _, kind := range kinds {
			if typed := "o" + string(kind) + "\u200dNEIL"; !names.Same("O"+plain+"Neil", typed) {
				t.Errorf("%+q is somebody else", typed)
			}
		}
	}
	for _, other := range []string{"ONeil", "O-Neil", "O Neil"} {
		if names.Same("O'Neil", other) {
			t.Errorf("%q is O'Neil", other)
		}
	}
}
