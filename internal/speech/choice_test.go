package speech

import (
	"testing"

	"lcr/internal/text/lang"
)

func TestAMacsVoiceIsPickedByLanguage(t *testing.T) {
	const listing = "Bad News            en_US    # Hello! My name is Bad News.\n" +
		"Eddy (German (Germany)) de_DE    # Hallo! Ich heiße Eddy.\n" +
		"Samantha (Enhanced) en_US    # Hello! My name is Samantha.\n" +
		"Sinji               zh_HK    # 你好！\n" +
		"Thomas              fr_FR    # Bonjour.\n"
	for l, want := range map[lang.Language]string{
		"en": "Samantha (Enhanced)", "de": "Eddy (German (Germany))", "fr": "Thomas", "zh": "", "es": "",
	} {
		if got, err := macVoice(listing, l.Tag()); got != want || (err != nil) != (want == "") {
			t.Errorf("%s has %q and %v, want %q", l, got, err, want)
		}
	}
}

func TestAWindowsVoiceIsKnownByItsLanguageID(t *testing.T) {
	for attribute, want := range map[string]lang.Language{
		"409;9": "en", "809": "en", "C0A": "es", "40c": "fr", "407": "de", "804": "zh", "C04": "", "411": "", "": "",
	} {
		for _, l := range lang.All() {
			if got := windowsVoiceSpeaks(attribute, l.Tag()); got != (l == want) {
				t.Errorf("%q speaks %s: %v", attribute, l, got)
			}
		}
	}
}
