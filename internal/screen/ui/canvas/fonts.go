package canvas

import (
	"bytes"
	"slices"

	"eliasnaur.com/font/roboto/robotolight"
	"github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// typeface is a font and the characters it covers.
type typeface struct {
	source *text.GoTextFaceSource
	cmap   font.Cmap
	bold   bool
}

func (t *typeface) has(r rune) bool {
	_, ok := t.cmap.Lookup(r)
	return ok
}

func newTypeface(source *text.GoTextFaceSource) *typeface {
	bold := source.Metadata().Weight >= text.WeightSemibold
	return &typeface{source, source.UnsafeInternal().(*font.Face).Cmap, bold}
}

type faceKey struct {
	*typeface
	size float64
}

// fonts are our own, and the system's fonts for other scripts. Those
// are looked for in the background, when a name or a language first needs one.
type fonts struct {
	// rounded is a light font that is only ever traced, with a round pen.
	rounded *typeface
	faces   map[faceKey]*text.GoTextFace
	others  []*typeface
	// pending has every character that was searched for, and is true until its search has ended.
	pending  map[rune]bool
	search   func(rune) *typeface
	arrivals chan arrival
	wake     func()
}

// arrival is the end of a search. It has no typeface if the system has none.
type arrival struct {
	character rune
	typeface  *typeface
}

func newFonts(wake func()) (*fonts, error) {
	light, err := text.NewGoTextFaceSource(bytes.NewReader(robotolight.TTF))
	if err != nil {
		return nil, err
	}
	return &fonts{
		rounded: newTypeface(light), wake: wake,
		faces: map[faceKey]*text.GoTextFace{}, pending: map[rune]bool{},
		search: new(systemFonts).covering, arrivals: make(chan arrival, 1),
	}, nil
}

func (f *fonts) face(t *typeface, size float64) *text.GoTextFace {
	key := faceKey{t, size}
	if f.faces[key] == nil {
		f.faces[key] = &text.GoTextFace{Source: t.source, Size: size}
		if t == f.rounded { // Joined letters cannot be spaced out.
			f.faces[key].SetFeature(text.MustParseTag("liga"), 0)
		}
	}
	return f.faces[key]
}

// covering is a typeface that has the character: ours if it can be.
func (f *fonts) covering(r rune) *typeface {
	if f.rounded.has(r) {
		return f.rounded
	}
	for _, t := range f.others {
		if t.has(r) {
			return t
		}
	}
	if _, asked := f.pending[r]; !asked {
		f.pending[r] = true
		go func() {
			f.arrivals <- arrival{r, f.search(r)}
			f.wake()
		}()
	}
	return f.rounded
}

// collect takes in the searches that have ended, and reports whether one brought a new font.
func (f *fonts) collect() (brought bool) {
	for {
		select {
		case a := <-f.arrivals:
			brought = f.take(a) || brought
		default:
			return brought
		}
	}
}

// take ends a search. Without a font the character shows as an empty box, which is no reason to stop a game.
func (f *fonts) take(a arrival) (brought bool) {
	f.pending[a.character] = false
	if a.typeface == nil || slices.Contains(f.others, a.typeface) {
		return false
	}
	f.others = append(f.others, a.typeface)
	return true
}

// FontState says whether some text can be drawn.
type FontState int

// The states of a font.
const (
	FontFound FontState = iota
	FontAwaited
	FontMissing
)

// FontFor has the system's fonts searched for what ours lack of a text, and says how that stands.
func (c *Canvas) FontFor(s string) FontState {
	for _, r := range s {
		switch {
		case c.fonts.covering(r).has(r):
		case c.fonts.pending[r]:
			return FontAwaited
		default:
			return FontMissing
		}
	}
	return FontFound
}

// AwaitFont waits until the font for a text is found, or known to be missing.
func (c *Canvas) AwaitFont(s string) {
	for c.FontFor(s) == FontAwaited {
		c.fonts.take(<-c.fonts.arrivals)
		clear(c.layouts)
	}
}

// SystemFont is the installed font that the window uses for a character, or nil.
// It waits for the search, and any goroutine may call it.
func (c *Canvas) SystemFont(r rune) *font.Font {
	found := c.fonts.search(r)
	if found == nil {
		return nil
	}
	return found.source.UnsafeInternal().(*font.Face).Font
}
