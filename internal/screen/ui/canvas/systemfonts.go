package canvas

import (
	"encoding/binary"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// systemFonts finds and loads installed fonts, for any goroutine.
type systemFonts struct {
	mu     sync.Mutex
	all    *fontscan.FontMap
	loaded []*typeface
}

func quiet() *log.Logger { return log.New(io.Discard, "", 0) }

// covering is a font for a character, or nil. It is bold if it can be: neither of our weights is light.
func (s *systemFonts) covering(r rune) *typeface {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.loaded, func(t *typeface) bool { return t.has(r) }); i >= 0 {
		return s.loaded[i]
	}
	place, found := chineseFont(r)
	if !found {
		place, found = s.anyFont(r)
	}
	if !found {
		return nil
	}
	source, err := loadSource(place)
	if err != nil {
		return nil
	}
	t := newTypeface(source)
	s.loaded = append(s.loaded, t)
	return t
}

// chineseFont looks among the families that draw characters as mainland China does. Left to
// itself, the library takes the first face of a collection, which is the Japanese one.
func chineseFont(r rune) (best fontscan.Location, found bool) {
	const firstWideMark, lastWideMark, firstWideForm, lastWideForm = 0x3000, 0x303f, 0xff00, 0xffef
	wide := firstWideMark <= r && r <= lastWideMark || firstWideForm <= r && r <= lastWideForm
	if !wide && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
		return best, false
	}
	installed, _ := fontscan.SystemFonts(quiet(), "") // With an error there are none.
	for _, family := range []string{
		"Microsoft YaHei", "Hiragino Sans GB", "Heiti SC", "Noto Sans CJK SC", "Noto Sans SC",
		"Source Han Sans SC", "Source Han Sans CN", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei",
	} {
		family, nearest := font.NormalizeFamily(family), math.Inf(1)
		for _, face := range installed {
			fromBold := math.Abs(float64(face.Aspect.Weight - font.WeightBold))
			if face.Family == family && face.Runes.Contains(r) && fromBold < nearest {
				best, found, nearest = face.Location, true, fromBold
			}
		}
		if found {
			break
		}
	}
	return best, found
}

func (s *systemFonts) anyFont(r rune) (place fontscan.Location, found bool) {
	if s.all == nil {
		s.all = fontscan.NewFontMap(quiet())
		_ = s.all.UseSystemFonts("") // With an error there are none.
		s.all.SetQuery(fontscan.Query{
			Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: font.WeightBold},
		})
	}
	s.all.SetScript(language.LookupScript(r))
	face := s.all.ResolveFace(r)
	if face == nil {
		return place, false
	}
	_, found = face.NominalGlyph(r)
	return s.all.FontLocation(face.Font), found
}

// loadSource reads one face of a file. The engine would read all of a collection, which for Noto's ten is 160 MB.
func loadSource(place fontscan.Location) (*text.GoTextFaceSource, error) {
	file, err := os.Open(place.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// A collection's header is its tag, its version, the number of faces, and where each starts.
	const countAt, startsAt, startSize = 8, 12, 4
	header, index := make([]byte, startsAt+startSize), int(place.Index)
	if _, err := file.ReadAt(header, 0); err != nil {
		return nil, err
	}
	if string(header[:4]) == "ttcf" {
		if _, err := file.ReadAt(header[startsAt:], int64(startsAt+startSize*index)); err != nil {
			return nil, err
		}
		binary.BigEndian.PutUint32(header[countAt:], 1)
		index = 0
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(io.NewSectionReader(reheaded{file, header}, 0, math.MaxInt64))
	if err != nil {
		return nil, err
	}
	return sources[min(index, len(sources)-1)], nil
}

// reheaded is a file with other first bytes.
type reheaded struct {
	file   io.ReaderAt
	header []byte
}

func (r reheaded) ReadAt(p []byte, offset int64) (int, error) {
	n, err := r.file.ReadAt(p, offset)
	if offset < int64(len(r.header)) {
		copy(p[:n], r.header[offset:])
	}
	return n, err
}
