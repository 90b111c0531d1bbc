package canvas

import (
	"image"
	"math"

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
	return lettering.Pen{Radius: 0.8 + (r.weight+edge)*size, Drop: int(math.Round(0.05 * size))}
}

func (r *run) boldPen() lettering.Pen { return lettering.Pen{Radius: r.weight * r.face.Size} }

type strokeKey struct {
	face  *text.GoTextFace
	glyph uint32
	pen   lettering.Pen
	// phase is the part of a pixel at which the letter starts.
	phase   float64
	rounded bool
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
		x += r.spacing(g.StartIndexInBytes)
		if r.rounded {
			x += lettering.Tracking * r.face.Size / 2
		}
		s := c.stroke(strokeKey{r.face, g.GID, p, math.Floor((x-math.Floor(x))*phases) / phases, r.rounded})
		if s.image != nil {
			t.strokes = append(t.strokes, stroke{s.image, s.at.Add(image.Pt(int(math.Floor(x)), int(math.Floor(y))))})
		}
	}
	return &t
}

// phases is at how many places within a pixel a letter is traced. A small letter's outline shows a slip of half a pixel.
func (r *run) phases() float64 { return math.Ceil(64 / r.face.Size) }

// PrepareLetters traces the common letters, and those of some names, so that no sentence in this type has to.
func (c *Canvas) PrepareLetters(names string, t Type) {
	const common = "abcdefghijklmnopqrstuvwxyz 0123456789.,:!"
	if c.Unpainted {
		return
	}
	size := math.Round(t.Size * c.TextScale() * c.scale)
	for _, r := range c.typesetter(t.Heavy, size, 0).set(common + names).runs {
		if t.Edged {
			c.traceAtEveryPhase(&r, c.outliningPen(&r))
		}
		if r.weight > 0 {
			c.traceAtEveryPhase(&r, r.boldPen())
		}
	}
}

func (c *Canvas) traceAtEveryPhase(r *run, p lettering.Pen) {
	phases := r.phases()
	for _, g := range text.AppendLazyGlyphs(nil, r.text, r.face, nil) {
		for phase := range int(phases) {
			c.stroke(strokeKey{r.face, g.GID, p, float64(phase) / phases, r.rounded})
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
	pieces := lettering.Contours(face, font.GID(key.glyph), key.face.Size, key.phase)
	if key.rounded {
		lettering.PartDots(pieces, key.face.Size)
	}
	pixels := key.pen.Trace(pieces)
	if pixels.Rect.Empty() {
		return stroke{}
	}
	return stroke{ebiten.NewImageFromImage(pixels), pixels.Rect.Min}
}
