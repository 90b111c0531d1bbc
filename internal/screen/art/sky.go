package art

import (
	"image"
	"runtime"
	"sync"

	"lcr/internal/screen/geom"
)

// Outdoors is a sunset above the clouds, with rays from its sun, in units.
type Outdoors struct {
	// Horizon is the height at which the clouds begin.
	Horizon float64
	Sun     geom.Point
}

const (
	zenith Color = 0x2f6fd6ff
	azure  Color = 0x6dbcf5ff
	grass  Color = 0x6cc46aff
	haze   Color = 0xc4defaff
)

// Paint paints a window's background. Scale is the pixels in a unit.
func (o *Outdoors) Paint(w, h int, scale float64) *image.RGBA {
	pixels := o.paintSunset(w, h, scale)
	var painters sync.WaitGroup
	bands := runtime.GOMAXPROCS(0)
	for band := range bands {
		part := image.Rect(0, band*h/bands, w, (band+1)*h/bands)
		rows := pixels.Pix[part.Min.Y*pixels.Stride : part.Max.Y*pixels.Stride]
		p := &picture{pixels: &image.RGBA{Pix: rows, Stride: pixels.Stride, Rect: part}, scale: scale}
		painters.Go(func() { o.paintCloudBanks(p, float64(w)/scale) })
	}
	painters.Wait()
	return pixels
}

// placing is the same picture as a sprite of some size would see it, about a point.
func (p *picture) placing(at geom.Point, size float64) *picture {
	return &picture{p.pixels, p.scale * size / 100, p.from(at).origin}
}
