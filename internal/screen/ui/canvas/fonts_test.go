package canvas

import (
	"image"
	"slices"
	"strings"
	"testing"
	"unicode"

	"lcr/internal/screen/geom"
	"lcr/internal/text/lang"
)

const chinese lang.Language = "zh"

func newCanvas(t *testing.T) *Canvas {
	t.Helper()
	c, err := New(func() {})
	if err != nil {
		t.Fatal(err)
	}
	c.Begin(image.Pt(MinWidth, MinHeight))
	return c
}

func withChinese(t *testing.T) *Canvas {
	t.Helper()
	c := newCanvas(t)
	c.AwaitFont(chinese.Name())
	if c.FontFor(chinese.Name()) != FontFound {
		t.Fatal("there is no Chinese font; scripts/packages.sh test installs one")
	}
	return c
}

// characters are those that a language may put on a screen, each once.
func characters(l lang.Language) []rune {
	all := []rune(l.Name() + l.Say("%d chips", 1_000_000))
	for text, wording := range l.Catalogue() {
		all = append(all, []rune(string(text))...)
		for _, form := range wording {
			all = append(all, []rune(form)...)
		}
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), unicode.IsControl)
}

func TestOurFontsHaveEveryLanguageButChinese(t *testing.T) {
	f := newCanvas(t).fonts
	for _, l := range append(lang.All(), lang.Stretched) {
		for _, r := range append(characters(l), []rune("’„“«»¡¿\u00a0")...) {
			if l != chinese && !f.rounded.has(r) {
				t.Errorf("%s: Roboto has no %#U", l, r)
			}
		}
	}
}

func TestOneSimplifiedFaceHasAllOfChinese(t *testing.T) {
	f := withChinese(t).fonts
	found := f.others[0]
	if family := found.source.Metadata().Family; strings.Contains(family, "CJK") && !strings.HasSuffix(family, " SC") {
		t.Errorf("the face is %s", family)
	}
	for _, r := range characters(chinese) {
		if !f.rounded.has(r) && !found.has(r) {
			t.Errorf("no font has %#U", r)
		}
	}
}

func TestAFontIsAwaitedUntilItIsKnownToBeMissing(t *testing.T) {
	c := newCanvas(t)
	c.fonts.search = func(rune) *typeface { return nil }
	states := []FontState{c.FontFor("Français"), c.FontFor(chinese.Name())}
	c.AwaitFont(chinese.Name())
	states = append(states, c.FontFor(chinese.Name()))
	if want := []FontState{FontFound, FontAwaited, FontMissing}; !slices.Equal(states, want) {
		t.Errorf("got %v, want %v", states, want)
	}
}

func TestChineseWrapsBetweenCharactersButKeepsPunctuationAndWords(t *testing.T) {
	const sentence = "轮到Grandma了，她有1,980枚筹码（最多）。“快掷骰子！”胜率是12.5%，对吗？"
	c := withChinese(t)
	for width := 5.0 * Body; width < 20*Body; width += Body / 2 {
		l := c.layoutOf(sentence, geom.R(0, 0, width, MinHeight), Plain(Body))
		var wrapped strings.Builder
		for _, line := range l.lines {
			wrapped.WriteString("\n")
			for _, r := range line.runs {
				wrapped.WriteString(r.text)
			}
		}
		for _, whole := range []string{"Grandma", "1,980", "12.5%，", "了，", "（最", "多）。", "“快", "子！”", "吗？"} {
			if l.size != Body || !strings.Contains(wrapped.String(), whole) {
				t.Errorf("at width %v and size %v, %s is not whole:%s", width, l.size, whole, &wrapped)
			}
		}
	}
}
