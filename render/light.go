package render

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Wash lays colours over rows of two knots, and blends between them.
func Wash(c *canvas.Canvas, knots ...canvas.Knot) { c.Mesh(art.Rounded(8, 0, 0, 0), 8, 2, knots) }

// Tint is a knot of a Wash.
func Tint(at geom.Point, color art.Color) canvas.Knot {
	return canvas.Knot{At: at, Source: geom.Pt(0.5, 0.5), Color: color}
}

// Sunburst draws rays that fade out from behind something at a point. They are turned clockwise, in radians.
func Sunburst(c *canvas.Canvas, at geom.Point, radius, turn float64, color art.Color) {
	const rays = 12
	knots := make([]canvas.Knot, 0, 8*rays)
	for ray := range rays {
		// Each edge fades over a sliver, which smooths it.
		for i, share := range [4]float64{0, 0.07, 0.48, 0.55} {
			way := geom.Polar(radius, turn+2*math.Pi*(float64(ray)+share)/rays)
			knots = append(knots, Tint(at.Add(way.Mul(0.2)), color.Alpha([4]float64{0, 1, 1, 0}[i])), Tint(at.Add(way), color.Alpha(0)))
		}
	}
	Wash(c, knots...)
}

// Beam draws a spotlight's cone, from a lamp to the width of a pool of light.
func Beam(c *canvas.Canvas, lamp geom.Point, pool geom.Rect, color art.Color) {
	const mouth, edge = 36, 10
	across := func(from, to float64, light art.Color) []canvas.Knot {
		return []canvas.Knot{Tint(lamp.Shift(from, 0), light), Tint(pool.Center().Shift(to, 0), light.Alpha(0.45))}
	}
	var knots []canvas.Knot
	knots = append(knots, across(-mouth-edge/2, -pool.W/2-edge, color.Alpha(0))...)
	knots = append(knots, across(-mouth, -pool.W/2, color)...)
	knots = append(knots, across(mouth, pool.W/2, color)...)
	knots = append(knots, across(mouth+edge/2, pool.W/2+edge, color.Alpha(0))...)
	Wash(c, knots...)
}
