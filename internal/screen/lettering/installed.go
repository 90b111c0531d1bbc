package lettering

import (
	"encoding/binary"
	"io"
	"log"
	"math"
	"os"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// Installed loads the system's fonts as they are needed, for any goroutine. Its zero value is ready.
type Installed struct {
	mu     sync.Mutex
	finder Finder
	loaded []*font.Font
}

// Font is the Fonts of the system.
func (s *Installed) Font(character rune) *font.Font {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, loaded := range s.loaded {
		if _, has := loaded.NominalGlyph(character); has {
			return loaded
		}
	}
	face, found := Load(&s.finder, character, func(file *io.SectionReader) ([]*font.Face, error) { return font.ParseTTC(file) })
	if !found {
		return nil
	}
	s.loaded = append(s.loaded, face.Font)
	return face.Font
}

// Finder searches the system's fonts. Its zero value is ready, for one goroutine at a time.
type Finder struct {
	all *fontscan.FontMap
}

// Load finds a font for a character, and has it parsed. It is bold if it can be: neither of our weights is light.
func Load[Face any](finder *Finder, r rune, parse func(*io.SectionReader) ([]Face, error)) (face Face, found bool) {
	place, found := chineseFont(r)
	if !found {
		place, found = finder.anyFont(r)
	}
	if !found {
		return face, false
	}
	file, err := os.Open(place.File)
	if err != nil {
		return face, false
	}
	defer file.Close()
	one, err := oneFace(file, int(place.Index))
	if err != nil {
		return face, false
	}
	faces, err := parse(io.NewSectionReader(one, 0, math.MaxInt64))
	if err != nil || len(faces) == 0 {
		return face, false
	}
	return faces[0], true
}

func quiet() *log.Logger { return log.New(io.Discard, "", 0) }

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

func (s *Finder) anyFont(r rune) (place fontscan.Location, found bool) {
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

// oneFace hides the other faces of a collection. A parser would read them all, which for Noto's ten is 160 MB.
func oneFace(file io.ReaderAt, index int) (io.ReaderAt, error) {
	// A collection's header is its tag, its version, the number of faces, and where each starts.
	const countAt, startsAt, startSize = 8, 12, 4
	header := make([]byte, startsAt+startSize)
	if _, err := file.ReadAt(header, 0); err != nil {
		return nil, err
	}
	if string(header[:4]) != "ttcf" {
		return file, nil
	}
	binary.BigEndian.PutUint32(header[countAt:], 1)
	_, err := file.ReadAt(header[startsAt:], int64(startsAt+startSize*index))
	return reheaded{file, header}, err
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
