package canvas

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// mark is a run of text, some triangles of an image, or else an image over its
// bounds. The last is by far the commonest, and gets its triangles only when painted.
type mark struct {
	markLook
	vertices []ebiten.Vertex
	indices  []uint16
}

type markLook struct {
	bounds image.Rectangle
	image  *ebiten.Image
	// color is at the top of an image, and bottom at its bottom.
	color, bottom art.Color
	// corner is the part of an image, in from each edge, that is not stretched.
	corner int
	hollow bool
	// opaque spares the blending with what lies under an image.
	opaque bool
	filter ebiten.Filter

	text string
	face *text.GoTextFace
	at   geom.Point
	zoom float64
	// tracing is drawn in place of the text.
	tracing *tracing

	pop pop
}

// pop enlarges a mark by a share, about a point in pixels.
type pop struct {
	about geom.Point
	share float64
}

func (p pop) move(at geom.Point) geom.Point { return p.about.Toward(at, 1+p.share) }

// area is the pixels that a mark may paint.
func (m *mark) area() image.Rectangle {
	if m.pop.share == 0 {
		return m.bounds
	}
	ends := corners(m.bounds)
	lo, hi := m.pop.move(ends[0]), m.pop.move(ends[3])
	return image.Rect(int(lo.X), int(lo.Y), int(hi.X), int(hi.Y)).Inset(-2)
}

func (m *mark) same(o *mark) bool {
	return m.markLook == o.markLook && slices.Equal(m.vertices, o.vertices)
}

func (m *mark) paint(screen *ebiten.Image) {
	switch {
	case m.tracing != nil && m.bottom != 0:
		for _, s := range m.tracing.strokes {
			m.shadedLetter(screen, s.image, geom.Pt(float64(s.at.X), float64(s.at.Y)), m.tracing.baseline, 0)
		}
	case m.tracing != nil:
		for _, s := range m.tracing.strokes {
			options := m.options(m.place(float64(s.at.X), float64(s.at.Y)))
			screen.DrawImage(s.image, &options)
		}
	case m.face != nil && m.bottom != 0:
		m.shadedText(screen)
	case m.face != nil:
		options := text.DrawOptions{DrawImageOptions: m.options(m.at)}
		text.Draw(screen, m.text, m.face, &options)
	case m.vertices != nil:
		m.triangles(screen, m.image, m.vertices, m.indices)
	case m.corner > 0:
		m.stretch(screen)
	default:
		options := m.options(geom.Pt(float64(m.bounds.Min.X), float64(m.bounds.Min.Y)))
		screen.DrawImage(m.image, &options)
	}
}

func (m *mark) options(at geom.Point) ebiten.DrawImageOptions {
	options := ebiten.DrawImageOptions{Filter: m.smoothing(), DisableMipmaps: true}
	r, g, b, a := m.color.Channels()
	options.ColorScale.Scale(float32(r*a), float32(g*a), float32(b*a), float32(a))
	if m.opaque && a == 1 {
		options.Blend = ebiten.BlendCopy
	}
	scale, at := (1+m.zoom)*(1+m.pop.share), m.pop.move(at)
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(at.X, at.Y)
	return options
}

func (m *mark) smoothing() ebiten.Filter {
	if m.pop.share != 0 {
		return ebiten.FilterLinear
	}
	return m.filter
}

func (m *mark) triangles(screen, source *ebiten.Image, vertices []ebiten.Vertex, indices []uint16) {
	if m.pop.share != 0 {
		vertices = slices.Clone(vertices)
		for i, v := range vertices {
			to := m.pop.move(geom.Pt(float64(v.DstX), float64(v.DstY)))
			vertices[i].DstX, vertices[i].DstY = float32(to.X), float32(to.Y)
		}
	}
	options := ebiten.DrawTrianglesOptions{Filter: m.smoothing(), DisableMipmaps: true}
	screen.DrawTriangles(vertices, indices, source, &options)
}

// place is where a point of a run of text comes on the screen.
func (m *mark) place(x, y float64) geom.Point { return m.at.Add(geom.Pt(x, y).Mul(1 + m.zoom)) }

func (m *mark) shadedText(screen *ebiten.Image) {
	for _, g := range text.AppendGlyphs(nil, m.text, m.face, nil) {
		var kept art.Color
		if g.Colored {
			kept = art.White.Alpha(0)
		}
		if g.Image != nil {
			m.shadedLetter(screen, g.Image, geom.Pt(g.X, g.Y), g.OriginY, kept)
		}
	}
}

// shadedLetter paints a letter that changes colour from the top of a capital to the baseline,
// except in the channels that it keeps.
func (m *mark) shadedLetter(screen, letter *ebiten.Image, at geom.Point, baseline float64, kept art.Color) {
	const capital = 0.72
	var vertices [4]ebiten.Vertex
	source := corners(letter.Bounds())
	for i, from := range source {
		to := from.Sub(source[0]).Add(at)
		color := m.bottom.Mix(m.color, (baseline-to.Y)/(capital*m.face.Size))
		vertices[i] = vertex(m.place(to.X, to.Y), from, color|kept)
	}
	m.triangles(screen, letter, vertices[:], appendCell(nil, 0, 2))
}

// stretch paints a square image in nine parts, keeping its corners.
func (m *mark) stretch(screen *ebiten.Image) {
	to, size := m.bounds, m.image.Bounds().Dx()
	cx, cy := min(m.corner, to.Dx()/2), min(m.corner, to.Dy()/2)
	fromX, toX := [4]int{0, cx, size - cx, size}, [4]int{to.Min.X, to.Min.X + cx, to.Max.X - cx, to.Max.X}
	fromY, toY := [4]int{0, cy, size - cy, size}, [4]int{to.Min.Y, to.Min.Y + cy, to.Max.Y - cy, to.Max.Y}
	var vertices [16]ebiten.Vertex
	indices := make([]uint16, 0, 9*6)
	for i := range vertices {
		x, y := i%4, i/4
		color := m.color.Mix(m.bottom, float64(toY[y]-to.Min.Y)/float64(to.Dy()))
		to := geom.Pt(float64(toX[x]), float64(toY[y]))
		from := geom.Pt(float64(fromX[x]), float64(fromY[y]))
		vertices[i] = vertex(to, from, color)
		if middle := x == 1 && y == 1; x < 3 && y < 3 && (!middle || !m.hollow) {
			indices = appendCell(indices, i, 4)
		}
	}
	m.triangles(screen, m.image, vertices[:], indices)
}

// appendCell adds the two triangles right of and below a vertex of a grid.
func appendCell(indices []uint16, vertex, columns int) []uint16 {
	i, below := uint16(vertex), uint16(vertex+columns)
	return append(indices, i, i+1, below, i+1, below+1, below)
}

func vertex(to, from geom.Point, color art.Color) ebiten.Vertex {
	r, g, b, a := color.Channels()
	return ebiten.Vertex{
		DstX: float32(to.X), DstY: float32(to.Y), SrcX: float32(from.X), SrcY: float32(from.Y),
		ColorR: float32(r), ColorG: float32(g), ColorB: float32(b), ColorA: float32(a),
	}
}
