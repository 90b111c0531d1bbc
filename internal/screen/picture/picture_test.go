package picture

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"eliasnaur.com/font/roboto/robotolight"
	"github.com/go-text/typesetting/font"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/lettering"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func noFonts(rune) *font.Font { return nil }

func finaleOf(places []int, awards int) (f ledger.Finale) {
	for _, place := range places {
		f.Podium = append(f.Podium, ledger.Honour{Name: "Ada", Place: place, Text: "5 points"})
	}
	for i := range awards {
		f.Awards = append(f.Awards, ledger.Honour{Name: "Ben", Character: cast.Nth(i), Title: "Title", Text: "Fact", Symbol: i + 1})
	}
	return f
}

func wantApart(t *testing.T, hall Hall, area geom.Rect, people int) {
	t.Helper()
	places := slices.Clone(hall.Boxes)
	for _, step := range hall.Steps {
		places = append(places, step.Drum)
	}
	if len(places) != people {
		t.Fatalf("%d people have %d places", people, len(places))
	}
	for i, place := range places {
		inner := place.Inset(0.01)
		if place.W < 60 || !area.Has(inner.At(0, 0)) || !area.Has(inner.At(1, 1)) || slices.ContainsFunc(places[:i], inner.Overlaps) {
			t.Fatalf("of %d people in %v, one is at %v, among %v", people, area, place, places)
		}
	}
}

func TestEverybodyHasAPlaceOfTheirOwn(t *testing.T) {
	for _, places := range [][]int{{}, {2}, {2, 3}, {1}, {1, 2}, {1, 2, 3}, {1, 1, 3, 3}, {1, 1, 1, 1, 1, 1, 1}} {
		for awards := range MostPeople - len(places) {
			standing, sitting := Guests(finaleOf(places, awards))
			hall, height := seat(standing, len(sitting))
			wantApart(t, hall, geom.R(0, 0, width, height), len(places)+awards)
			for _, window := range []geom.Rect{geom.R(0, 0, 960, 720), geom.R(0, 40, 1700, 720)} {
				if len(sitting) <= MostBoxes {
					wantApart(t, HallOf(window, standing, len(sitting)), window, len(places)+awards)
				}
			}
		}
	}
}

func TestWordsStayInTheirBox(t *testing.T) {
	box := geom.R(50, 30, 120, 34)
	for _, text := range []string{"Al", strings.Repeat("W", 16), "王小明", "\u2068שרה\u2069 wins!", "Back from no chips 11 times"} {
		s := sheet{image.NewRGBA(image.Rect(0, 0, 300, 120)), must(lettering.NewShaper(robotolight.TTF, noFonts))}
		s.write(text, box, style{size: 26, color: art.White, heavy: true})
		var ink image.Rectangle
		for i := 0; i < len(s.pixels.Pix); i += 4 {
			if x, y := i%s.pixels.Stride/4, i/s.pixels.Stride; s.pixels.Pix[i] > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if ink.Dy() < 12 || !ink.In(pixelsOf(box.Inset(-2))) {
			t.Errorf("%q covers %v, for %v", text, ink, pixelsOf(box))
		}
	}
}

func TestThePictureShowsEachGuestInTheirColour(t *testing.T) {
	f := finaleOf([]int{1, 2, 3}, 17)
	drawn := must(png.Decode(bytes.NewReader(must(PNG(f, noFonts)))))
	hall, _ := seat(f.Podium, len(f.Awards))
	for i, guest := range f.Awards {
		cell := hall.Boxes[i]
		at := pixelsOf(geom.Around(cell.At(0.5, 1).Shift(0, -4.5), 0, 0)).Min // The front's rim.
		r, g, b, _ := drawn.At(at.X, at.Y).RGBA()
		wantR, wantG, wantB, _ := art.CharacterColor(guest.Character).Channels()
		for _, off := range []float64{float64(r)/0xffff - wantR, float64(g)/0xffff - wantG, float64(b)/0xffff - wantB} {
			if off*off > 0.01 {
				t.Errorf("the box of the %s is %v", guest.Character, drawn.At(at.X, at.Y))
			}
		}
	}
}

func TestACrowdIsRefused(t *testing.T) {
	if _, err := PNG(finaleOf([]int{1}, MostPeople), noFonts); !errors.Is(err, ErrCrowd) {
		t.Errorf("the error is %v", err)
	}
}

func TestOnlyASingleChampionHoldsTheTrophy(t *testing.T) {
	for _, places := range [][]int{{2}, {2, 3}, {1, 1}} {
		if Alone(finaleOf(places, 0).Podium) {
			t.Errorf("somebody holds it among the places %v", places)
		}
	}
}
