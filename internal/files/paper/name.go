package paper

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/lettering"
)

// name writes a name at the left of a box, as large as fits. Its letters are drawn as shapes,
// so the file needs none of this computer's fonts.
func (d document) name(name string, r geom.Rect) {
	const largest, capitalHeight = 18, 0.71
	line, width := d.letters.Shape(name), 0.0
	for _, run := range line {
		width += lettering.Ems(run.Advance)
	}
	size := min(largest, r.W/width)
	at := r.At(0, 0.5).Shift(0, size*capitalHeight/2)
	d.pdf.SetFillColor(channels(art.Black))
	for _, run := range line {
		for _, glyph := range run.Glyphs {
			d.glyph(run.Face, glyph, at.Shift(size*lettering.Ems(glyph.XOffset), -size*lettering.Ems(glyph.YOffset)), size)
			at.X += size * lettering.Ems(glyph.Advance)
		}
	}
}

// glyph draws a letter, or an emoji that its font has as a picture.
func (d document) glyph(face *font.Face, glyph shaping.Glyph, origin geom.Point, size float64) {
	bitmap, _ := face.GlyphDataBitmap(glyph.GlyphID)
	if emoji, err := png.Decode(bytes.NewReader(bitmap.Data)); err == nil {
		corner := origin.Shift(size*lettering.Ems(glyph.XBearing), -size*lettering.Ems(glyph.YBearing))
		place := geom.R(corner.X, corner.Y, size*lettering.Ems(glyph.Width), -size*lettering.Ems(glyph.Height))
		d.picture(fmt.Sprintf("emoji-%p-%d", face, glyph.GlyphID), place, func(int) image.Image { return emoji })
		return
	}
	if outline, _ := face.GlyphDataOutline(glyph.GlyphID); len(outline.Segments) > 0 {
		d.fill(outline, origin, size/float64(face.Upem()))
	}
}

func (d document) fill(outline font.GlyphOutline, origin geom.Point, scale float64) {
	curve := func(a, b, end geom.Point) { d.pdf.CurveBezierCubicTo(a.X, a.Y, b.X, b.Y, end.X, end.Y) }
	for _, segment := range outline.Segments {
		var p [len(segment.Args)]geom.Point
		for i, arg := range segment.Args {
			p[i] = origin.Shift(scale*float64(arg.X), -scale*float64(arg.Y))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			d.pdf.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			d.pdf.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo: // PDF has only cubic curves.
			curve(geom.Pt(d.pdf.GetXY()).Toward(p[0], 2.0/3), p[1].Toward(p[0], 2.0/3), p[1])
		case opentype.SegmentOpCubeTo:
			curve(p[0], p[1], p[2])
		}
	}
	d.pdf.DrawPath("F")
}
