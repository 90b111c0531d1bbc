package canvas

import (
	"bytes"
	"math"
	"slices"
	"testing"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// Go Mono has these, and stands in for a system's font.
const emoji, foreignLetter = "☺", "Ж"

// asciiOnly is a font's map of characters, with all others taken out.
type asciiOnly struct{ font.Cmap }

func (a asciiOnly) Lookup(r rune) (font.GID, bool) {
	glyph, ok := a.Cmap.Lookup(r)
	return glyph, ok && r <= unicode.MaxASCII
}

// withSystemFont is a canvas that has found a font for what ours lack.
func withSystemFont(t *testing.T, ttf []byte) *Canvas {
	t.Helper()
	c := newCanvas(t)
	source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
	if err != nil {
		t.Fatal(err)
	}
	c.fonts.others = []*typeface{newTypeface(source)}
	c.fonts.rounded.cmap = asciiOnly{c.fonts.rounded.cmap}
	return c
}

func TestASpaceLeavesOurFontOnlyInsideAForeignName(t *testing.T) {
	c := withSystemFont(t, gomono.TTF)
	const e, f = emoji, foreignLetter
	for sentence, want := range map[string][]string{
		"Zoe" + e + " rolls":    {"Zoe", e, " rolls"},
		e + " " + e + " 3":      {e, " ", e, " 3"},
		f + " " + f + " passes": {f + " " + f, " passes"},
	} {
		var got []string
		for _, r := range c.layoutOf(sentence, c.Bounds, Heavy(Body)).lines[0].runs {
			got = append(got, r.text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is set as %q, want %q", sentence, got, want)
		}
	}
}

func TestHeavyTextIsEmboldenedWhereItsFontIsNotBold(t *testing.T) {
	for name, c := range map[string]struct {
		ttf    []byte
		style  Type
		traced int
	}{
		"heavy, in a light font": {gomono.TTF, Heavy(Small), 1},
		"heavy, in a bold font":  {gomonobold.TTF, Heavy(Small), 0},
		"plain":                  {gomono.TTF, Plain(Body), 0},
	} {
		canvas := withSystemFont(t, c.ttf)
		canvas.Text(foreignLetter, canvas.Bounds, c.style)
		traced := slices.DeleteFunc(canvas.next.marks, func(m mark) bool { return m.tracing == nil })
		if len(traced) != c.traced {
			t.Errorf("%s: %d runs are emboldened, want %d", name, len(traced), c.traced)
		}
	}
}

func TestOutlinesLieUnderAllLettersAndAreBakedOnce(t *testing.T) {
	c := withSystemFont(t, gomonobold.TTF)
	c.Text("11"+emoji, c.Bounds, Title(64))
	var inked []bool
	for _, m := range c.next.marks {
		inked = append(inked, m.color == art.Ink && len(m.tracing.strokes) > 0)
	}
	if want := []bool{true, true, false, false}; !slices.Equal(inked, want) {
		t.Errorf("the outlines are %v, want %v", inked, want)
	}
	baked := len(c.strokes)
	c.Text(emoji+"111", c.Bounds, Title(64))
	if len(c.strokes) != baked {
		t.Errorf("%d more are baked for the same letters", len(c.strokes)-baked)
	}
}

func TestLargeTextGrowsByTheTextScaleInABoxThatDoes(t *testing.T) {
	c := withSystemFont(t, gomono.TTF)
	width := func() float64 { return c.Measure("Grandma", geom.R(0, 0, 900, 26*c.TextScale()), Heavy(24)).W }
	usual := width()
	c.LargeText = true
	if grown := width() / usual; math.Abs(grown-1.25) > 0.03 {
		t.Errorf("the name grew by %.2f, want 1.25", grown)
	}
}

func TestTheMarksRoundARightToLeftNameAreNotSet(t *testing.T) {
	c := withSystemFont(t, gomono.TTF)
	var set string
	for _, r := range c.layoutOf("Ben pays \u2068"+foreignLetter+"\u2069 $3.", c.Bounds, Heavy(Body)).lines[0].runs {
		set += r.text + "|"
	}
	if want := "Ben pays |" + foreignLetter + "| $3.|"; set != want {
		t.Errorf("the runs are %+q, want %+q", set, want)
	}
}

func TestTextIsCutRatherThanSetUnderTheSmallestSize(t *testing.T) {
	c := newCanvas(t)
	c.Text("Asked for too small", c.Bounds, Plain(9))
	c.Text("Far too long for its box", geom.R(0, 0, 90, 12), Heavy(Display))
	for i, set := range c.Texts {
		if set.Size != math.Ceil(Small) || set.Cut != (i == 1) {
			t.Errorf("%+v", set)
		}
	}
}
