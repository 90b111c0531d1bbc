package lettering_test

import (
	"bytes"
	"image"
	"testing"
	"unicode"

	"eliasnaur.com/font/roboto/robotolight"
	"github.com/go-text/typesetting/font"

	"lcr/internal/screen/lettering"
)

const size = 100

func light(t *testing.T) *font.Face {
	t.Helper()
	face, err := font.ParseTTF(bytes.NewReader(robotolight.TTF))
	if err != nil {
		t.Fatal(err)
	}
	return face
}

func traced(t *testing.T, letter rune, pen lettering.Pen) *image.RGBA {
	t.Helper()
	face := light(t)
	glyph, _ := face.NominalGlyph(letter)
	return pen.Trace(lettering.Rounded(face, glyph, letter, size, 0))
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
	for letter, want := range map[rune]int{'i': 2, 'j': 2, '!': 2, 'ä': 2, 'é': 2, 'í': 2, 'ñ': 2, 'ê': 2, 'Ö': 2, '?': 2, 'ż': 2, 'l': 1, '8': 1, 'g': 1} {
		if got := bands(traced(t, letter, lettering.Pen{Radius: lettering.WeightOf(true, size).Pen * size})); got != want {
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

func TestEveryLatinLetterStaysInItsPlace(t *testing.T) {
	face := light(t)
	weight := lettering.WeightOf(true, size)
	for letter := '!'; letter <= 'ÿ'; letter++ {
		if !unicode.IsLetter(letter) && !unicode.IsDigit(letter) {
			continue
		}
		glyph, _ := face.NominalGlyph(letter)
		pen := lettering.Pen{Radius: weight.Pen * size}
		ours, fonts := inked(traced(t, letter, pen)), inked(pen.Trace(lettering.Outline(face, glyph, size, 0)))
		if slack := size / 8; !ours.In(fonts.Inset(-slack-2)) || !fonts.In(ours.Inset(-slack)) {
			t.Errorf("%c covers %v, and the font's %v", letter, ours, fonts)
		}
	}
}

func inked(picture *image.RGBA) (ink image.Rectangle) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if picture.RGBAAt(x, y).A > 127 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

func TestACapitalStandsAboutItsMiddleAndAnyOtherIsBlank(t *testing.T) {
	pen := lettering.Pen{Radius: 7}
	for _, capital := range "LCRW0123456789" {
		ink := inked(pen.Trace(lettering.Capital(capital, size)))
		if twice := ink.Min.Add(ink.Max); ink.Empty() || !twice.In(image.Rect(-6, -6, 6, 6)) {
			t.Errorf("%c covers %v", capital, ink)
		}
	}
	if ink := inked(pen.Trace(lettering.Capital(' ', size))); !ink.Empty() {
		t.Errorf("a space covers %v", ink)
	}
}
