package lettering_test

import (
	"bytes"
	"image"
	"testing"

	"eliasnaur.com/font/roboto/robotolight"
	"github.com/go-text/typesetting/font"

	"lcr/internal/screen/lettering"
)

const size = 100

func traced(t *testing.T, letter rune, pen lettering.Pen) *image.RGBA {
	t.Helper()
	face, err := font.ParseTTF(bytes.NewReader(robotolight.TTF))
	if err != nil {
		t.Fatal(err)
	}
	glyph, _ := face.NominalGlyph(letter)
	pieces := lettering.Contours(face, glyph, size, 0)
	lettering.PartDots(pieces, size)
	return pen.Trace(pieces)
}

// bands counts the stretches of rows that have ink.
func bands(picture *image.RGBA) (count int) {
	inked := false
	for y := range picture.Rect.Dy() {
		row := bytes.Contains(picture.Pix[y*picture.Stride:][:picture.Stride], []byte{255})
		if row && !inked {
			count++
		}
		inked = row
	}
	return count
}

func TestThePlumpestLettersKeepTheirDotsApart(t *testing.T) {
	for letter, want := range map[rune]int{'i': 2, 'j': 2, '!': 2, 'ä': 2, 'é': 2, 'l': 1, '8': 1, 'g': 1} {
		if got := bands(traced(t, letter, lettering.Pen{Radius: lettering.RoundWeight(size) * size})); got != want {
			t.Errorf("%c is in %d parts, want %d", letter, got, want)
		}
	}
}

func TestASolidPenLeavesNoHole(t *testing.T) {
	for _, solid := range []bool{false, true} {
		ring := traced(t, 'O', lettering.Pen{Radius: 10, Solid: solid})
		middle := ring.Rect.Min.Add(ring.Rect.Size().Div(2))
		if covered := ring.RGBAAt(middle.X, middle.Y).A == 255; covered != solid {
			t.Errorf("solid is %v, and the middle of an O is covered: %v", solid, covered)
		}
	}
}
