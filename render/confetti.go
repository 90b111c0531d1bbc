package render

import (
	"math"
	"math/rand/v2"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// Confetti draws paper falling over the window, some seconds after a win. It
// has all fallen after five, and the screen is still again.
func Confetti(c *canvas.Canvas, seconds float64) {
	const pieces = 80
	colors := [...]art.Color{art.Gold, art.Sky, art.Rose, art.Mint, art.Ivory, art.GoldDark}
	scatter := rand.New(rand.NewPCG(1, 2))
	for i := range pieces {
		x, delay, speed, sway := scatter.Float64(), 1.4*scatter.Float64(), 0.3+0.25*scatter.Float64(), scatter.Float64()
		t := seconds - delay
		fallen := t*speed - 0.03
		if t < 0 || fallen > 1.03 {
			continue
		}
		at := c.Bounds.At(x, fallen).Shift(36*math.Sin(t*(1.5+2*sway)+7*sway), 0)
		flutter := math.Cos(t*(4+4*sway) + 9*x)
		c.Moving(art.Confetto(), geom.Around(at, 20, 13), canvas.Pose{
			Scale: geom.Pt(1, flutter), Angle: 6*x + t*(2*sway-1)*3,
			Tint: colors[i%len(colors)].Mix(art.Black, 0.12-0.12*flutter),
		})
	}
}
