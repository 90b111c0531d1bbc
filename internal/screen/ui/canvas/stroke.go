package canvas

import (
	"image"
	"math"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"lcr/internal/screen/lettering"
)

// maxStrokes bounds the cache of traced letters.
const maxStrokes = 4096

// outliningPen is thick for large letters only: it would swamp small ones.
func (c *Canvas) outliningPen(r *run) lettering.Pen {
	size, edge := r.face.Size, 0.02
	if size >= math.Floor(Heading*c.scale) {
		edge = lettering.ThickEdge
	}
	return lettering.Pen{Radius: 0.8 + (r.weight.Pen+edge)*size, Drop: int(math.Round(0.05 * size))}
}

func (r *run) boldPen() lettering.Pen { return lettering.Pen{Radius: r.weight.Pen * r.face.Size} }

type strokeKey struct {
	face  *text.GoTextFace
	glyph uint32
	pen   lettering.Pen
	// phase is the part of a pixel at which the letter starts.
	phase float64
	// rounded is the character, if the round pen draws it.
	rounded rune
}

func (r *run) strokeKey(g text.LazyGlyph, p lettering.Pen, phase float64) strokeKey {
	key := strokeKey{face: r.face, glyph: g.GID, pen: p, phase: phase}
	if r.rounded {
		key.rounded, _ = utf8.DecodeRuneInString(r.text[g.StartIndexInBytes:])
	}
	return key
}

// stroke is a traced letter, and its place from the letter's origin or its run's.
type stroke struct {
	image *ebiten.Image
	at    image.Point
}

type bakedStroke struct {
	stroke
	// used is the last frame that asked for it.
	used int
}

// tracing is a run of text as one pen traces it.
type tracing struct {
	strokes  []stroke
	baseline float64
}

// trace puts a run together from letters that are each baked only once.
func (c *Canvas) trace(r *run, p lettering.Pen) *tracing {
	phases := r.phases()
	t := tracing{baseline: r.ascent}
	if c.Unpainted {
		return &t
	}
	for _, g := range text.AppendLazyGlyphs(nil, r.text, r.face, nil) {
		x, y := g.OriginX+g.OriginOffsetX, g.OriginY+g.OriginOffsetY
		x += r.spacing(g.StartIndexInBytes) + r.weight.Tracking*r.face.Size/2
		s := c.stroke(r.strokeKey(g, p, math.Floor((x-math.Floor(x))*phases)/phases))
		if s.image != nil {
			p.Lean = -p.Lean // Neighbours lean apart.
			t.strokes = append(t.strokes, stroke{s.image, s.at.Add(image.Pt(int(math.Floor(x)), int(math.Floor(y))))})
		}
	}
	return &t
}

// phases is at how many places within a pixel a letter is traced. A small letter's outline shows a slip of half a pixel.
func (r *run) phases() float64 { return math.Ceil(Heading / r.face.Size) }

// PrepareLetters traces the common letters, and those of some names, so that no sentence in this type has to.
func (c *Canvas) PrepareLetters(names string, t Type) {
	const common = "abcdefghijklmnopqrstuvwxyz 0123456789.,:!"
	if c.Unpainted {
		return
	}
	size := math.Round(t.Size * c.TextScale() * c.scale)
	for _, r := range c.typesetter(layoutKey{heavy: t.Heavy, size: size}).set(common + names).runs {
		if t.Edged {
			c.traceAtEveryPhase(&r, c.outliningPen(&r))
		}
		if r.weight.Pen > 0 {
			c.traceAtEveryPhase(&r, r.boldPen())
		}
	}
}

func (c *Canvas) traceAtEveryPhase(r *run, p lettering.Pen) {
	phases := r.phases()
	for _, g := range text.AppendLazyGlyphs(nil, r.text, r.face, nil) {
		for phase := range int(phases) {
			c.stroke(r.strokeKey(g, p, float64(phase)/phases))
		}
	}
}

func (c *Canvas) stroke(key strokeKey) stroke {
	if c.strokes[key] == nil {
		c.strokes[key] = &bakedStroke{stroke: bakeStroke(key)}
	}
	c.strokes[key].used = c.oven.frame
	return c.strokes[key].stroke
}

func bakeStroke(key strokeKey) stroke {
	face := key.face.Source.UnsafeInternal().(*font.Face)
	var letter lettering.Letter
	if key.rounded != 0 {
		letter = lettering.Rounded(face, font.GID(key.glyph), key.rounded, key.face.Size, key.phase)
	} else {
		letter = lettering.Outline(face, font.GID(key.glyph), key.face.Size, key.phase)
	}
	pixels := key.pen.Trace(letter)
	if pixels.Rect.Empty() {
		return stroke{}
	}
	return stroke{ebiten.NewImageFromImage(pixels), pixels.Rect.Min}
}
