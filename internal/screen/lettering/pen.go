package lettering

import (
	"encoding/binary"
	"image"
	"math"

	"golang.org/x/image/vector"

	"lcr/internal/screen/geom"
)

// Pen traces letters, wider all round by its radius, to outline or embolden them. Its sizes are in pixels.
type Pen struct {
	Radius float64
	// Drop draws the line again further down, which gives the letters depth.
	Drop int
	// Solid fills what the line encloses or nearly does, where a speck would otherwise show through.
	Solid bool
	// Shine keeps only so much of each line's upper edge, where a lamp would catch it.
	Shine int
	// Lean turns the letter clockwise about its middle, in radians.
	Lean float64
}

// Trace draws a letter in white.
func (p Pen) Trace(l Letter) *image.RGBA {
	l = l.leaning(p.Lean)
	var bounds image.Rectangle
	for _, piece := range l.pieces {
		bounds = bounds.Union(reach(piece, p.Radius+l.girth))
	}
	bounds.Max.Y += p.Drop
	mask := image.NewAlpha(bounds)
	if l.girth == 0 {
		fillInside(mask, l)
	}
	for i := 0; i < len(l.pieces) && p.Radius+l.girth > 0; i++ {
		p.line(mask, l.pieces[i], l.girth)
	}
	if p.Solid {
		fillHoles(mask)
	}
	for i := len(mask.Pix) - 1; i >= p.Drop*mask.Stride; i-- {
		mask.Pix[i] = max(mask.Pix[i], mask.Pix[i-p.Drop*mask.Stride])
	}
	if p.Shine > 0 {
		keepUpperEdges(mask, p.Shine)
	}
	// The engine takes this kind of image as it is, and converts any other pixel by pixel.
	white := image.NewRGBA(bounds)
	for i, alpha := range mask.Pix {
		binary.LittleEndian.PutUint32(white.Pix[4*i:], uint32(alpha)*0x01010101)
	}
	return white
}

func keepUpperEdges(mask *image.Alpha, depth int) {
	above := depth*mask.Stride + depth/2
	for i := len(mask.Pix) - 1; i >= above; i-- {
		mask.Pix[i] -= min(mask.Pix[i], mask.Pix[i-above])
	}
}

// fillHoles covers each pixel that lies between covered ones in its row or its column.
func fillHoles(mask *image.Alpha) {
	width, height := mask.Rect.Dx(), mask.Rect.Dy()
	covered := func(x, y int) bool { return mask.Pix[y*mask.Stride+x] == 255 }
	rows, columns := make([]image.Rectangle, height), make([]image.Rectangle, width)
	for y := range height {
		for x := range width {
			if pixel := image.Rect(x, y, x+1, y+1); covered(x, y) {
				rows[y], columns[x] = rows[y].Union(pixel), columns[x].Union(pixel)
			}
		}
	}
	for y, row := range rows {
		for x, column := range columns {
			if at := image.Pt(x, y); at.In(row) || at.In(column) {
				mask.Pix[y*mask.Stride+x] = 255
			}
		}
	}
}

func fillInside(mask *image.Alpha, l Letter) {
	shape, corner := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy()), geom.Pt(float64(mask.Rect.Min.X), float64(mask.Rect.Min.Y))
	for _, piece := range l.pieces {
		from, to := piece[0].Sub(corner), piece[1].Sub(corner)
		shape.MoveTo(float32(from.X), float32(from.Y))
		shape.LineTo(float32(to.X), float32(to.Y))
	}
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// line adds one piece to a mask. Neighbouring pieces overlap, so most of its pixels are covered already.
func (p Pen) line(mask *image.Alpha, piece [2]geom.Point, girth float64) {
	const thinning = 0.55 // Level strokes are thinner than upright ones, which keeps letters open.
	area, along := reach(piece, p.Radius+girth), piece[1].Sub(piece[0])
	perLength, outer := 1/(along.Dot(along)+1e-9), p.Radius+girth+0.5
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()]
		for i, alpha := range row {
			if alpha == 255 {
				continue
			}
			from := geom.Pt(float64(area.Min.X+i)+0.5, float64(y)+0.5).Sub(piece[0])
			away := from.Sub(along.Mul(geom.Clamp(from.Dot(along)*perLength, 0, 1)))
			if squared := away.Dot(away) + 1e-9; squared < outer*outer {
				edge := outer - thinning*girth*away.Y*away.Y/squared
				row[i] = max(alpha, byte(255*geom.Clamp(edge-math.Sqrt(squared), 0, 1)))
			}
		}
	}
}

// reach is the pixels that tracing a piece may touch, with a clear one all round.
func reach(piece [2]geom.Point, radius float64) image.Rectangle {
	ends := image.Rect(int(piece[0].X), int(piece[0].Y), int(piece[1].X), int(piece[1].Y))
	return ends.Inset(-int(radius) - 3)
}
