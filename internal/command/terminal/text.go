package terminal

import (
	"strings"

	"github.com/rivo/uniseg"

	"lcr/internal/text/names"
)

// style is the parameter of a colour code. The colours are the terminal's own,
// so they suit its background.
type style string

const (
	bold    style = "1"
	faint   style = "2"
	red     style = "31"
	green   style = "32"
	yellow  style = "33"
	magenta style = "35"
	cyan    style = "36"
	inverse style = "1;7"
)

// ink says whether colour is wanted.
type ink bool

func (i ink) paint(s style, text string) string {
	if !i || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// width counts the columns of a line. Colour codes take none, and a CJK
// character or an emoji takes two.
func width(line string) int {
	parts := strings.Split(line, "\x1b[")
	columns := uniseg.StringWidth(parts[0])
	for _, part := range parts[1:] {
		_, text, _ := strings.Cut(part, "m")
		columns += uniseg.StringWidth(text)
	}
	return columns
}

func widest(lines []string) int {
	columns := 0
	for _, line := range lines {
		columns = max(columns, width(line))
	}
	return columns
}

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-width(text)))
}

// fit pads or shortens a name to a number of columns.
func fit(name string, columns int) string {
	short := name
	for keep := names.Length(name) - 1; width(short) > columns && keep >= 0; keep-- {
		short = names.Shorten(name, keep) + ".."
	}
	return pad(short, columns)
}

// noBreak is a space at which wrap does not break. It is printed as an ordinary one.
const noBreak = "\u00a0"

// words splits text after its spaces. Chinese has few, so what is too wide for a line is split by Unicode's rules.
func words(text string, columns int) (all []string) {
	for word := range strings.SplitAfterSeq(text, " ") {
		if width(strings.TrimSuffix(word, " ")) < columns {
			all = append(all, word)
			continue
		}
		for state := -1; word != ""; {
			var part string
			part, word, _, state = uniseg.FirstLineSegmentInString(word, state)
			all = append(all, part)
		}
	}
	return all
}

// wrap breaks text between words. It leaves the last column free, as some consoles
// start a new line as soon as it is filled.
func wrap(text string, columns int) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		line := ""
		for _, word := range words(strings.TrimSuffix(paragraph, "\n"), columns) {
			if line != "" && width(line+strings.TrimSuffix(word, " ")) >= columns {
				lines = append(lines, strings.TrimSuffix(line, " "))
				line = ""
			}
			line += word
		}
		lines = append(lines, line)
	}
	return lines
}
