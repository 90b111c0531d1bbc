package art

import (
	"encoding/binary"
	"image"
	"math"
	"math/bits"
	"runtime"
	"sync"

	"lcr/internal/geom"
)

// Felt paints a window's background: a felt table with a wooden rim. A table
// smaller than the window is rounded, and stands in a dark room.
func Felt(w, h int, table image.Rectangle, scale float64) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, w, h))
	t := feltTable{
		edge:  geom.R(float64(table.Min.X), float64(table.Min.Y), float64(table.Dx()), float64(table.Dy())),
		scale: scale,
	}
	if table == pixels.Rect {
		t.rim = 12 * scale
		t.edge, t.radius = t.edge.Inset(t.rim), 14*scale
	} else {
		t.rim = 24 * scale
		t.edge = t.edge.Inset(t.rim)
		t.radius = 0.42 * min(t.edge.W, t.edge.H)
	}
	var painters sync.WaitGroup
	bands := runtime.GOMAXPROCS(0)
	for band := range bands {
		painters.Go(func() {
			for y := h * band / bands; y < h*(band+1)/bands; y++ {
				row := pixels.Pix[y*pixels.Stride:]
				for x := range w {
					binary.BigEndian.PutUint32(row[4*x:], uint32(t.colorAt(x, y)))
				}
			}
		})
	}
	painters.Wait()
	return pixels
}

type feltTable struct {
	edge               geom.Rect // Where the felt meets the rim.
	radius, rim, scale float64
}

func (t *feltTable) colorAt(x, y int) Color {
	p := geom.Pt(float64(x)+0.5, float64(y)+0.5)
	d := boxDistance(t.edge, t.radius, p)
	grain := noise(x, y)
	switch {
	case d < -1:
		return t.felt(p, d, grain)
	case d < 0:
		return t.wood(p, 0).Mix(t.felt(p, d, grain), -d)
	case d < t.rim || t.radius < t.rim*2: // A rim round the whole window fills its corners.
		return t.wood(p, d)
	case d < t.rim+1:
		return t.wood(p, t.rim).Mix(t.room(p, grain), d-t.rim)
	default:
		return t.room(p, grain)
	}
}

func (t *feltTable) felt(p geom.Point, d, grain float64) Color {
	x, y := (p.X-t.edge.X)/t.edge.W-0.5, (p.Y-t.edge.Y)/t.edge.H-0.46
	c := FeltLight.Mix(FeltDark, 0.08+2*(x*x+y*y)+0.13*(grain-0.5))
	if shadow := 1 + d/(22*t.scale); shadow > 0 {
		c = c.Mix(Black, 0.5*shadow*shadow*shadow)
	}
	return c
}

func (t *feltTable) wood(p geom.Point, d float64) Color {
	across, x, y := d/t.scale, p.X/t.scale, p.Y/t.scale
	// The grain follows the rim, and wanders slowly along it.
	wander := 2.2*math.Sin(x*0.011+y*0.017) + 0.9*math.Sin(x*0.037-y*0.029)
	grain := 0.13*math.Sin(across*0.9+wander*1.7) + 0.08*math.Sin(across*2.7+wander*3.1)
	bevel := 2*unit(d/t.rim) - 1
	c := WoodLight.Mix(WoodDark, 0.22+grain+0.6*bevel*bevel*bevel*bevel+0.2*(p.Y-t.edge.Y)/t.edge.H)
	return c.Mix(Gold, 0.5*unit(1.3-math.Abs(across-1))) // A thin brass inlay.
}

func (t *feltTable) room(p geom.Point, grain float64) Color {
	below := boxDistance(t.edge, t.radius, p.Shift(0, -10*t.scale)) - t.rim
	return Plum.Mix(Black, 0.75*smooth(unit(1-below/(34*t.scale)))+0.12*grain)
}

// noise is a fixed random number from 0 to 1 for each pixel.
func noise(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77
	h = (h ^ bits.RotateLeft32(h, 15)) * 0xc2b2ae3d
	return float64((h^h>>13)*0x27d4eb2f>>24) / 255
}
