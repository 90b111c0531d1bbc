package lettering_test

import (
	"bytes"
	"math"
	"testing"

	"github.com/go-text/typesetting/font"

	"lcr/internal/screen/lettering"
)

func TestTheFontFileHasOurLettersSpacedAsTheLightFonts(t *testing.T) {
	const tracking = 0.04
	roboto := light(t)
	face, err := font.ParseTTF(bytes.NewReader(lettering.TrueType(roboto, lettering.Weight{Pen: 0.05, Tracking: tracking})))
	if err != nil {
		t.Fatal(err)
	}
	ems := func(f *font.Face, character rune) float64 {
		glyph, _ := f.NominalGlyph(character)
		return float64(f.HorizontalAdvance(glyph)) / float64(f.Upem())
	}
	for _, character := range "!09AWazÜéñ" {
		glyph, found := face.NominalGlyph(character)
		if outline, _ := face.GlyphData(glyph).(font.GlyphOutline); !found || len(outline.Segments) == 0 {
			t.Errorf("%q is not drawn", character)
		}
		if got, want := ems(face, character), ems(roboto, character)+tracking; math.Abs(got-want) > 0.002 {
			t.Errorf("%q is %.3f em wide, want %.3f", character, got, want)
		}
	}
	if _, found := face.NominalGlyph('$'); found {
		t.Error("a sign that the alphabet lacks should be left to the phone's own font")
	}
}
