package art

import (
	"encoding/binary"
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// run is a part of a row of pixels that a shape covers evenly.
type run struct {
	y, left, right int
	coverage       float64
}

// runs finds the pixels of a shape that are inside another, if one is given. It measures distances only near edges:
// a distance says how many of the next pixels are the same.
func (p *picture) runs(s shape, inside *shape, edge float64, paint func(run)) {
	measure := func(x, y int) (coverage, same float64) {
		at := p.centre(x, y)
		distance := s.distance(at)
		coverage, same = smooth(unit(0.5-distance/edge)), math.Abs(distance)-edge/2
		if coverage == 0 || inside == nil {
			return coverage, same
		}
		outside := inside.distance(at)
		if outside > 0 {
			return 0, outside
		}
		return coverage, min(same, -outside)
	}
	area := p.area(s.bounds.Inset(-edge))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		coverage, same := measure(area.Min.X, y)
		for x := area.Min.X; x < area.Max.X; {
			// An ellipse's distance is only an estimate, so a run is short, and is halved until its end agrees.
			const longest = 5
			length := max(1, int(min(same, longest)*p.scale))
			next, nextSame := measure(x+length, y)
			for length > 1 && next != coverage {
				length /= 2
				next, nextSame = measure(x+length, y)
			}
			end := min(area.Max.X, x+length)
			if coverage > 0 {
				paint(run{y, x, end, coverage})
			}
			x, coverage, same = end, next, nextSame
		}
	}
}

// centre is the middle of a pixel, in the sprite's space.
func (p *picture) centre(x, y int) geom.Point {
	return geom.Pt(float64(x)+0.5, float64(y)+0.5).Sub(p.origin).Mul(1 / p.scale)
}

// area is the pixels that a rectangle of the sprite's space touches.
func (p *picture) area(r geom.Rect) image.Rectangle {
	lo, hi := r.At(0, 0).Mul(p.scale).Add(p.origin), r.At(1, 1).Mul(p.scale).Add(p.origin)
	return image.Rect(int(lo.X), int(lo.Y), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y))).Intersect(p.pixels.Rect)
}

func (p *picture) pixelsOf(r run) []byte {
	return p.pixels.Pix[p.pixels.PixOffset(r.left, r.y):p.pixels.PixOffset(r.right, r.y)]
}

func smooth(t float64) float64 { return t * t * (3 - 2*t) }

// over lays a colour on a premultiplied pixel.
func over(pixel []byte, c Color, coverage float64) { overRun(pixel[:4], c, coverage) }

// overRun lays a colour on a run of premultiplied pixels.
func overRun(pixels []byte, c Color, coverage float64) {
	a := uint32(float64(c&0xff)*coverage + 0.5)
	if a == 255 {
		for ; len(pixels) >= 4; pixels = pixels[4:] {
			binary.BigEndian.PutUint32(pixels, uint32(c|0xff))
		}
		return
	}
	r, g, b := uint32(c>>24)*a+127, uint32(c>>16&0xff)*a+127, uint32(c>>8&0xff)*a+127
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		pixels[0] = byte((r + uint32(pixels[0])*(255-a)) / 255)
		pixels[1] = byte((g + uint32(pixels[1])*(255-a)) / 255)
		pixels[2] = byte((b + uint32(pixels[2])*(255-a)) / 255)
		pixels[3] = byte((255*a + 127 + uint32(pixels[3])*(255-a)) / 255)
	}
}
