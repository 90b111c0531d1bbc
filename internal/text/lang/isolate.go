package lang

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// Unicode's FSI and PDI. Text between them has its own direction, and moves nothing round it.
const openIsolate, closeIsolate = '\u2068', '\u2069'

// Isolate keeps right-to-left text from reordering the words and figures beside it. Other text stays as it is.
// Say does this for its values.
func Isolate(text string) string {
	if !needsIsolating(text) {
		return text
	}
	return string(openIsolate) + text + string(closeIsolate)
}

// Plain takes the marks of Isolate out, for a place that might draw them as boxes.
func Plain(text string) string {
	text = strings.ReplaceAll(text, string(openIsolate), "")
	return strings.ReplaceAll(text, string(closeIsolate), "")
}

// needsIsolating reports whether text has right-to-left characters that are not isolated yet.
func needsIsolating(text string) bool {
	const firstRightToLeft = '\u0590'
	depth := 0
	for _, r := range text {
		switch {
		case r == openIsolate:
			depth++
		case r == closeIsolate:
			depth = max(0, depth-1)
		case r >= firstRightToLeft && depth == 0:
			properties, _ := bidi.LookupRune(r)
			if class := properties.Class(); class == bidi.R || class == bidi.AL || class == bidi.AN {
				return true
			}
		}
	}
	return false
}

// isolated is a value whose marks go on after its verb has done its work: %q would spell them out.
type isolated string

func (s isolated) Format(f fmt.State, verb rune) {
	fmt.Fprint(f, Isolate(fmt.Sprintf(fmt.FormatString(f, verb), string(s))))
}
