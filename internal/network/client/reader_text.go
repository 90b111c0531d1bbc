package client

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"lcr/internal/text/names"
)

// maxText is the longest text taken from a server, in characters. A leaver's has all their payments.
const maxText = 2000

// A sentence sets a right-to-left name apart between two marks. They are the only direction codes that pass.
const openIsolate, closeIsolate = '\u2068', '\u2069'

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// cleanStrings cleans every string in some JSON.
func cleanStrings(text []byte) []byte {
	if !needsCleaning(text) {
		return text
	}
	return jsonString.ReplaceAllFunc(text, cleanString)
}

// needsCleaning is false for plain ASCII, as JSON must escape its control codes.
func needsCleaning(text []byte) bool {
	return slices.ContainsFunc(text, func(b byte) bool { return b == '\\' || b > '~' })
}

func cleanString(quoted []byte) []byte {
	var text string
	if !needsCleaning(quoted) || json.Unmarshal(quoted, &text) != nil {
		return quoted
	}
	cleaned, _ := json.Marshal(clean(text)) // A string always encodes.
	return cleaned
}

// clean is names.Clean, but for the marks of isolation. Two of Unicode's noncharacters stand in for them meanwhile.
func clean(text string) string {
	const open, shut, openStandIn, shutStandIn = string(openIsolate), string(closeIsolate), "\uFDD0", "\uFDD1"
	plain := names.Clean(text)
	if plain == "" || !strings.Contains(text, open) {
		return plain
	}
	text = strings.NewReplacer(open, openStandIn, shut, shutStandIn).Replace(text)
	return balanced(strings.NewReplacer(openStandIn, open, shutStandIn, shut).Replace(names.Clean(text)))
}

// balanced closes every isolation that it opens, and no other, so that a string never affects the text beside it.
func balanced(text string) string {
	depth := 0
	text = strings.Map(func(r rune) rune {
		switch {
		case r == openIsolate:
			depth++
		case r == closeIsolate && depth == 0:
			return -1
		case r == closeIsolate:
			depth--
		}
		return r
	}, text)
	return text + strings.Repeat(string(closeIsolate), depth)
}

func shortened(text string) string { return balanced(strings.TrimSpace(names.Shorten(text, maxText))) }
