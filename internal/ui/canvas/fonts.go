package canvas

import (
	"bytes"
	"errors"
	"io"
	"log"
	"os"
	"sync"

	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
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

// fonts are our two weights, and the system's fonts for other scripts. Those
// are looked for in the background, when a name first needs one.
type fonts struct {
	medium, heavy *typeface
	faces         map[faceKey]*text.GoTextFace
	others        []*typeface
	asked         map[rune]bool
	arrivals      chan *typeface
	wake          func()

	searching sync.Mutex // Guards the rest.
	system    *fontscan.FontMap
	loaded    map[fontscan.Location]bool
}

func newFonts(wake func()) (*fonts, error) {
	medium, errMedium := text.NewGoTextFaceSource(bytes.NewReader(robotomedium.TTF))
	heavy, errHeavy := text.NewGoTextFaceSource(bytes.NewReader(robotoblack.TTF))
	if err := errors.Join(errMedium, errHeavy); err != nil {
		return nil, err
	}
	return &fonts{
		medium: newTypeface(medium), heavy: newTypeface(heavy), wake: wake,
		faces: map[faceKey]*text.GoTextFace{}, asked: map[rune]bool{},
		arrivals: make(chan *typeface, 1), loaded: map[fontscan.Location]bool{},
	}, nil
}

func (f *fonts) weight(heavy bool) *typeface {
	if heavy {
		return f.heavy
	}
	return f.medium
}

func (f *fonts) face(t *typeface, size float64) *text.GoTextFace {
	key := faceKey{t, size}
	if f.faces[key] == nil {
		f.faces[key] = &text.GoTextFace{Source: t.source, Size: size}
	}
	return f.faces[key]
}

// covering is a typeface that has the character: the preferred one if it can be.
func (f *fonts) covering(r rune, preferred *typeface) *typeface {
	if preferred.has(r) {
		return preferred
	}
	for _, t := range f.others {
		if t.has(r) {
			return t
		}
	}
	if !f.asked[r] {
		f.asked[r] = true
		go f.search(r)
	}
	return preferred
}

// collect takes in a font that has arrived, and reports whether one had.
func (f *fonts) collect() bool {
	select {
	case t := <-f.arrivals:
		f.others = append(f.others, t)
		return true
	default:
		return false
	}
}

// search loads a system font for a character, a bold one if it can: neither of our weights is light.
// Where there is none, the character shows as an empty box, which is no reason to stop a game.
func (f *fonts) search(r rune) {
	f.searching.Lock()
	defer f.searching.Unlock()
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.system.UseSystemFonts("")
		f.system.SetQuery(fontscan.Query{
			Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: font.WeightBold},
		})
	}
	f.system.SetScript(language.LookupScript(r))
	found := f.system.ResolveFace(r)
	if found == nil {
		return
	}
	place := f.system.FontLocation(found.Font)
	if _, covered := found.NominalGlyph(r); !covered || f.loaded[place] {
		return
	}
	f.loaded[place] = true
	if source := loadSource(place); source != nil {
		f.arrivals <- newTypeface(source)
		f.wake()
	}
}

func loadSource(place fontscan.Location) *text.GoTextFaceSource {
	file, err := os.Open(place.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	sources, err := text.NewGoTextFaceSourcesFromCollection(file)
	if err != nil || int(place.Index) >= len(sources) {
		return nil
	}
	return sources[place.Index]
}
