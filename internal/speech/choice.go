package speech

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
)

// How macOS and Windows list their voices is read here, where tests on any system reach it.

var errNoVoice = errors.New("the system has no voice for the language")

// macVoice picks from the lines of `say -v ?`, such as "Anna   de_DE   # Hallo!".
// It prefers the usual voices, as the list also has bells and whispers.
func macVoice(listing string, tag language.Tag) (name string, err error) {
	usual := []string{"Samantha", "Daniel", "Alex", "Mónica", "Monica", "Paulina", "Thomas", "Amélie", "Anna", "Tingting", "Ting-Ting"}
	base, _ := tag.Base()
	err = errNoVoice
	for _, line := range regexp.MustCompile(`(?m)^(\S.*?) +([a-z]+)[_-](\w+) +#`).FindAllStringSubmatch(listing, -1) {
		voice, speaks, region := line[1], line[2], line[3]
		switch {
		case speaks != base.String() || speaks == "zh" && region == "HK": // That is Cantonese.
		case slices.Contains(usual, strings.Fields(voice)[0]):
			return voice, nil
		case err != nil:
			name, err = voice, nil
		}
	}
	return name, err
}

// windowsVoiceSpeaks reads a voice's Language attribute: Windows' language ids in hex, such as "409;9".
func windowsVoiceSpeaks(attribute string, tag language.Tag) bool {
	const primaryBits, cantonese = 0x3ff, 0xc04
	first, _, _ := strings.Cut(attribute, ";")
	id, err := strconv.ParseUint(first, 16, 16)
	base, _ := tag.Base()
	primary := map[uint64]string{0x04: "zh", 0x07: "de", 0x09: "en", 0x0a: "es", 0x0c: "fr"}[id&primaryBits]
	return err == nil && id != cantonese && primary == base.String()
}
