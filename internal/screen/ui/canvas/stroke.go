package canvas

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"lcr/internal/screen/geom"
)

// maxStrokes bounds the cache of traced letters.
const maxStrokes = 4096

// pen traces the edges of letters, to outline or embolden them. Both sizes are in pixels.
type pen struct {
	radius float64
	// drop draws the line again further down, which gives the letters depth.
	drop int
}

// outliningPen is thick for large letters only: it would swamp small ones.
func (c *Canvas) outliningPen(r *run) pen {
	size, edge := r.face.Size, 0.02
	if size >= math.Floor(Heading*c.scale) {
		edge = 0.065
	}
	return pen{radius: 0.8 + (r.weight+edge)*size, drop: int(math.Round(0.05 * size))}
}

func (r *run) boldPen() pen { return pen{radius: r.weight * r.face.Size} }

type strokeKey struct {
	face  *text.GoTextFace
	glyph uint32
	pen   pen
	// phase is the part of a pixel at which the letter starts.
	phase float64
}

// stroke is a traced letter, and its place from the letter's origin or its run's.
type stroke struct {
	image *ebiten.Image
	at    image.Point
}

// tracing is a run of text as one pen traces it.
type tracing struct {
	strokes  []stroke
	baseline float64
}

// trace puts a run together from letters that are each baked only once.
func (c *Canvas) trace(r *run, p pen) *tracing {
	phases := r.phases()
	t := tracing{baseline: r.ascent}
	if c.Unpainted {
		return &t
	}
	for _, g := range text.AppendLazyGlyphs(nil, r.text, r.face, nil) {
		x, y := g.OriginX+g.OriginOffsetX, g.OriginY+g.OriginOffsetY
		x += r.spacing(g.StartIndexInBytes)
		if r.rounded {
			x += tracking * r.face.Size / 2
		}
		s := c.stroke(strokeKey{r.face, g.GID, p, math.Floor((x-math.Floor(x))*phases) / phases})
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

func (c *Canvas) traceAtEveryPhase(r *run, p pen) {
	phases := r.phases()
	for _, g := range text.AppendLazyGlyphs(nil, r.text, r.face, nil) {
		for phase := range int(phases) {
			c.stroke(strokeKey{r.face, g.GID, p, float64(phase) / phases})
		}
	}
}

func (c *Canvas) stroke(key strokeKey) stroke {
	s, ok := c.strokes[key]
	if !ok {
		s = bakeStroke(key)
		c.strokes[key] = s
	}
	return s
}

func bakeStroke(key strokeKey) stroke {
	pixels := key.pen.draw(contours(key))
	if pixels.Rect.Empty() {
		return stroke{}
	}
	return stroke{ebiten.NewImageFromImage(pixels), pixels.Rect.Min}
}

// contours are the edges of a letter as straight pieces, in pixels from its origin. A colour emoji has none.
func contours(key strokeKey) (pieces [][2]geom.Point) {
	face := key.face.Source.UnsafeInternal().(*font.Face)
	outline, _ := face.GlyphData(font.GID(key.glyph)).(font.GlyphOutline)
	scale := key.face.Size / float64(face.Upem())
	var at geom.Point
	for _, segment := range outline.Segments {
		curve := []geom.Point{at}
		for _, p := range segment.ArgsSlice() {
			curve = append(curve, geom.Pt(float64(p.X)*scale+key.phase, -float64(p.Y)*scale))
		}
		end := curve[len(curve)-1]
		if segment.Op == opentype.SegmentOpMoveTo {
			at = end
			continue
		}
		steps := 1
		if segment.Op != opentype.SegmentOpLineTo {
			steps += int(math.Sqrt(end.Sub(at).Len()))
		}
		for step := 1; step <= steps; step++ {
			next := bezier(curve, float64(step)/float64(steps))
			pieces, at = append(pieces, [2]geom.Point{at, next}), next
		}
	}
	return pieces
}

func bezier(points []geom.Point, t float64) geom.Point {
	if len(points) == 1 {
		return points[0]
	}
	return bezier(points[:len(points)-1], t).Toward(bezier(points[1:], t), t)
}

// draw traces straight pieces in white.
func (p pen) draw(pieces [][2]geom.Point) *image.RGBA {
	var bounds image.Rectangle
	for _, piece := range pieces {
		bounds = bounds.Union(p.reach(piece))
	}
	bounds.Max.Y += p.drop
	mask := image.NewAlpha(bounds)
	for _, piece := range pieces {
		p.line(mask, piece)
	}
	for i := len(mask.Pix) - 1; i >= p.drop*mask.Stride; i-- {
		mask.Pix[i] = max(mask.Pix[i], mask.Pix[i-p.drop*mask.Stride])
	}
	// The engine takes this kind of image as it is, and converts any other pixel by pixel.
	white := image.NewRGBA(bounds)
	for i, alpha := range mask.Pix {
		binary.LittleEndian.PutUint32(white.Pix[4*i:], uint32(alpha)*0x01010101)
	}
	return white
}

// line adds one piece to a mask. Neighbouring pieces overlap, so most of its pixels are covered already.
func (p pen) line(mask *image.Alpha, piece [2]geom.Point) {
	area, along := p.reach(piece), piece[1].Sub(piece[0])
	perLength, outer := 1/(along.Dot(along)+1e-9), p.radius+0.5
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()]
		for i, alpha := range row {
			if alpha == 255 {
				continue
			}
			from := geom.Pt(float64(area.Min.X+i)+0.5, float64(y)+0.5).Sub(piece[0])
			away := from.Sub(along.Mul(geom.Clamp(from.Dot(along)*perLength, 0, 1)))
			if squared := away.Dot(away); squared < outer*outer {
				row[i] = max(alpha, byte(255*min(outer-math.Sqrt(squared), 1)))
			}
		}
	}
}

// reach is the pixels that tracing a piece may touch, with a clear one all round.
func (p pen) reach(piece [2]geom.Point) image.Rectangle {
	ends := image.Rect(int(piece[0].X), int(piece[0].Y), int(piece[1].X), int(piece[1].Y))
	return ends.Inset(-int(p.radius) - 3)
}
