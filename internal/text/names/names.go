// Package names tidies, measures and compares the names that people type.
package names

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Max is the longest name that a field takes, in characters as a person counts them.
const Max = 16

// Unicode lets one character grow without end. These bounds leave room for
// Tibetan stacks and for the longest emoji, which has ten code points.
const (
	maxMarks      = 6
	maxCodePoints = 16
)

// Clean makes a name safe to draw and to print: valid UTF-8 in NFC, on one
// line, with single spaces and no control or text-direction codes. It keeps the
// joiners that emoji and Persian need, and does not shorten. A name that shows nothing is blank.
func Clean(name string) string {
	name = strings.Map(harmless, name)
	name = strings.Join(strings.Fields(name), " ")
	name = boundCharacters(boundMarks(norm.NFC.String(name)))
	if !strings.ContainsFunc(name, visible) {
		return ""
	}
	return name
}

// Length counts characters as a person would: a flag or an accented letter is one.
func Length(name string) int { return uniseg.GraphemeClusterCount(name) }

// Shorten keeps the first characters of a name, and never splits one.
func Shorten(name string, limit int) string {
	rest, state := name, -1
	for ; limit > 0 && rest != ""; limit-- {
		_, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
	}
	return name[:len(name)-len(rest)]
}

// Same reports whether two names differ only in letter case, in what does not show,
// or in the kind of apostrophe or hyphen.
func Same(a, b string) bool { return Key(a) == Key(b) }

// Key is equal for names that are the same. It is the Unicode standard's canonical caseless form of what shows.
func Key(name string) string {
	caseless := norm.NFD.String(cases.Fold().String(norm.NFD.String(shown(Clean(name)))))
	return strings.Map(plainPunctuation, caseless)
}

// plainPunctuation undoes the choice that a keyboard makes: a phone types ’ where a laptop types '.
func plainPunctuation(r rune) rune {
	const (
		apostrophes = "`´‘’‛′ʹʻʼʽ׳ꞌ＇"
		hyphens     = "‐‑‒–—―−⁃֊־﹘﹣－"
	)
	switch {
	case strings.ContainsRune(apostrophes, r):
		return '\''
	case strings.ContainsRune(hyphens, r):
		return '-'
	default:
		return r
	}
}

func harmless(r rune) rune {
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r),
		r == utf8.RuneError, r == zeroWidthSpace, r == byteOrderMark:
		return -1
	default:
		return r
	}
}

func boundMarks(name string) string {
	stacked := 0
	return strings.Map(func(r rune) rune {
		stacked++
		if !unicode.In(r, unicode.Mn, unicode.Me) {
			stacked = 0
		}
		if stacked > maxMarks {
			return -1
		}
		return r
	}, name)
}

// boundCharacters reduces a character of absurd length to its base.
func boundCharacters(name string) string {
	if utf8.RuneCountInString(name) <= maxCodePoints {
		return name
	}
	var bounded strings.Builder
	for characters := uniseg.NewGraphemes(name); characters.Next(); {
		if points := characters.Runes(); len(points) > maxCodePoints {
			bounded.WriteRune(points[0])
		} else {
			bounded.WriteString(characters.Str())
		}
	}
	return strings.TrimSpace(bounded.String())
}

// Numbered is a name, with the lowest number after it that tells it from the names that are taken.
func Numbered(name string, taken func(name string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		suffix := " " + strconv.Itoa(n)
		free = Clean(Shorten(name, Max-len(suffix))) + suffix
	}
	return free
}
