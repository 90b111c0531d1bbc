package canvas

import (
	"io"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"lcr/internal/screen/lettering"
)

// systemFonts finds and loads installed fonts, for any goroutine.
type systemFonts struct {
	mu     sync.Mutex
	finder lettering.Finder
	loaded []*typeface
}

// covering is a font for a character, or nil.
func (s *systemFonts) covering(r rune) *typeface {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.loaded, func(t *typeface) bool { return t.has(r) }); i >= 0 {
		return s.loaded[i]
	}
	source, found := lettering.Load(&s.finder, r, func(file *io.SectionReader) ([]*text.GoTextFaceSource, error) {
		return text.NewGoTextFaceSourcesFromCollection(file)
	})
	if !found {
		return nil
	}
	t := newTypeface(source)
	s.loaded = append(s.loaded, t)
	return t
}
