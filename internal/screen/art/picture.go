package art

import (
	"image"
	"image/color"
	"math"
	"sync"

	"eliasnaur.com/font/roboto/robotoblack"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lcr/internal/screen/geom"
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
	p.cover(s, width, func(geom.Point) Color { return c })
}

// shade fills a shape from one colour at its top to another at its bottom: the light is above.
func (p *picture) shade(s shape, top, bottom Color) {
	p.cover(s, 0, func(at geom.Point) Color { return top.Mix(bottom, (at.Y-s.bounds.Y)/s.bounds.H) })
}

func (p *picture) cover(s shape, edge float64, paint func(geom.Point) Color) {
	edge = max(edge, 1.3/p.scale)
	b := s.bounds.Inset(-edge)
	lo, hi := b.At(0, 0).Mul(p.scale).Add(p.origin), b.At(1, 1).Mul(p.scale).Add(p.origin)
	area := image.Rect(int(lo.X), int(lo.Y), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y))).Intersect(p.pixels.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := geom.Pt(float64(x)+0.5, float64(y)+0.5).Sub(p.origin).Mul(1 / p.scale)
			if t := unit(0.5 - s.distance(at)/edge); t > 0 {
				over(p.pixels.Pix[p.pixels.PixOffset(x, y):], paint(at), smooth(t))
			}
		}
	}
}

func smooth(t float64) float64 { return t * t * (3 - 2*t) }

// over lays a colour on a premultiplied pixel.
func over(pixel []byte, c Color, coverage float64) {
	a := uint32(float64(c&0xff)*coverage + 0.5)
	for i, v := range [4]uint32{uint32(c >> 24), uint32(c >> 16 & 0xff), uint32(c >> 8 & 0xff), 0xff} {
		pixel[i] = byte((v*a + uint32(pixel[i])*(255-a) + 127) / 255)
	}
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
		Src: image.NewUniform(color.NRGBA{byte(c >> 24), byte(c >> 16), byte(c >> 8), byte(c)}),
		Dot: fixed.Point26_6{
			X: fixed.Int26_6(at.X*64) - (ink.Min.X+ink.Max.X)/2, Y: fixed.Int26_6(at.Y*64) - (ink.Min.Y+ink.Max.Y)/2,
		},
	}
	drawer.DrawString(text)
}
