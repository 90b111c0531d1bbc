package art

import (
	"encoding/binary"
	"image"
	"math"
	"math/bits"
	"runtime"
	"sync"

	"lcr/internal/screen/geom"
)

// Room paints a window's background: a plum wall in a pool of light, strings of lights,
// and an oval table in a rectangle, unless that is empty. Scale is the pixels in a unit.
func Room(w, h int, table image.Rectangle, scale float64) *image.RGBA {
	wall, furniture := newWall(w, h, scale), newOvalTable(table, scale)
	pixels := paintRows(w, h, func(row []Color, y int) {
		wall.paint(row, y)
		furniture.paint(row, y)
	})
	p, width := &picture{pixels: pixels, scale: scale}, float64(w)/scale
	hangLights(p, 0, 260)
	hangLights(p, width, width-260)
	return pixels
}

// paintRows makes an opaque picture a row at a time, on every processor.
func paintRows(w, h int, paint func(row []Color, y int)) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, w, h))
	repaintRows(pixels, paint)
	return pixels
}

func repaintRows(pixels *image.RGBA, paint func(row []Color, y int)) {
	w, h := pixels.Rect.Dx(), pixels.Rect.Dy()
	var painters sync.WaitGroup
	bands := runtime.GOMAXPROCS(0)
	for band := range bands {
		painters.Go(func() {
			row := make([]Color, w)
			for y := band; y < h; y += bands {
				paint(row, y)
				line := pixels.Pix[y*pixels.Stride:]
				for x, c := range row {
					binary.BigEndian.PutUint32(line[4*x:], uint32(c))
				}
			}
		})
	}
	painters.Wait()
}

// Wall is the room's wall alone, on which text can stand anywhere.
func Wall() Sprite {
	return Sprite{Key{name: "wall"}, func(p *picture, _ int) {
		w, h := p.pixels.Rect.Dx(), p.pixels.Rect.Dy()
		copy(p.pixels.Pix, paintRows(w, h, newWall(w, h, float64(h)/720).paint).Pix)
	}}
}

// ramp is a run of colours, worked out once because a room has millions of pixels.
type ramp [1024]Color

func newRamp(color func(share float64) Color) *ramp {
	var r ramp
	for i := range r {
		r[i] = color(float64(i) / float64(len(r)-1))
	}
	return &r
}

func (r *ramp) at(share float64) Color {
	return r[max(0, min(len(r)-1, int(share*float64(len(r)))))]
}

const stripeWidth = 46

// wall is striped paper, lit from the middle.
type wall struct {
	height float64
	light  *ramp
	// gloom is how far each column is from the light, and stripes how dark its paper is.
	gloom, stripes []float64
}

func newWall(w, h int, scale float64) *wall {
	paper := &wall{height: float64(h), gloom: make([]float64, w), stripes: make([]float64, w)}
	paper.light = newRamp(func(gloom float64) Color {
		far := math.Sqrt(gloom)
		return PlumLight.Mix(Plum, smooth(unit(far/0.75))).Mix(Night, smooth(unit((far-0.42)/0.62)))
	})
	for x := range w {
		fromMiddle := float64(x) - float64(w)/2
		paper.gloom[x] = 2.3 * square(fromMiddle/float64(w))
		paper.stripes[x] = unit(0.5 + 12*math.Cos(fromMiddle/scale*math.Pi/stripeWidth))
	}
	return paper
}

func (w *wall) paint(row []Color, y int) {
	down := float64(y) / w.height
	gloom, striped := 1.35*square(down-0.4), 0.03*smooth(unit((0.95-down)/0.6))
	for x := range row {
		dither := 0.012 * noise(x, y)
		row[x] = w.light.at(gloom + w.gloom[x] + striped*w.stripes[x] + dither)
	}
}

// hangLights hangs a string of bulbs in a top corner of the wall, small enough to stay above the buttons.
func hangLights(p *picture, from, to float64) {
	const bulbs, sag = 8, 3
	wire := func(share float64) geom.Point {
		return geom.Pt(geom.Lerp(from, to, share), sag*4*share*(1-share)+2-4*share*share)
	}
	const step = 0.5 / bulbs
	for i := range bulbs * 2 {
		a, b := wire(float64(i)*step), wire(float64(i+1)*step)
		p.fill(stroke(2.4, a.X, a.Y, b.X, b.Y), Night)
	}
	glass := [...]Color{Lamp, Lamp.Mix(Rose, 0.8), Lamp, GoldDark.Mix(Lamp, 0.4)}
	for i := range bulbs {
		at, color := wire((float64(i)+0.5)/bulbs), glass[i%len(glass)]
		shine(p, at.Shift(0, 8), 24, color.Mix(GoldDark, 0.45))
		p.fill(box(at.X-2.5, at.Y-1, 5, 5, 1), Night)
		p.shade(ellipse(at.X, at.Y+8, 4, 5), color, color.Mix(White, 0.45))
		p.blur(ellipse(at.X, at.Y+8.5, 1.8, 2.5), White, 2)
	}
}

// shine lays a bulb's light on the wall round it.
func shine(p *picture, at geom.Point, reach float64, color Color) {
	at, reach = at.Mul(p.scale), reach*p.scale
	area := image.Rect(int(at.X-reach), int(at.Y-reach), int(at.X+reach), int(at.Y+reach)).Intersect(p.pixels.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if near := 1 - geom.Pt(float64(x), float64(y)).Sub(at).Len()/reach; near > 0 {
				over(p.pixels.Pix[p.pixels.PixOffset(x, y):], color, 0.8*near*near)
			}
		}
	}
}

func square(v float64) float64 { return v * v }

// noise is a fixed random number from 0 to 1 for each pixel.
func noise(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77
	h = (h ^ bits.RotateLeft32(h, 15)) * 0xc2b2ae3d
	return float64((h^h>>13)*0x27d4eb2f>>24) * (1.0 / 255)
}
