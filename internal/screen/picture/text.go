package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"math"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"github.com/rivo/uniseg"
	"golang.org/x/image/draw"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/lettering"
	"lcr/internal/text/lang"
)

// style is how text is set. It is centred, and shrinks until it fits.
type style struct {
	size float64
	// foot, if set, is the colour that the letters shade into.
	color, foot art.Color
	// heavy letters are plump, and edged ones have a dark edge.
	heavy, edged bool
}

func (st style) weight() lettering.Weight { return lettering.WeightOf(st.heavy, st.size) }

// line is shaped text. Its width is in ems.
type line struct {
	text  []rune
	runs  shaping.Line
	width float64
}

// block is text that has been fitted to a box.
type block struct {
	style
	lines []line
}

func (b block) width() (widest float64) {
	for _, l := range b.lines {
		widest = max(widest, l.width*b.size)
	}
	return widest
}

func (b block) height() float64 { return float64(len(b.lines)) * lettering.LineSpacing * b.size }

// write draws text in the middle of a box.
func (s sheet) write(text string, r geom.Rect, st style) { s.drawBlock(s.fit(text, r, st), r.Center()) }

// fit shrinks text until it fits. A word that would be too small to read is broken instead.
func (s sheet) fit(text string, r geom.Rect, st style) block {
	const leastWhole, least = 15, 5
	for ; ; st.size *= 0.94 {
		split := uniseg.FirstLineSegmentInString
		if st.size < leastWhole {
			split = firstCharacter
		}
		b := block{st, s.wrap(text, r.W/st.size, st.weight(), split)}
		if b.width() <= r.W && b.height() <= r.H+0.2*st.size || st.size < least {
			return s.balanced(text, b, split)
		}
	}
}

// balanced evens out a block's lines, so that no word is left alone on the last.
func (s sheet) balanced(text string, b block, split splitter) block {
	for len(b.lines) > 1 {
		narrower := block{b.style, s.wrap(text, b.width()/b.size-0.1, b.weight(), split)}
		if len(narrower.lines) > len(b.lines) || narrower.width() >= b.width() {
			break
		}
		b = narrower
	}
	return b
}

// splitter takes the first piece off some text.
type splitter = func(text string, state int) (first, rest string, _ bool, _ int)

func firstCharacter(text string, state int) (first, rest string, _ bool, _ int) {
	first, rest, _, state = uniseg.FirstGraphemeClusterInString(text, state)
	return first, rest, false, state
}

// wrap breaks text into lines of a width in ems, between its pieces.
func (s sheet) wrap(text string, width float64, weight lettering.Weight, split splitter) (lines []line) {
	const leftToRight = "\u200e"
	rest, start := lang.Plain(text), ""
	if rest != text { // A sentence keeps its direction, though it begins with a right-to-left name.
		start = leftToRight
	}
	for words, state := "", -1; rest != ""; {
		var word string
		word, rest, _, state = split(rest, state)
		longer := s.shape(start+strings.TrimSpace(words+word), weight)
		if words != "" && longer.width <= width {
			lines[len(lines)-1], words = longer, words+word
		} else {
			lines, words = append(lines, s.shape(start+strings.TrimSpace(word), weight)), word
		}
	}
	return lines
}

func (s sheet) shape(text string, weight lettering.Weight) line {
	l := line{text: []rune(text), runs: s.letters.Shape(text)}
	for _, run := range l.runs {
		l.width += lettering.Ems(run.Advance) + s.tracking(run, weight)*float64(len(run.Glyphs))
	}
	return l
}

func (s sheet) tracking(run shaping.Output, weight lettering.Weight) float64 {
	if s.letters.Own(run) {
		return weight.Tracking
	}
	return 0
}

// letter is a glyph in its place. All its lengths are in pixels.
type letter struct {
	shaping.Glyph
	face   *font.Face
	origin image.Point
	shape  lettering.Letter
	// radius is that of the pen that draws it.
	radius float64
}

// drawBlock draws all the edges first, or one would cut into its neighbour's letters.
func (s sheet) drawBlock(b block, middle geom.Point) {
	size, letters := b.size*scale, s.lettersOf(b, middle)
	if b.edged {
		for _, l := range letters {
			pen := lettering.Pen{Radius: 0.8 + l.radius + lettering.ThickEdge*size, Drop: int(math.Round(0.05 * size))}
			s.stencil(pen.Trace(l.shape), l.origin, fade{art.Ink, art.Ink, 0, 1})
		}
	}
	for _, l := range letters {
		paint := fade{b.color, cmp.Or(b.foot, b.color), l.origin.Y - int(0.7*size), 1 + int(0.7*size)}
		if !s.drawEmoji(l, size) {
			s.stencil(lettering.Pen{Radius: l.radius}.Trace(l.shape), l.origin, paint)
		}
	}
}

func (s sheet) lettersOf(b block, middle geom.Point) (letters []letter) {
	size := b.size * scale
	for i, l := range b.lines {
		at := middle.Shift(-l.width*b.size/2, b.size*(float64(i)*lettering.LineSpacing+lettering.Baseline)-b.height()/2).Mul(scale)
		for _, run := range l.runs {
			tracking := s.tracking(run, b.weight())
			for _, g := range run.Glyphs {
				x := at.X + size*(lettering.Ems(g.XOffset)+tracking/2)
				placed := letter{Glyph: g, face: run.Face, origin: image.Pt(int(x), int(at.Y-size*lettering.Ems(g.YOffset)+0.5))}
				phase := x - float64(placed.origin.X)
				placed.shape = lettering.Outline(run.Face, g.GlyphID, size, phase)
				switch {
				case s.letters.Own(run):
					placed.shape, placed.radius = lettering.Rounded(run.Face, g.GlyphID, l.text[g.TextIndex()], size, phase), b.weight().Pen*size
				case b.heavy && run.Face.Describe().Aspect.Weight < font.WeightSemibold: // It would look thin beside ours.
					placed.radius = lettering.BoldWeight * size
				}
				letters = append(letters, placed)
				at.X += size * (lettering.Ems(g.Advance) + tracking)
			}
		}
	}
	return letters
}

// drawEmoji draws a letter that its font has as a picture, and reports whether it is one.
func (s sheet) drawEmoji(l letter, size float64) bool {
	bitmap, _ := l.face.GlyphDataBitmap(l.GlyphID)
	emoji, err := png.Decode(bytes.NewReader(bitmap.Data))
	if err != nil {
		return false
	}
	corner := l.origin.Add(image.Pt(int(size*lettering.Ems(l.XBearing)), int(-size*lettering.Ems(l.YBearing))))
	place := image.Rect(0, 0, int(size*lettering.Ems(l.Width)), int(-size*lettering.Ems(l.Height)))
	draw.CatmullRom.Scale(s.pixels, place.Add(corner), emoji, emoji.Bounds(), draw.Over, nil)
	return true
}
