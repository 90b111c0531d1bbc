// Package lettering finds fonts, shapes text in any script and traces its letters. It needs no display.
package lettering

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// em is the size at which text is shaped. It is scaled as it is drawn.
const em = 1000

// Fonts finds a font for a character that ours lacks, or gives nil.
type Fonts func(character rune) *font.Font

// Shaper sets text in one of our fonts, and what that lacks in others. It is for one goroutine.
type Shaper struct {
	ours   *font.Face
	others Fonts
	faces  map[*font.Font]*font.Face
}

// NewShaper takes the file of our font.
func NewShaper(ttf []byte, others Fonts) (*Shaper, error) {
	ours, err := font.ParseTTF(bytes.NewReader(ttf))
	return &Shaper{ours, others, map[*font.Font]*font.Face{}}, err
}

// ResolveFace picks the font of a character. One that no font has is an empty box, as in the window.
func (s *Shaper) ResolveFace(character rune) *font.Face {
	if _, ok := s.ours.NominalGlyph(character); ok {
		return s.ours
	}
	other := s.others(character)
	if other == nil {
		return s.ours
	}
	if s.faces[other] == nil {
		s.faces[other] = font.NewFace(other)
	}
	return s.faces[other]
}

// Own reports whether a run is in our font.
func (s *Shaper) Own(run shaping.Output) bool { return run.Face == s.ours }

// Shape sets text in one line, and gives its runs from left to right.
func (s *Shaper) Shape(text string) shaping.Line {
	characters := []rune(text)
	whole := shaping.Input{Text: characters, RunEnd: len(characters), Direction: direction(text), Size: fixed.I(em)}
	var runs []shaping.Output
	for _, run := range new(shaping.Segmenter).Split(whole, s) {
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
		if run.Text[glyph.TextIndex()] == ' ' && glyph.Width == 0 {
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

// Ems gives a shaped length as a share of the type's size.
func Ems(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(em)) }
