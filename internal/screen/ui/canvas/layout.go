package canvas

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"lcr/internal/screen/lettering"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/rivo/uniseg"
)

const maxLayouts = 1024

// layoutKey and layout are in device pixels.
type layoutKey struct {
	text          string
	heavy, logo   bool
	size          float64
	width, height int
}

func (k layoutKey) at(size float64) layoutKey {
	k.size = size
	return k
}

type layout struct {
	lines []line
	size  float64
	width float64
	cut   bool
}

type line struct {
	runs  []run
	width float64
}

// run is a stretch of text in one font.
type run struct {
	text          string
	face          *text.GoTextFace
	width, ascent float64
	weight        lettering.Weight
	rounded       bool
	// outline and bolder are traced when they are first drawn.
	outline, bolder *tracing
	wordmark        *wordmark
}

// fit lays text out as large as its box allows. It first shrinks, then breaks
// long words, and only then cuts.
func (c *Canvas) fit(key layoutKey) *layout {
	if l, ok := c.layouts[key]; ok {
		return l
	}
	l := c.shrink(key)
	for _, line := range l.lines {
		l.width = max(l.width, line.width)
	}
	c.layouts[key] = l
	return l
}

func (c *Canvas) shrink(key layoutKey) *layout {
	least := math.Ceil(Small * c.scale)
	room := func(size float64) int { return int(float64(key.height)/(size*lettering.LineSpacing) + 0.2) }
	for size := key.size; size > least; size = math.Floor(size * 0.94) {
		if room(size) == 0 {
			continue
		}
		if lines, ok := c.typesetter(key.at(size)).wrap(key.text, false); ok && len(lines) <= room(size) {
			return &layout{lines: lines, size: size}
		}
	}
	const squeeze = 0.94 // The spacing round the lines may leave the box before a line is cut.
	t, most := c.typesetter(key.at(least)), max(1, room(least*squeeze))
	lines, _ := t.wrap(key.text, true)
	if len(lines) <= most {
		return &layout{lines: lines, size: least}
	}
	return &layout{lines: t.cut(lines, most), size: least, cut: true}
}

// typesetter sets lines of one weight, size and greatest width.
type typesetter struct {
	fonts       *fonts
	heavy       bool
	size, width float64
	weight      lettering.Weight
}

func (c *Canvas) typesetter(key layoutKey) typesetter {
	const logoRoom = 0.04 // In ems. Its letters lean.
	weight := lettering.WeightOf(key.heavy, key.size/c.scale)
	if key.logo {
		weight.Tracking += logoRoom
	}
	return typesetter{c.fonts, key.heavy, key.size, float64(key.width) + 1, weight}
}

// run shapes a stretch of text in one font.
func (t typesetter) run(s string, typeface *typeface) run {
	face := t.fonts.face(typeface, t.size)
	r := run{text: s, face: face, ascent: face.Metrics().HAscent, rounded: typeface == t.fonts.rounded}
	switch {
	case r.rounded:
		r.weight = t.weight
	case t.heavy && !typeface.bold:
		r.weight.Pen = lettering.BoldWeight
	}
	r.width, _ = text.Measure(s, face, 0)
	r.width += r.spacing(len(s))
	return r
}

// spacing is the room that tracking adds to the first bytes of a run.
func (r *run) spacing(bytes int) float64 {
	return r.weight.Tracking * r.face.Size * float64(uniseg.GraphemeClusterCount(r.text[:bytes]))
}

// wrap breaks text into lines. It fails on a word wider than a line unless it may break words.
func (t typesetter) wrap(s string, breakWords bool) (lines []line, ok bool) {
	for paragraph := range strings.SplitSeq(s, "\n") {
		for {
			whole := t.set(paragraph)
			if whole.width <= t.width {
				lines = append(lines, whole)
				break
			}
			end := t.longest(paragraph, uniseg.FirstLineSegmentInString)
			if end == 0 && !breakWords {
				return nil, false
			}
			if end == 0 {
				first, _, _, _ := uniseg.FirstGraphemeClusterInString(paragraph, -1)
				end = max(len(first), t.longest(paragraph, firstCharacter))
			}
			lines = append(lines, t.set(strings.TrimRight(paragraph[:end], " ")))
			paragraph = paragraph[end:]
			if paragraph == "" {
				break
			}
		}
	}
	return lines, true
}

func firstCharacter(s string, state int) (first, rest string, _ bool, _ int) {
	first, rest, _, state = uniseg.FirstGraphemeClusterInString(s, state)
	return first, rest, false, state
}

// longest is the length of the most leading pieces of s that fit on a line.
func (t typesetter) longest(s string, split func(string, int) (string, string, bool, int)) int {
	end, width, state := 0, 0.0, -1
	for rest := s; rest != ""; {
		var piece string
		piece, rest, _, state = split(rest, state)
		if width+t.set(strings.TrimRight(piece, " ")).width > t.width {
			break
		}
		end, width = end+len(piece), width+t.set(piece).width
	}
	return end
}

// cut keeps the lines that there is room for, and ends the last with an ellipsis.
func (t typesetter) cut(lines []line, room int) []line {
	lines = lines[:min(room, len(lines))]
	var last strings.Builder
	for _, r := range lines[len(lines)-1].runs {
		last.WriteString(r.text)
	}
	t.width -= t.set("…").width
	lines[len(lines)-1] = t.set(last.String()[:t.longest(last.String(), firstCharacter)] + "…")
	return lines
}

// set shapes one line, in as many fonts as its characters need.
func (t typesetter) set(s string) line {
	var l line
	add := func(s string, typeface *typeface) {
		r := t.run(s, typeface)
		l.runs = append(l.runs, r)
		l.width += r.width
	}
	start, current := 0, t.fonts.rounded
	for i, r := range s {
		if t.staysIn(current, r, s[i:]) {
			continue
		}
		if needed := t.fonts.covering(r); needed != current {
			if i > start {
				add(s[start:i], current)
			}
			start, current = i, needed
		}
	}
	add(s[start:], current)
	return l
}

// staysIn reports whether a character, the first of the rest of a line, keeps the font of those before it.
// Marks do. So does a space between two words of one font, because a right-to-left name that is split between
// fonts comes out in the wrong order. No other space does: an emoji font's is as wide as an emoji.
func (t typesetter) staysIn(current *typeface, r rune, rest string) bool {
	switch {
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return true
	case r == ' ':
		next, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, " "))
		return current.has(r) && unicode.IsLetter(next) && t.fonts.covering(next) == current
	default:
		return unicode.IsMark(r) && current.has(r)
	}
}
