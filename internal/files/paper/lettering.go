package paper

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"eliasnaur.com/font/roboto/robotomedium"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// em is the size at which text is shaped. It is scaled as it is drawn.
const em = 1000

// lettering shapes names in any script, which the PDF library cannot do.
type lettering struct {
	ours   *font.Face
	others Fonts
	faces  map[*font.Font]*font.Face
}

func newLettering(others Fonts) (*lettering, error) {
	ours, err := font.ParseTTF(bytes.NewReader(robotomedium.TTF))
	return &lettering{ours, others, map[*font.Font]*font.Face{}}, err
}

// ResolveFace picks the font of a character. One that no font has is an empty box, as in the window.
func (l *lettering) ResolveFace(character rune) *font.Face {
	if _, ok := l.ours.NominalGlyph(character); ok {
		return l.ours
	}
	other := l.others(character)
	if other == nil {
		return l.ours
	}
	if l.faces[other] == nil {
		l.faces[other] = font.NewFace(other)
	}
	return l.faces[other]
}

// shape sets text in one line, and gives its runs from left to right.
func (l *lettering) shape(text string) shaping.Line {
	characters := []rune(text)
	whole := shaping.Input{Text: characters, RunEnd: len(characters), Direction: direction(text), Size: fixed.I(em)}
	var runs []shaping.Output
	for _, run := range new(shaping.Segmenter).Split(whole, l) {
		runs = append(runs, shapeRun(run))
	}
	config := shaping.WrapConfig{Direction: whole.Direction}
	lines, _ := new(shaping.LineWrapper).WrapParagraphF(config, math.MaxInt32, characters, shaping.NewSliceIterator(runs))
	line := slices.Concat(lines...)
	slices.SortFunc(line, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	return line
}

// shapeRun gives spaces one width in every font: an emoji font's is as wide as an emoji.
func shapeRun(run shaping.Input) shaping.Output {
	shaped := new(shaping.HarfbuzzShaper).Shape(run)
	for i, glyph := range shaped.Glyphs {
		if run.Text[glyph.ClusterIndex] == ' ' && glyph.Width == 0 {
			shaped.Glyphs[i].Advance = fixed.I(em / 4)
		}
	}
	shaped.RecomputeAdvance()
	return shaped
}

// direction is that of the first letter.
func direction(text string) di.Direction {
	for _, character := range text {
		switch properties, _ := bidi.LookupRune(character); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

// ems gives a shaped length as a share of the type's size.
func ems(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(em)) }
