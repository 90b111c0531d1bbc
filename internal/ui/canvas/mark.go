package canvas

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"lcr/internal/art"
	"lcr/internal/geom"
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
	filter ebiten.Filter

	text string
	face *text.GoTextFace
	at   geom.Point
	zoom float64
}

func (m *mark) same(o *mark) bool {
	return m.markLook == o.markLook && slices.Equal(m.vertices, o.vertices)
}

func (m *mark) paint(screen *ebiten.Image) {
	switch {
	case m.face != nil:
		options := text.DrawOptions{DrawImageOptions: m.options(m.at)}
		text.Draw(screen, m.text, m.face, &options)
	case m.vertices != nil:
		m.triangles(screen, m.vertices, m.indices)
	case m.corner > 0:
		m.stretch(screen)
	default:
		options := m.options(geom.Pt(float64(m.bounds.Min.X), float64(m.bounds.Min.Y)))
		screen.DrawImage(m.image, &options)
	}
}

func (m *mark) options(at geom.Point) ebiten.DrawImageOptions {
	options := ebiten.DrawImageOptions{Filter: m.filter}
	r, g, b, a := m.color.Channels()
	options.ColorScale.Scale(float32(r*a), float32(g*a), float32(b*a), float32(a))
	options.GeoM.Scale(1+m.zoom, 1+m.zoom)
	options.GeoM.Translate(at.X, at.Y)
	return options
}

func (m *mark) triangles(screen *ebiten.Image, vertices []ebiten.Vertex, indices []uint16) {
	screen.DrawTriangles(vertices, indices, m.image, &ebiten.DrawTrianglesOptions{Filter: m.filter, DisableMipmaps: true})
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
	m.triangles(screen, vertices[:], indices)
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

// region is some rectangles that do not overlap.
type region []image.Rectangle

// add takes in a rectangle, joined with those near it: each part costs a pass over the marks.
func (g region) add(r image.Rectangle) region {
	const near = 24
	for i := 0; i < len(g) && !r.Empty(); i++ {
		if g[i].Inset(-near).Overlaps(r) {
			r, g, i = r.Union(g[i]), slices.Delete(g, i, i+1), -1
		}
	}
	if r.Empty() {
		return g
	}
	return append(g, r)
}

// damage is the area covered by the marks that two lists do not share, in order.
func damage(old, now []mark) region {
	// A mark that has moved further down the list than this counts as new.
	const lookAhead = 48
	var area region
	for i := range now {
		skipped := 0
		for skipped < min(lookAhead, len(old)) && !old[skipped].same(&now[i]) {
			skipped++
		}
		if skipped == min(lookAhead, len(old)) {
			area = area.add(now[i].bounds)
			continue
		}
		for j := range skipped {
			area = area.add(old[j].bounds)
		}
		old = old[skipped+1:]
	}
	for j := range old {
		area = area.add(old[j].bounds)
	}
	return area
}
