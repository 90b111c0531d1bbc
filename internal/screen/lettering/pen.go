package lettering

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"lcr/internal/screen/geom"
)

// Pen traces the edges of letters, to outline or embolden them. Both sizes are in pixels.
type Pen struct {
	Radius float64
	// Drop draws the line again further down, which gives the letters depth.
	Drop int
	// Solid fills what the line encloses, where a speck would otherwise show through.
	Solid bool
}

// Contours are the edges of a letter as straight pieces, in pixels from its origin. A colour emoji has none.
// Phase is the part of a pixel at which the letter starts.
func Contours(face *font.Face, glyph font.GID, size, phase float64) (pieces [][2]geom.Point) {
	outline, _ := face.GlyphData(glyph).(font.GlyphOutline)
	scale := size / float64(face.Upem())
	var at geom.Point
	for _, segment := range outline.Segments {
		curve := []geom.Point{at}
		for _, p := range segment.ArgsSlice() {
			curve = append(curve, geom.Pt(float64(p.X)*scale+phase, -float64(p.Y)*scale))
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

// Trace draws straight pieces in white.
func (p Pen) Trace(pieces [][2]geom.Point) *image.RGBA {
	var bounds image.Rectangle
	for _, piece := range pieces {
		bounds = bounds.Union(p.reach(piece))
	}
	bounds.Max.Y += p.Drop
	mask := image.NewAlpha(bounds)
	for _, piece := range pieces {
		p.line(mask, piece)
	}
	if p.Solid {
		fillHoles(mask)
	}
	for i := len(mask.Pix) - 1; i >= p.Drop*mask.Stride; i-- {
		mask.Pix[i] = max(mask.Pix[i], mask.Pix[i-p.Drop*mask.Stride])
	}
	// The engine takes this kind of image as it is, and converts any other pixel by pixel.
	white := image.NewRGBA(bounds)
	for i, alpha := range mask.Pix {
		binary.LittleEndian.PutUint32(white.Pix[4*i:], uint32(alpha)*0x01010101)
	}
	return white
}

// fillHoles covers each pixel that has a covered one on all four sides of it, at any distance.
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
		for x := row.Min.X; x < row.Max.X; x++ {
			if image.Pt(x, y).In(columns[x]) {
				mask.Pix[y*mask.Stride+x] = 255
			}
		}
	}
}

// line adds one piece to a mask. Neighbouring pieces overlap, so most of its pixels are covered already.
func (p Pen) line(mask *image.Alpha, piece [2]geom.Point) {
	area, along := p.reach(piece), piece[1].Sub(piece[0])
	perLength, outer := 1/(along.Dot(along)+1e-9), p.Radius+0.5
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
func (p Pen) reach(piece [2]geom.Point) image.Rectangle {
	ends := image.Rect(int(piece[0].X), int(piece[0].Y), int(piece[1].X), int(piece[1].Y))
	return ends.Inset(-int(p.Radius) - 3)
}
