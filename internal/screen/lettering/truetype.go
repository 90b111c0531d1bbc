package lettering

import (
	"encoding/binary"
	"maps"
	"math"
	"math/bits"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"

	"lcr/internal/screen/geom"
)

// The font's measures, in its own units. Its lines are as high as Roboto's, beside which it stands.
const (
	unitsPerEm      = 1000
	ascent, descent = 928, -244
	// No letter reaches beyond these, or has more points.
	leftmost, rightmost, topmost, mostPoints = -200, 1200, 1200, 1000
)

// TrueType is our alphabet's share of Latin-1 as a font file, for a browser. The light font spaces it.
func TrueType(light *font.Face, weight Weight) []byte {
	const size = 32 // In pixels, which decides how many pieces make a curve.
	// Glyph 0 is the missing one, and is blank.
	var glyphs []byte
	starts, metrics, characters := []uint32{0, 0}, []int{0, 0}, []uint32{}
	for character := '!'; character <= unicode.MaxLatin1; character++ {
		if _, drawn := pathsOf(character); !drawn {
			continue
		}
		id, _ := light.NominalGlyph(character)
		letter := Rounded(light, id, character, size, size*weight.Tracking/2)
		outline, left := glyphOf(letter, letter.girth+size*weight.Pen, unitsPerEm/float64(size))
		advance := float64(light.HorizontalAdvance(id))/float64(light.Upem()) + weight.Tracking
		characters = append(characters, uint32(character), uint32(character), uint32(len(starts)-1))
		glyphs = append(glyphs, outline...)
		starts, metrics = append(starts, uint32(len(glyphs))), append(metrics, int(advance*unitsPerEm), left)
	}
	tables := headers(len(starts) - 1)
	tables["glyf"], tables["loca"], tables["hmtx"] = glyphs, longs(starts...), shorts(metrics...)
	tables["cmap"] = slices.Concat(shorts(0, 1, 3, 10, 0, 12, 12, 0),
		longs(uint32(16+4*len(characters)), 0, uint32(len(characters)/3)), longs(characters...))
	return fontFile(tables)
}

// glyphOf has a contour with round ends for each of a letter's pieces. They overlap, and so make up its strokes.
func glyphOf(l Letter, radius, scale float64) (glyph []byte, left int) {
	const offCurve, onCurve, overlapping = 0, 1, 0x40
	var xs, ys, ends []int
	var flags []byte
	add := func(at geom.Point, flag byte) {
		xs, ys, flags = append(xs, int(math.Round(at.X*scale))), append(ys, int(math.Round(-at.Y*scale))), append(flags, flag)
	}
	for _, piece := range l.pieces {
		for i, end := range piece {
			outwards := piece[0].Sub(piece[1]).Angle() + float64(i)*math.Pi
			add(end.Add(geom.Polar(radius, outwards-math.Pi/2)), onCurve)
			for _, turn := range []float64{-math.Pi / 3, 0, math.Pi / 3} {
				add(end.Add(geom.Polar(radius/math.Cos(math.Pi/6), outwards+turn)), offCurve)
			}
			add(end.Add(geom.Polar(radius, outwards+math.Pi/2)), onCurve)
		}
		ends = append(ends, len(flags)-1)
	}
	flags[0] |= overlapping
	left = slices.Min(xs)
	box := shorts(len(ends), left, slices.Min(ys), slices.Max(xs), slices.Max(ys))
	return padded(slices.Concat(box, shorts(ends...), shorts(0), flags, shorts(steps(xs)...), shorts(steps(ys)...))), left
}

// steps are the differences between neighbours, the first being from 0.
func steps(values []int) []int {
	out := slices.Clone(values)
	for i := 1; i < len(out); i++ {
		out[i] -= values[i-1]
	}
	return out
}

// headers are the tables that a browser insists on, with their fields in the order of the OpenType specification.
func headers(glyphs int) map[string][]byte {
	const magic, bold, regularWidth = 0x5f0f3cf5, 700, 5
	zeros := func(count int) []byte { return make([]byte, 2*count) }
	return map[string][]byte{
		"head": slices.Concat(longs(1<<16, 1<<16, 0, magic), shorts(3, unitsPerEm), zeros(8),
			shorts(leftmost, 2*descent, rightmost, topmost, 0, 8, 2, 1, 0)),
		"hhea": slices.Concat(shorts(1, 0, ascent, descent, 0, rightmost, leftmost, leftmost, rightmost, 1), zeros(7), shorts(glyphs)),
		"maxp": slices.Concat(shorts(1, 0, glyphs, mostPoints, mostPoints/10, 0, 0, 1), zeros(8)),
		"OS/2": slices.Concat(shorts(0, unitsPerEm/2, bold, regularWidth), zeros(28),
			shorts('!', unicode.MaxLatin1, ascent, descent, 0, ascent, -descent)),
		"name": shorts(0, 2, 30, 3, 1, 0x409, 1, 6, 0, 3, 1, 0x409, 6, 6, 0, 'T', 'o', 'y'),
		"post": slices.Concat(shorts(3, 0), zeros(14)),
	}
}

// fontFile puts tables behind their directory.
func fontFile(tables map[string][]byte) []byte {
	const headerSize, entrySize = 12, 16
	power := bits.Len(uint(len(tables))) - 1
	directory := shorts(1, 0, len(tables), entrySize<<power, power, entrySize*(len(tables)-1<<power))
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		table, sum := padded(tables[tag]), uint32(0)
		for word := range slices.Chunk(table, 4) {
			sum += binary.BigEndian.Uint32(word)
		}
		start := headerSize + entrySize*len(tables) + len(body)
		directory = slices.Concat(directory, []byte(tag), longs(sum, uint32(start), uint32(len(tables[tag]))))
		body = append(body, table...)
	}
	return append(directory, body...)
}

func padded(data []byte) []byte { return slices.Concat(data, make([]byte, -len(data)&3)) }

func shorts(values ...int) (data []byte) {
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

func longs(values ...uint32) (data []byte) {
	for _, value := range values {
		data = binary.BigEndian.AppendUint32(data, value)
	}
	return data
}
