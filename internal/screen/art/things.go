package art

import "math"

// The families of symbols that people make.

func vehicles() []shape {
	wheels := func(x, y float64) shape { return ring(x, y, 7, 7).mirrored() }
	return []shape{
		// car
		box(-47, -6, 94, 24, 8).plus(polygon(-28, -4, -18, -25, 12, -25, 26, -4).grown(3)).
			cut(polygon(-21, -7, -15, -21, -5, -21, -5, -7), polygon(1, -7, 1, -21, 10, -21, 19, -7)).
			beside(wheels(25, 19)),
		// boat
		polygon(-40, 21, 40, 21, 26, 39, -26, 39).
			plus(polygon(3, -47, 36, 15, 3, 15), polygon(-4, -32, -4, 15, -32, 15)),
		// aeroplane
		stroke(13, 0, -42, 0, 34).plus(polygon(0, -20, 47, 8, 47, 17, 0, 4), polygon(0, 26, 18, 39, 18, 45, 0, 41)).
			mirrored().turned(math.Pi / 4),
		// rocket
		leaf(0, -8, 84, 0).above(22).cut(circle(0, -12, 8)).
			plus(polygon(14, 0, 30, 22, 30, 36, 10, 20), leaf(0, 37, 24, 0)).mirrored(),
		// bicycle
		ring(28, 13, 17, 6).mirrored().
			plus(stroke(5, -28, 13, -12, -14, 18, -14, 0, 13, -28, 13), stroke(5, 28, 13, 15, -28, 26, -28),
				stroke(5, 0, 13, -15, -23), stroke(6, -23, -24, -8, -24)),
		// train
		box(-38, -30, 30, 48, 2).plus(box(-12, -8, 52, 26, 7), polygon(13, -34, 33, -34, 28, -6, 18, -6)).
			cut(box(-31, -23, 16, 15, 2)).beside(circle(-22, 24, 13).plus(circle(6, 28, 9), circle(28, 28, 9))),
		// hot-air balloon
		circle(0, -16, 31).cut(ellipse(0, -16, 13, 34).outline(4)).
			plus(stroke(4, 20, 5, 8, 32), box(-11, 30, 22, 16, 3)).mirrored(),
		// helicopter
		ellipse(14, 2, 27, 18).cut(box(19, -9, 15, 12, 4)).
			plus(stroke(7, -42, -12, -38, 0, 0, 0), stroke(5, -22, -27, 40, -27), stroke(6, 9, -26, 9, 30),
				stroke(5, -10, 31, 32, 31, 37, 26)),
		// anchor
		ring(0, -35, 8, 6).plus(stroke(8, 0, -26, 0, 40), stroke(7, -17, -15, 17, -15), ring(0, 6, 35, 8).
			below(12), polygon(24, 17, 38, 0, 44, 20)).mirrored(),
		// traffic lights
		box(-17, -46, 34, 92, 9).plus(polygon(16, -36, 30, -36, 16, -20), polygon(16, -8, 30, -8, 16, 8),
			polygon(16, 20, 30, 20, 16, 36)).cut(circle(0, -28, 10), circle(0, 0, 10), circle(0, 28, 10)).mirrored(),
	}
}

func home() []shape {
	return []shape{
		figure(figureHouse).cut(box(-8, 8, 16, 40, 3)),
		// key
		ring(-27, 0, 15, 10).plus(stroke(10, -10, 0, 43, 0), stroke(8, 41, 0, 41, 16), stroke(8, 25, 0, 25, 14)).
			turned(-0.6),
		// mug
		box(-34, -34, 52, 70, 14).below(-12).
			plus(ring(22, 8, 13, 8), stroke(5, -18, -22, -14, -30, -18, -39), stroke(5, 0, -22, 4, -30, 0, -39)),
		// chair
		stroke(9, -22, -40, -22, 40).
			plus(stroke(11, -22, 6, 24, 6), stroke(9, 24, 6, 24, 40), stroke(5, -22, 26, 24, 26)),
		// lamp
		polygon(-16, -42, 16, -42, 31, -2, -31, -2).
			plus(stroke(7, 0, 0, 0, 38), box(-21, 35, 42, 9, 4), stroke(3, 18, 0, 18, 16)),
		// clock
		ring(0, 0, 40, 9).plus(stroke(8, 0, -25, 0, 0, 18, 11)),
		// bed
		stroke(8, -40, -24, -40, 26).
			plus(stroke(8, 41, 0, 41, 24), box(-40, 6, 82, 11, 0), circle(-23, -7, 9), box(-10, -14, 48, 16, 6)),
		// fork and spoon
		stroke(8, -20, 0, -20, 40).plus(stroke(5, -31, -36, -31, -12, -20, -4, -9, -12, -9, -36),
			stroke(5, -20, -38, -20, 0), ellipse(20, -22, 14, 20), stroke(8, 20, -5, 20, 40)),
		// ladder
		stroke(8, 18, -40, 18, 40).plus(stroke(7, 0, -27, 18, -27), stroke(7, 0, -9, 18, -9), stroke(7, 0, 9, 18, 9),
			stroke(7, 0, 27, 18, 27)).mirrored().turned(0.25),
		figure(figureHourglass).cut(polygon(-17, -28, 17, -28, 0, -8)),
	}
}

