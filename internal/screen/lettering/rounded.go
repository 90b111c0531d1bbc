package lettering

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"golang.org/x/text/unicode/norm"

	"lcr/internal/screen/geom"
)

// girth is half the width of the light font's strokes, in ems.
const girth = 0.026

// Capital is a capital or a digit of the alphabet about its own middle, to stand alone on a thing. Any other is blank.
func Capital(character rune, size float64) Letter {
	const middle = 0.355 // In ems, as the widths are.
	width := 0.41
	switch character {
	case '1':
		width = 0.2
	case 'C':
		width = 0.5
	case 'W':
		width = 0.72
	}
	paths, drawn := pathsOf(character)
	if !drawn {
		return Letter{}
	}
	return Letter{follow(paths[0], geom.Pt(0, middle*size), width, size), girth * size}
}

// Rounded is a character as our alphabet has it, in the place of the light font's glyph. What the alphabet lacks is that glyph.
func Rounded(face *font.Face, glyph font.GID, character rune, size, phase float64) Letter {
	paths, drawn := pathsOf(character)
	if own, _ := face.NominalGlyph(character); !drawn || own != glyph {
		l := Outline(face, glyph, size, phase)
		partDots(l.pieces, size)
		return l
	}
	// In ems. An accent is as wide over an i as over an o.
	const narrowest, accentWidth = 0.1, 0.42
	ink, _ := face.GlyphExtents(glyph)
	em := float64(face.Upem())
	middle := float64(ink.XBearing+ink.Width/2)/em*size + phase
	width := max(float64(ink.Width)/em-2*girth, narrowest)
	top := 0.51
	if unicode.IsUpper(character) {
		top = 0.69
	}
	l := Letter{follow(paths[0], geom.Pt(middle, 0), width, size), girth * size}
	for _, accent := range paths[1:] {
		l.pieces = append(l.pieces, follow(accent, geom.Pt(middle, -top*size), accentWidth, size)...)
	}
	return l
}

// pathsOf is a character's letter and then its accents, if the alphabet has them all.
func pathsOf(character rune) (paths []string, drawn bool) {
	parts := []rune(norm.NFD.String(string(character)))
	for _, part := range parts {
		_, rest, found := strings.Cut(alphabet, "\n"+string(part)+" ")
		if !found {
			return nil, false
		}
		path, _, _ := strings.Cut(rest, "\n")
		paths = append(paths, path)
	}
	if len(parts) > 1 && parts[0] == 'i' { // The accent takes the dot's place.
		paths[0], _, _ = strings.Cut(paths[0], "|")
	}
	return paths, len(parts) <= 2
}

// knot is a point of a path. The path only bends towards one that pulls.
type knot struct {
	at    geom.Point
	pulls bool
}

// follow turns a path of a width in ems into pieces, about the middle of its foot.
func follow(path string, foot geom.Point, width, size float64) (pieces [][2]geom.Point) {
	for stroke := range strings.SplitSeq(path, "|") {
		var knots []knot
		for word := range strings.FieldsSeq(stroke) {
			var x, y float64
			if _, err := fmt.Sscanf(strings.Trim(word, "()"), "%f,%f", &x, &y); err != nil {
				panic(err) // The alphabet is compiled in.
			}
			knots = append(knots, knot{foot.Add(geom.Pt((x-50)*width, -y).Mul(size / 100)), word[0] == '('})
		}
		points := curve(knots)
		for i := 1; i < len(points); i++ {
			pieces = append(pieces, [2]geom.Point{points[i-1], points[i]})
		}
	}
	return pieces
}

// curve is points along some knots. Between two that pull it passes halfway.
func curve(knots []knot) (points []geom.Point) {
	for i, k := range knots {
		if !k.pulls {
			points = append(points, k.at)
			continue
		}
		from, to := points[len(points)-1], knots[i+1].at
		if knots[i+1].pulls {
			to = k.at.Toward(to, 0.5)
		}
		steps := 2 + math.Floor(math.Sqrt(to.Sub(from).Len()))
		for step := 1.0; step <= steps; step++ { // A quarter of an ellipse.
			sin, cos := math.Sincos(math.Pi / 2 * step / steps)
			points = append(points, from.Add(k.at.Sub(from).Mul(sin)).Add(to.Sub(k.at).Mul(1-cos)))
		}
	}
	return points
}
