package names

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const (
	joiner       = '\u200d'
	brailleBlank = '\u2800'
	// The flags of England, Scotland and Wales are a black flag, a code in tags, and the cancel tag.
	blackFlag, cancelTag = "\U0001f3f4", "\U000e007f"
)

func visible(r rune) bool { return r != ' ' && !unicode.Is(unicode.Cf, r) && !ignorable(r) }

// ignorable is Unicode's Default_Ignorable_Code_Point, for which Go has no table, and the empty Braille cell.
func ignorable(r rune) bool {
	switch {
	case r <= unicode.MaxASCII:
		return false
	case unicode.Is(unicode.Cf, r):
		annotation, hieroglyphic := r >= 0xfff9 && r <= 0xfffb, r >= 0x13430 && r <= 0x1343f
		return !annotation && !hieroglyphic && !unicode.Is(unicode.Prepended_Concatenation_Mark, r)
	default:
		return r == brailleBlank || unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
	}
}

// shown is a clean name without what shows nothing. The joiners and tags that choose an emoji's picture stay.
func shown(name string) string {
	if !strings.ContainsFunc(name, ignorable) {
		return name
	}
	var kept strings.Builder
	for characters := uniseg.NewGraphemes(name); characters.Next(); {
		kept.WriteString(shownCharacter(characters.Str()))
	}
	return strings.Join(strings.Fields(kept.String()), " ")
}

func shownCharacter(character string) string {
	var kept []rune
	tagged := strings.HasPrefix(character, blackFlag) && strings.Contains(character, cancelTag)
	previous := rune(0)
	for _, r := range character {
		switch {
		case tagged && isTag(r):
			kept = append(kept, r)
			tagged = string(r) != cancelTag
		case ignorable(r):
		case previous == joiner && !unicode.In(r, unicode.Mark, unicode.Sk):
			// Marks and skin tones aside, a character goes on after a joiner only with another emoji.
			kept = append(kept, joiner, r)
		default:
			kept = append(kept, r)
		}
		previous = r
	}
	return string(kept)
}

func isTag(r rune) bool { return r >= 0xe0020 && r <= 0xe007f }
