package art

import (
	"image"
	"runtime"
	"sync"

	"lcr/internal/screen/geom"
)

// Outdoors is all that stands still in Flying Chess, in units.
type Outdoors struct {
	// Horizon is the height at which the clouds begin.
	Horizon float64
	Sun     geom.Point
	// Route climbs from the clouds. Without one, the sky is a sunset above the clouds, with rays from its sun.
	Route *Route
}

// Equal reports whether both paint the same picture. Either may be nil.
func (o *Outdoors) Equal(other *Outdoors) bool {
	if o == other || o == nil || other == nil {
		return o == other
	}
	return o.Horizon == other.Horizon && o.Sun == other.Sun && o.Route.equal(other.Route)
}

const (
	zenith Color = 0x2f6fd6ff
	azure  Color = 0x6dbcf5ff
	grass  Color = 0x6cc46aff
	haze   Color = 0xc4defaff
)

// Paint paints a window's background. Scale is the pixels in a unit.
func (o *Outdoors) Paint(w, h int, scale float64) *image.RGBA {
	paintAir, paintThings := o.paintSunset, o.paintCloudBanks
	if o.Route != nil {
		paintAir, paintThings = o.paintAir, o.paintBoard
	}
	pixels := paintAir(w, h, scale)
	var painters sync.WaitGroup
	bands := runtime.GOMAXPROCS(0)
	for band := range bands {
		part := image.Rect(0, band*h/bands, w, (band+1)*h/bands)
		rows := pixels.Pix[part.Min.Y*pixels.Stride : part.Max.Y*pixels.Stride]
		p := &picture{pixels: &image.RGBA{Pix: rows, Stride: pixels.Stride, Rect: part}, scale: scale}
		painters.Go(func() { paintThings(p, float64(w)/scale) })
	}
	painters.Wait()
	return pixels
}

// placing is the same picture as a sprite of some size would see it, about a point.
func (p *picture) placing(at geom.Point, size float64) *picture {
	return &picture{p.pixels, p.scale * size / 100, p.from(at).origin}
}

// distant paints things as if through the air, whose colour they take by a share.
func (p *picture) distant(share float64, paint func(*picture)) {
	area := p.pixels.Rect
	layer := &picture{image.NewRGBA(area), p.scale, p.origin}
	paint(layer)
	veiled := int(256 * share)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		air := airAt(float64(y) / p.scale)
		channels := [3]int{int(air >> 24), int(air >> 16 & 0xff), int(air >> 8 & 0xff)}
		from, to := layer.pixels.Pix[layer.pixels.PixOffset(0, y):], p.pixels.Pix[p.pixels.PixOffset(0, y):]
		for at := 0; at < 4*area.Dx(); at += 4 {
			alpha := int(from[at+3])
			if alpha == 0 {
				continue
			}
			for i, channel := range channels {
				seen := (int(from[at+i])*(256-veiled) + channel*alpha/255*veiled) >> 8
				to[at+i] = byte(min(255, seen+int(to[at+i])*(255-alpha)/255))
			}
		}
	}
}
