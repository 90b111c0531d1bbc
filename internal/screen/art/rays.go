package art

import (
	"image"
	"math"
)

// Rays paints the victory's background: rays burst from a pool of light,
// behind an oval table in a rectangle. Scale is the pixels in a unit.
func Rays(w, h int, table image.Rectangle, scale float64) *image.RGBA {
	// The pool is this many units above the table's edge.
	const rays, above = 16, 130
	middleX, middleY := float64(w)/2, float64(table.Min.Y)-above*scale
	reach := math.Hypot(middleX, max(middleY, float64(h)/2))
	light := func(near, far Color) *ramp {
		return newRamp(func(away float64) Color {
			ray := near.Mix(far, smooth(unit(away/0.62))).Mix(Night, 0.85*smooth(unit((away-0.45)/0.7)))
			return ray.Mix(Lamp.Mix(White, 0.45), smooth(unit(1.25-away/0.3)))
		})
	}
	bright := light(Gold.Mix(GoldDark, 0.5), PlumLight.Mix(Red, 0.35))
	dark := light(GoldDark.Mix(Red, 0.45), PlumLight.Mix(Plum, 0.6))
	furniture := newOvalTable(table, scale)
	return paintRows(w, h, func(row []Color, y int) {
		dy := float64(y) + 0.5 - middleY
		for x := range row {
			dx := float64(x) + 0.5 - middleX
			distance := math.Sqrt(dx*dx+dy*dy) + 1e-9
			// Four squarings turn a direction 16 times as far, at far less cost than an arc tangent.
			turn := complex(dx/distance, dy/distance)
			for range 4 {
				turn *= turn
			}
			away := distance/reach + 0.008*noise(x, y)
			row[x] = dark.at(away).Mix(bright.at(away), 0.5+real(turn)*distance/rays/(2*scale))
		}
		furniture.paint(row, y)
	})
}
