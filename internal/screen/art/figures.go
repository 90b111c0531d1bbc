package art

import "math"

// figures are simple outlines that can be told apart without colour. Each fits
// a circle of radius 50 about the origin.
func figures() []func() shape {
	return []func() shape{
		func() shape { return star(3, 46, 20, 5).grown(3) },
		heart,
		func() shape { return polygon(0, -44, 33, 0, 0, 44, -33, 0).grown(3) },
		func() shape { return circle(2, 0, 42).minus(circle(22, -12, 34)) },
		func() shape { return polygon(0, -40, 38, 27, -38, 27).grown(4) },
		func() shape { return polygon(12, -46, -28, 7, -4, 7, -12, 46, 28, -9, 4, -9).grown(2) },
		func() shape { return circle(0, 14, 30).plus(polygon(0, -46, 25, -2, -25, -2)) },
		func() shape { return box(-33, -33, 66, 66, 7) },
		func() shape { return circle(0, -26, 18).around(5).plus(circle(0, 0, 20)).minus(circle(0, 0, 9)) },
		func() shape { return box(-14, -42, 28, 84, 4).around(2).plus(box(-42, -14, 84, 28, 4)) },
		func() shape { return polygon(-36, -24, -18, -2, 0, -34, 18, -2, 36, -24, 30, 28, -30, 28).grown(3) },
		func() shape { return circle(0, 0, 32).outline(19) },
		func() shape { return polygon(0, -42, 40, -2, 27, -2, 27, 34, -27, 34, -27, -2, -40, -2).grown(2) },
		func() shape { return polygon(-28, -36, 28, -36, 5, 0, 28, 36, -28, 36, -5, 0).grown(3) },
		func() shape { return circle(0, 0, 22).plus(stroke(9, 0, -33, 0, -44).around(8)) },
		func() shape {
			return ellipse(-10, 0, 34, 22).plus(polygon(14, 0, 44, -22, 44, 22)).minus(circle(-26, -4, 5))
		},
		func() shape {
			return polygon(0, -46, 23, -14, 12, -14, 35, 24, -35, 24, -12, -14, -23, -14).plus(box(-7, 20, 14, 26, 2))
		},
		func() shape { return stroke(9, -24, -38, -24, 40).plus(polygon(-24, -38, 38, -17, -24, 6)) },
		func() shape {
			return circle(-24, 8, 20).plus(circle(-1, -8, 26), circle(26, 10, 18), box(-24, 6, 50, 22, 0))
		},
	}
}

func heart() shape {
	return box(-26, -26, 52, 52, 4).plus(circle(0, -24, 26), circle(-24, 0, 26)).turned(math.Pi/4).placed(0, 7, 0.98)
}
