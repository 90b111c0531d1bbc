package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"eliasnaur.com/font/roboto/robotoblack"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lcr/internal/screen/geom"
	"lcr/internal/screen/lettering"
)

// Key tells sprites apart, for a cache.
type Key struct {
	name    string
	variant int
}

// Sprite is a picture that can be baked at any size. It is painted in a space
// 100 wide, with the origin in the middle.
type Sprite struct {
	Key   Key
	paint func(p *picture, variant int)
}

// Bake paints the sprite at a size in pixels.
func (s Sprite) Bake(width, height int) *image.RGBA {
	p := &picture{
		image.NewRGBA(image.Rect(0, 0, width, height)), float64(width) / 100,
		geom.Pt(float64(width)/2, float64(height)/2),
	}
	s.paint(p, s.Key.variant)
	return p.pixels
}

type picture struct {
	pixels *image.RGBA
	scale  float64
	origin geom.Point
}

func (p *picture) fill(s shape, c Color) { p.blur(s, c, 0) }

// blur fills a shape with an edge that fades over the given width.
func (p *picture) blur(s shape, c Color, width float64) {
	p.runs(s, nil, p.edge(width), func(r run) { overRun(p.pixelsOf(r), c, r.coverage) })
}

// shade fills a shape from one colour at its top to another at its bottom: the light is above.
func (p *picture) shade(s shape, top, bottom Color) {
	p.runs(s, nil, p.edge(0), func(r run) {
		down := (p.centre(r.left, r.y).Y - s.bounds.Y) / s.bounds.H
		overRun(p.pixelsOf(r), top.Mix(bottom, down), r.coverage)
	})
}

// cover fills a shape with a colour that differs from place to place.
func (p *picture) cover(s shape, paint func(geom.Point) Color) {
	p.runs(s, nil, p.edge(0), func(r run) {
		for x := r.left; x < r.right; x++ {
			over(p.pixels.Pix[p.pixels.PixOffset(x, r.y):], paint(p.centre(x, r.y)), r.coverage)
		}
	})
}

// edge widens a fade that would be too sharp to look smooth.
func (p *picture) edge(width float64) float64 { return max(width, 1.3/p.scale) }

// capital draws a plump capital or digit about a point, wider all round by an edge.
func (p *picture) capital(character rune, x, y, size, edge float64, c Color) {
	const pen = 0.072 // In ems.
	mask := lettering.Pen{Radius: (pen*size + edge) * p.scale}.Trace(lettering.Capital(character, size*p.scale))
	at := geom.Pt(x, y).Mul(p.scale).Add(p.origin)
	place := mask.Rect.Add(image.Pt(int(math.Round(at.X)), int(math.Round(at.Y))))
	draw.DrawMask(p.pixels, place, uniform(c), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

func uniform(c Color) image.Image {
	return image.NewUniform(color.NRGBA{byte(c >> 24), byte(c >> 16), byte(c >> 8), byte(c)})
}

// letterFont is parsed once, as that takes longer than painting most pictures.
var letterFont = sync.OnceValues(func() (*opentype.Font, error) { //nolint:gochecknoglobals // It never changes.
	return opentype.Parse(robotoblack.TTF)
})

// letter writes text with its ink centred on a point.
func (p *picture) letter(text string, x, y, size float64, c Color) {
	typeface, err := letterFont()
	if err != nil {
		panic(err) // The font is compiled in.
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size * p.scale, DPI: 72})
	if err != nil {
		panic(err)
	}
	ink, _ := font.BoundString(face, text)
	at := geom.Pt(x, y).Mul(p.scale).Add(p.origin)
	drawer := font.Drawer{
		Dst: p.pixels, Face: face,
		Src: uniform(c),
		Dot: fixed.Point26_6{
			X: fixed.Int26_6(at.X*64) - (ink.Min.X+ink.Max.X)/2, Y: fixed.Int26_6(at.Y*64) - (ink.Min.Y+ink.Max.Y)/2,
		},
	}
	drawer.DrawString(text)
}
