package platform

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lcr/internal/text/lang"
)

func setLocale(t *testing.T, variables string) {
	t.Helper()
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		t.Setenv(name, "")
	}
	for variable := range strings.FieldsSeq(variables) {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
}

func TestTheLanguageFollowsTheLocale(t *testing.T) {
	for variables, want := range map[string]lang.Language{
		"":                 "en",
		"LANG=C.UTF-8":     "en",
		"LANG=de_DE.UTF-8": "de",
		"LANG=de_AT@euro":  "de",
		"LANG=zh_CN.GBK":   "zh",
		"LANG=ja_JP.UTF-8": "en",

		"LANG=de_DE.UTF-8 LC_MESSAGES=es_MX.UTF-8":   "es",
		"LC_MESSAGES=de_DE.UTF-8 LC_ALL=fr_CA.UTF-8": "fr",
		"LANG=pl_PL.UTF-8 LANGUAGE=pl:fr:en":         "fr",
		"LANG=de_DE.UTF-8 LANGUAGE=de LC_ALL=C":      "en",
	} {
		setLocale(t, variables)
		if got := Language(); got != want {
			t.Errorf("%s: got %q, want %q", variables, got, want)
		}
	}
}

func TestAMessageBoxSpeaksAsTheWindowWould(t *testing.T) {
	setLocale(t, "LANG=fr_FR.UTF-8")
	chosen := t.TempDir()
	if err := os.WriteFile(filepath.Join(chosen, "settings.json"), []byte(`{"language": "es"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, r := range map[lang.Language]Reporter{
		"fr": {Dir: t.TempDir()}, "es": {Dir: chosen}, "de": {Dir: chosen, Language: "de"},
	} {
		if got := r.language(); got != want {
			t.Errorf("%+v: got %q, want %q", r, got, want)
		}
	}
}
