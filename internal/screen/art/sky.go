package art

import (
	"image"
	"math"
	"runtime"
	"sync"

	"lcr/internal/screen/geom"
)

// Outdoors is all that stands still in Flying Chess, in units.
type Outdoors struct {
	// Hill is an oval whose top is the horizon.
	Hill geom.Rect
	Sun  geom.Point
	// Sunset is the sky above the clouds, with rays from its sun. The clouds begin at the top of the Hill.
	Sunset bool
	// Route, if there is one, climbs from a sea whose horizon is the top of the Hill.
	Route *Route
}

// Equal reports whether both paint the same picture. Either may be nil.
func (o *Outdoors) Equal(other *Outdoors) bool {
	if o == other || o == nil || other == nil {
		return o == other
	}
	return o.Hill == other.Hill && o.Sun == other.Sun && o.Sunset == other.Sunset && o.Route.equal(other.Route)
}

const (
	zenith  Color = 0x2f6fd6ff
	azure   Color = 0x6dbcf5ff
	horizon Color = 0xffe3c2ff
	grass   Color = 0x6cc46aff
	haze    Color = 0xc4defaff
)

// Paint paints a window's background. Scale is the pixels in a unit.
func (o *Outdoors) Paint(w, h int, scale float64) *image.RGBA {
	paintAir, paintThings := o.paintAirAndGrass, o.paintThings
	if o.Sunset {
		paintAir, paintThings = o.paintSunset, o.paintCloudBanks
	}
	if o.Route != nil {
		paintAir, paintThings = o.paintAirAndSea, o.paintBoard
	}
	pixels := paintAir(w, h, scale)
	var painters sync.WaitGroup
	bands := runtime.GOMAXPROCS(0)
	for band := range bands {
		part := image.Rect(0, band*h/bands, w, (band+1)*h/bands)
		p := &picture{pixels: &image.RGBA{Pix: pixels.Pix[part.Min.Y*pixels.Stride:], Stride: pixels.Stride, Rect: part}}
		p.scale = scale
		painters.Go(func() { paintThings(p, float64(w)/scale) })
	}
	painters.Wait()
	return pixels
}

// ground is the height of the hill's edge.
func (o *Outdoors) ground(x float64) float64 {
	across := (x - o.Hill.Center().X) / (o.Hill.W / 2)
	return o.Hill.Center().Y - o.Hill.H/2*math.Sqrt(max(0, 1-square(across)))
}

func (o *Outdoors) paintAirAndGrass(w, h int, scale float64) *image.RGBA {
	const stripeWidth, sunReach = 70, 420
	air := newRamp(func(down float64) Color {
		return zenith.Mix(azure, down/0.66).Mix(horizon, smooth(unit((down-0.6)/0.44)))
	})
	lawn := newRamp(func(down float64) Color { return grass.Mix(FeltLight, math.Sqrt(down)) })
	near, far := make([]float64, w), make([]float64, w)
	for x := range w {
		at := float64(x) / scale
		near[x], far[x] = o.ground(at), o.Hill.Y-20+14*math.Sin(at/95)+8*math.Sin(at/41+1)
	}
	return paintRows(w, h, func(row []Color, line int) {
		y := float64(line) / scale
		for x := range row {
			at, dither := float64(x)/scale, 0.008*noise(x, line)
			color := air.at(y/o.Hill.Y + dither)
			if away := (square(at-o.Sun.X) + square(y-o.Sun.Y)) / square(sunReach); away < 1 {
				color = color.Mix(0xfff6d0ff, 0.85*square(1-math.Sqrt(away))+dither)
			}
			if y > far[x] {
				color = color.Mix(0x8fcfb8ff, (y-far[x])*scale)
			}
			if depth := y - near[x]; depth > 0 {
				mown := 0.07 * float64(int((at+2*y)/stripeWidth)%2)
				color = color.Mix(FeltLight, depth*scale).Mix(lawn.at(depth/260+mown+dither), (depth-3)*scale)
			}
			row[x] = color
		}
	})
}

func (o *Outdoors) paintThings(p *picture, width float64) {
	const opacity = 0.55
	sun := p.from(o.Sun)
	sun.fill(polygon(-9, -56, 0, -76, 9, -56).grown(2).around(12), Gold.Mix(White, 0.3))
	sun.shade(circle(0, 0, 48), 0xfff6c0ff, Gold)
	p.placing(geom.Pt(0.36*width, 44), 62).balloon(Berry)
	p.placing(geom.Pt(0.47*width, 50), 42).balloon(GoldDark)
	// Each is a share of the way across and down the sky, and a width.
	for _, c := range [][3]float64{
		{0.3, 0.13, 170}, {0.55, 0.07, 120}, {0.7, 0.34, 230}, {0.36, 0.5, 250}, {0.97, 0.52, 210}, {0.02, 0.3, 150},
		{0.6, 0.7, 260}, {0.88, 0.82, 190}, {0.22, 0.8, 180},
	} {
		p.cloud(geom.Around(geom.Pt(c[0]*width, c[1]*o.Hill.Y), c[2], 0.42*c[2]), opacity)
	}
}

// placing is the same picture as a sprite of some size would see it, about a point.
func (p *picture) placing(at geom.Point, size float64) *picture {
	return &picture{p.pixels, p.scale * size / 100, p.from(at).origin}
}

func (p *picture) cloud(r geom.Rect, opacity float64) {
	puffs := box(r.X, r.Y+0.5*r.H, r.W, 0.5*r.H, 0.25*r.H)
	for _, puff := range [][3]float64{{0.22, 0.56, 0.32}, {0.45, 0.45, 0.45}, {0.66, 0.5, 0.36}, {0.82, 0.62, 0.26}} {
		at := r.At(puff[0], puff[1])
		puffs = puffs.plus(circle(at.X, at.Y, puff[2]*r.H))
	}
	p.shade(puffs, White.Alpha(opacity), White.Mix(haze, opacity).Alpha(opacity))
}

func (p *picture) balloon(color Color) {
	envelope := circle(0, -16, 32).plus(polygon(-25, 4, 25, 4, 8, 27, -8, 27))
	p.fill(stroke(2, -7, 26, -5, 40).plus(stroke(2, 7, 26, 5, 40)), WoodDark)
	p.fill(box(-8, 37, 16, 12, 3), WoodDark)
	p.fill(envelope, color)
	p.fill(ellipse(0, -12, 20, 38).within(envelope), Ivory)
	p.fill(ellipse(0, -12, 8, 38).within(envelope), color)
}
