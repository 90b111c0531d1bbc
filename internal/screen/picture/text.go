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
	"golang.org/x/image/vector"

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
	// rounded letters are traced with a round pen, and edged ones have a dark edge.
	rounded, edged bool
}

// line is shaped text. Its width is in ems.
type line struct {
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
	const leastRounded, leastWhole, least = 21, 15, 5
	for ; ; st.size *= 0.94 {
		st.rounded = st.rounded && st.size >= leastRounded
		split := uniseg.FirstLineSegmentInString
		if st.size < leastWhole {
			split = firstCharacter
		}
		b := block{st, s.wrap(text, r.W/st.size, st.rounded, split)}
		if b.width() <= r.W && b.height() <= r.H+0.2*st.size || st.size < least {
			return s.balanced(text, b, split)
		}
	}
}

// balanced evens out a block's lines, so that no word is left alone on the last.
func (s sheet) balanced(text string, b block, split splitter) block {
	for len(b.lines) > 1 {
		narrower := block{b.style, s.wrap(text, b.width()/b.size-0.1, b.rounded, split)}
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
func (s sheet) wrap(text string, width float64, rounded bool, split splitter) (lines []line) {
	const leftToRight = "\u200e"
	rest, start := lang.Plain(text), ""
	if rest != text { // A sentence keeps its direction, though it begins with a right-to-left name.
		start = leftToRight
	}
	for words, state := "", -1; rest != ""; {
		var word string
		word, rest, _, state = split(rest, state)
		longer := s.shape(start+strings.TrimSpace(words+word), rounded)
		if words != "" && longer.width <= width {
			lines[len(lines)-1], words = longer, words+word
		} else {
			lines, words = append(lines, s.shape(start+strings.TrimSpace(word), rounded)), word
		}
	}
	return lines
}

func (s sheet) shape(text string, rounded bool) line {
	shaper := s.medium
	if rounded {
		shaper = s.rounded
	}
	l := line{runs: shaper.Shape(text)}
	for _, run := range l.runs {
		l.width += lettering.Ems(run.Advance) + s.tracking(run)*float64(len(run.Glyphs))
	}
	return l
}

func (s sheet) tracking(run shaping.Output) float64 {
	if s.rounded.Own(run) {
		return lettering.Tracking
	}
	return 0
}

// letter is a glyph in its place. All its lengths are in pixels.
type letter struct {
	shaping.Glyph
	face    *font.Face
	origin  image.Point
	pieces  [][2]geom.Point
	rounded bool
}

// drawBlock draws all the edges first, or one would cut into its neighbour's letters.
func (s sheet) drawBlock(b block, middle geom.Point) {
	size, letters := b.size*scale, s.lettersOf(b, middle)
	roundWeight := lettering.RoundWeight(b.size)
	if b.edged {
		for _, l := range letters {
			pen := lettering.Pen{Radius: 0.8 + lettering.ThickEdge*size, Drop: int(math.Round(0.05 * size))}
			if l.rounded {
				pen.Radius += roundWeight * size
			}
			s.stencil(pen.Trace(l.pieces), l.origin, fade{art.Ink, art.Ink, 0, 1})
		}
	}
	for _, l := range letters {
		paint := fade{b.color, cmp.Or(b.foot, b.color), l.origin.Y - int(0.7*size), 1 + int(0.7*size)}
		switch {
		case s.drawEmoji(l, size):
		case l.rounded: // The round pen is wider than the letters that it traces.
			s.stencil(lettering.Pen{Radius: roundWeight * size}.Trace(l.pieces), l.origin, paint)
		default:
			s.stencil(filled(l.pieces, size), l.origin, paint)
			if b.rounded && l.face.Describe().Aspect.Weight < font.WeightSemibold { // It would look thin beside ours.
				s.stencil(lettering.Pen{Radius: lettering.BoldWeight * size}.Trace(l.pieces), l.origin, paint)
			}
		}
	}
}

func (s sheet) lettersOf(b block, middle geom.Point) (letters []letter) {
	size := b.size * scale
	for i, l := range b.lines {
		at := middle.Shift(-l.width*b.size/2, b.size*(float64(i)*lettering.LineSpacing+lettering.Baseline)-b.height()/2).Mul(scale)
		for _, run := range l.runs {
			for _, g := range run.Glyphs {
				x := at.X + size*(lettering.Ems(g.XOffset)+s.tracking(run)/2)
				origin := image.Pt(int(x), int(at.Y-size*lettering.Ems(g.YOffset)+0.5))
				pieces := lettering.Contours(run.Face, g.GlyphID, size, x-float64(origin.X))
				if s.rounded.Own(run) {
					lettering.PartDots(pieces, size)
				}
				letters = append(letters, letter{g, run.Face, origin, pieces, s.rounded.Own(run)})
				at.X += size * (lettering.Ems(g.Advance) + s.tracking(run))
			}
		}
	}
	return letters
}

// filled is the inside of a letter of a size, as a mask.
func filled(pieces [][2]geom.Point, size float64) *image.RGBA {
	reach := int(size) + 1
	mask := image.NewRGBA(image.Rect(-reach, -2*reach, 3*reach, reach))
	shape, corner := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy()), geom.Pt(float64(-reach), float64(-2*reach))
	for _, piece := range pieces {
		from, to := piece[0].Sub(corner), piece[1].Sub(corner)
		shape.MoveTo(float32(from.X), float32(from.Y))
		shape.LineTo(float32(to.X), float32(to.Y))
	}
	shape.Draw(mask, mask.Rect, image.White, image.Point{})
	return mask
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
