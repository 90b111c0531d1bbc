package settings_test

import (
	"testing"

	"lcr/internal/files/settings"
)

func TestAPublicLinkIsSpelledAsABrowsersOrigin(t *testing.T) {
	for text, want := range map[string]settings.PublicLink{
		" Den.Example ":                       "https://den.example",
		"HTTPS://den.example:443/lcr/#K7M2QP": "https://den.example/lcr",
		"http://[::1]:8080/":                  "http://[::1]:8080",
		"ftp://den.example":                   "",
		"https://ann:secret@den.example":      "",
		"https://*.example":                   "",
		"https://":                            "",
		"two words":                           "",
	} {
		if got, ok := settings.ParsePublicLink(text); got != want || ok != (want != "") {
			t.Errorf("%q: %q, %t", text, got, ok)
		}
	}
}
