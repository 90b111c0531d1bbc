package render

import (
	"math"
	"math/rand/v2"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// Confetti draws paper that bursts from the middle of an area and sinks, some seconds after the burst.
// It keeps to the area, so that the rest of the window need not be painted, and is gone after five seconds.
func Confetti(c *canvas.Canvas, area geom.Rect, seconds float64) {
	const pieces = 90
	colors := [...]art.Color{art.Gold, art.Sky, art.Rose, art.Mint, art.Ivory, art.Berry}
	scatter := rand.New(rand.NewPCG(1, 2))
	for i := range pieces {
		x, y := scatter.Float64(), 0.8*scatter.Float64()-0.2
		speed, sway := 0.26+0.14*scatter.Float64(), scatter.Float64()
		t := seconds - 0.3*sway
		flown := 1 - math.Exp(-5*t)
		depth := geom.Lerp(0.5, y, flown) + speed*t
		if t < 0 || depth > 1 {
			continue
		}
		at := area.At(geom.Lerp(0.5, x, flown), depth).Shift(26*flown*math.Sin(t*(1.5+2*sway)+7*sway), 0)
		flutter, size := math.Cos(t*(4+4*sway)+9*x), 1-tween.Span(depth, 0.88, 1)
		c.Moving(art.Confetto(), geom.Around(at, 22, 14), canvas.Pose{
			Scale: geom.Pt(size, size*flutter), Angle: 6*x + t*(2*sway-1)*3,
			Tint: colors[i%len(colors)].Mix(art.Black, 0.12-0.12*flutter),
		})
	}
}
