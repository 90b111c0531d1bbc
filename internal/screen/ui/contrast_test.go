package ui

import (
	"fmt"
	"math"
	"testing"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui/canvas"
)

// contrast is the ratio that WCAG 2 defines, from 1 to 21.
func contrast(a, b art.Color) float64 {
	luminance := func(c art.Color) float64 {
		linear := func(v float64) float64 {
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		r, g, b, _ := c.Channels()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func wantReadable(t *testing.T, where string, ground art.Color, inks ...art.Color) {
	t.Helper()
	for _, ink := range inks {
		if ratio := contrast(ink, ground); ratio < 4.5 {
			t.Errorf("%s: %08x on %08x has a contrast of %.2f", where, ink, ground, ratio)
		}
	}
}

func TestContrastOfKnownPairs(t *testing.T) {
	if most, grey := contrast(art.Black, art.White), contrast(0x767676ff, art.White); math.Abs(most-21) > 0.01 ||
		math.Abs(grey-4.54) > 0.01 {
		t.Errorf("got %v and %v, want 21 and 4.54", most, grey)
	}
}

func TestPaletteTextIsReadable(t *testing.T) {
	for _, ground := range []art.Color{art.FeltDark, art.PlumLight, art.Night, art.Panel, art.Raised, art.Well} {
		wantReadable(t, "dark ground", ground, art.Ivory, art.Lilac, art.Gold, art.Gain, art.Loss)
	}
	wantReadable(t, "lit felt", art.FeltLight, art.Ivory)
	wantReadable(t, "field", art.Cream, art.Ink, placeholderInk)
	wantReadable(t, "outlined lettering", art.Ink, art.Ivory, art.GoldDark, art.Lilac)
	wantReadable(t, "dice and tags", art.Ivory, art.Ink, art.Blue, art.Red, art.Amber, art.Purple, art.Green)
	wantReadable(t, "changes", art.Ink, art.Gain, art.Loss)
	for _, who := range cast.All() {
		top, foot := canvas.PillShades(art.CharacterColor(who))
		wantReadable(t, string(who)+"'s name tag", art.Ink, top, foot)
	}
}

func TestButtonsAreReadableInEveryState(t *testing.T) {
	buttons := []Button{{}, {Main: true}, {Selected: true}, {Disabled: true}, {Tint: art.Sky}, {Tint: art.Rose}}
	for _, b := range buttons {
		for _, touch := range []Touch{{}, {Hover: true}, {Held: true}} {
			top, foot := canvas.PillShades(b.color(touch))
			wantReadable(t, fmt.Sprintf("%+v %+v", b, touch), b.ink(), foot, b.color(touch))
			if !b.Disabled { // A disabled button is flat.
				wantReadable(t, fmt.Sprintf("%+v %+v", b, touch), b.ink(), top)
			}
		}
	}
}
