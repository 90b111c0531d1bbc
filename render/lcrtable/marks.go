package lcrtable

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// drawStars draws the stars that fly from something that has landed, some share of the way through.
func drawStars(c *canvas.Canvas, at geom.Point, reach, done float64) {
	const stars, star = 9, 48
	if done <= 0 || done >= 1 {
		return
	}
	spread := 0.35 + 0.65*tween.Out(done)
	for i := range stars {
		away := geom.Polar(reach*spread*(1-0.2*float64(i%2)), 2*math.Pi*float64(i)/stars-math.Pi/2)
		pose := canvas.Posed(max(1, reach/220)*(1-done*done), 2*done).Tinted([]art.Color{art.Gold, art.Ivory}[i%2])
		c.Moving(art.Twinkle(), geom.Around(at.Add(away), star, star), pose)
	}
}

// drawRipple draws a ring that spreads to a size, and fades.
func drawRipple(c *canvas.Canvas, at, size geom.Point, done float64) {
	const baked = 96
	if done <= 0 || done >= 1 {
		return
	}
	pose := canvas.Pose{Scale: size.Mul((0.4 + 0.6*tween.Out(done)) / baked), Tint: art.Ivory.Alpha(0.9 * (1 - done))}
	c.Moving(art.Ripple(), geom.Around(at, baked, baked), pose)
}

// drawStreak draws a comet's tail along a path, between two shares of it. It is widest at the second.
func drawStreak(c *canvas.Canvas, path func(share float64) geom.Point, from, to, width float64, color art.Color) {
	const steps = 10
	if to <= from {
		return
	}
	knots := make([]canvas.Knot, 0, 4*(steps+1))
	for i := range steps + 1 {
		along := float64(i) / steps
		share := geom.Lerp(from, to, along)
		at := path(share)
		across := geom.Polar(along*width/2, at.Sub(path(share-0.01)).Angle()+math.Pi/2)
		for j, side := range [...]float64{-1, -0.7, 0.7, 1} {
			opacity := math.Sqrt(along) * [...]float64{0, 1, 1, 0}[j]
			knots = append(knots, canvas.Knot{At: at.Add(across.Mul(side)), Source: geom.Pt(0.5, 0.5), Color: color.Alpha(opacity)})
		}
	}
	c.Mesh(art.Rounded(8, 0, 0, 0), 8, 4, knots)
}

// drawRattle draws the dashes of noise over a shaken cup. They jump from side to side with the shake.
func drawRattle(c *canvas.Canvas, cup geom.Point, size, shake float64) {
	for dash := -2.0; dash <= 2; dash++ {
		angle := 0.46*dash + 0.25*shake - math.Pi/2
		ends := []geom.Point{cup.Add(geom.Polar(0.3*size, angle)), cup.Add(geom.Polar((0.43-0.025*math.Abs(dash))*size, angle))}
		c.Line(ends, 6, art.Ivory)
	}
}