func belongings() []shape {
	return []shape{
		// shirt
		polygon(0, -33, 22, -33, 45, -14, 34, 0, 23, -8, 23, 38, -5, 38).mirrored().cut(circle(0, -36, 12)),
		// trousers
		polygon(-23, -36, 23, -36, 31, 38, 8, 38, 0, -4, -8, 38, -31, 38).cut(stroke(3, -30, -25, 30, -25)),
		// boot
		box(-28, -40, 32, 70, 3).plus(box(-28, 4, 68, 30, 13), box(-28, 20, 20, 16, 0)).
			cut(stroke(4, -30, -28, 6, -28), box(-9, 28, 12, 10, 0)),
		// top hat
		box(-24, -34, 48, 58, 5).cut(box(-30, 6, 60, 7, 0)).plus(stroke(10, -39, 24, 39, 24)),
		// glasses
		ring(23, 8, 17, 7).plus(stroke(6, 0, 2, 7, 4), stroke(5, 41, 4, 36, -20, 27, -24)).mirrored(),
		// umbrella
		circle(0, 0, 44).above(0).cut(circle(-29, 9, 16), circle(0, 9, 16), circle(29, 9, 16)).
			plus(stroke(7, 0, -46, 0, 33), ring(-10, 33, 10, 7).below(33)),
		figure(figureCrown),
		// scissors
		ring(18, 28, 11, 7).mirrored().plus(stroke(8, -12, 18, 20, -41), stroke(8, 12, 18, -20, -41)),
		// hammer
		stroke(12, 0, -20, 0, 42).plus(box(-28, -39, 56, 24, 4)).turned(0.6),
		// padlock
		box(-30, -8, 60, 46, 7).plus(box(-17, -41, 34, 60, 17).outline(8)).
			cut(circle(0, 9, 7), stroke(6, 0, 10, 0, 25)),
	}
}

func toys() []shape {
	return []shape{
		// die
		box(-35, -35, 70, 70, 12).cut(circle(0, 0, 7.5), circle(18, 18, 7.5).around(4)).turned(0.3),
		// smile
		circle(0, 0, 43).cut(ellipse(14, -12, 6, 9), ring(0, 2, 24, 7).below(10)).mirrored(),
		// notes
		ellipse(-24, 28, 14, 11).plus(ellipse(19, 20, 14, 11), stroke(7, -13, 26, -13, -28),
			stroke(7, 30, 18, 30, -34), polygon(-16, -32, 33, -41, 33, -25, -16, -16)),
		// bell
		box(-23, -37, 46, 80, 23).above(20).
			plus(polygon(-23, 2, 23, 2, 37, 25, -37, 25), circle(0, -40, 6), circle(0, 30, 12).below(30)),
		// balloon
		ellipse(0, -18, 24, 29).cut(ellipse(-10, -27, 4, 8)).
			plus(polygon(0, 6, 7, 17, -7, 17), stroke(4, 0, 16, -6, 27, 5, 36, 0, 47)),
		figure(figureFlag),
		// teddy
		circle(0, 4, 33).plus(circle(27, -24, 14)).
			cut(circle(13, -5, 4.5), ellipse(0, 17, 15, 12), circle(29, -26, 5)).plus(ellipse(0, 14, 6, 4.5)).
			mirrored(),
		// present
		box(3, 4, 28, 34, 2).plus(box(3, -16, 35, 16, 2), ellipse(14, -29, 12, 8).outline(6)).mirrored(),
		// cup
		ellipse(0, -38, 23, 48).below(-38).
			plus(ring(25, -20, 12, 6), stroke(9, 0, 0, 0, 30), box(-20, 29, 40, 12, 3)).mirrored(),
		// ghost
		box(-29, -37, 58, 110, 29).within(polygon(-40, -50, 40, -50, 29, 40, 19, 28, 10, 40, 0, 28, -10, 40, -19, 28,
			-29, 40)).cut(ellipse(11, -12, 6, 9), circle(0, 9, 6)).mirrored(),
		// castle
		polygon(0, -19, 9, -19, 9, -30, 19, -30, 19, -19, 25, -19, 25, -36, 35, -36, 35, 33, -5, 33, -5, -19).
			cut(box(-11, 6, 22, 50, 11), box(22, -8, 6, 13, 3)).plus(box(-4, -30, 8, 14, 0)).mirrored(),
	}
}
