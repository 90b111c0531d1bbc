package art

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// ground is a floor that runs back to a horizon. Its lines meet above that, in the middle of the picture.
type ground struct {
	// horizon is in pixels, and scale is the pixels in a unit.
	horizon, scale float64
}

// spread is how many pixels wide a unit at the horizon is in a row.
func (g ground) spread(y int) float64 {
	const vanishing = 70
	return g.scale + (float64(y)-g.horizon)/vanishing
}

// closeAirfield paints a runway that leads into the sunset.
func closeAirfield(w, h int, g ground) *image.RGBA {
	sky := cloudySky(w, g.horizon, g.scale)
	pixels := paintRows(w, h, func(row []Color, y int) {
		if float64(y) < g.horizon {
			sky(row, y)
		} else {
			g.paintRunway(row, y)
		}
	})
	p := &picture{pixels: pixels, scale: g.scale}
	width, level := float64(w)/g.scale, g.horizon/g.scale
	p.standing(62, level+8, 170).controlTower()
	p.standing(156, level+6, 84).windsock()
	for _, down := range []float64{6, 22, 46, 82, 132} {
		spread := g.spread(int(g.horizon+down*g.scale)) / g.scale
		for _, side := range []float64{-1, 1} {
			at := geom.Pt(width/2+side*(runwayHalf+8)*spread, level+down)
			p.blur(circle(at.X, at.Y, 5*spread), Gold.Alpha(0.7), 8*spread)
			p.shade(circle(at.X, at.Y, 2.4*spread), White, Gold)
		}
	}
	return pixels
}

// runwayHalf is half the runway's width at the horizon.
const runwayHalf = 96

// paintRunway paints a row of tarmac between mown grass, all of which darkens towards the viewer.
func (g ground) paintRunway(row []Color, y int) {
	const tarmac, lawn Color = 0x5a55a8ff, 0x3fae68ff
	spread, down := g.spread(y), (float64(y)-g.horizon)/g.scale
	lit := func(c Color) Color { return c.Mix(Peach, 0.5*square(unit(1-down/90))).Mix(Night, (down-60)/480) }
	along := wave(3.2 * math.Log(spread/g.scale))
	mown, road, paint := lit(lawn.Mix(FeltLight, 0.5*unit(0.5+14*along))), lit(tarmac), lit(Ivory)
	dash := 0.7 * unit(0.5+20*along) * unit((150-down)/30)
	for x := range row {
		out := math.Abs(float64(x) - float64(len(row))/2)
		inside := runwayHalf*spread - out
		line := max(unit(2*spread-math.Abs(inside-6*spread)), dash*unit(2.5*spread-out))
		row[x] = mown.Mix(road, 0.5+inside/2).Mix(paint, 0.8*line)
	}
}

func fillRow(row []Color, color Color) {
	for x := range row {
		row[x] = color
	}
}
