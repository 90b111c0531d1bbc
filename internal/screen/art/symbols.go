package art

import (
	"math"
	"slices"

	"lcr/internal/screen/geom"
)

// symbols are the pictures of the 90 Lotto pieces, a family to each column of
// the card. Like figures, each fits a circle of radius 50 about the origin.
func symbols() []shape {
	return slices.Concat(plainShapes(), sky(), garden(), food(), animals(), vehicles(), home(), belongings(), toys())
}

// The figures that also serve as symbols, by their place in figures.
const (
	figureStar = iota
	figureHeart
	figureDiamond
	figureMoon
	figureTriangle
	figureBolt
	figureDrop
	figureSquare
	figureFlower
	figurePlus
	figureCrown
	figureRing
	figureHouse
	figureHourglass
	figureSun
	figureFish
	figureFir
	figureFlag
	figureCloud
)

func figure(index int) shape { return figures()[index]() }

// mirrored is the shape's right half, and its reflection on the left.
func (s shape) mirrored() shape {
	reach := s.bounds.Right()
	return shape{geom.R(-reach, s.bounds.Y, 2*reach, s.bounds.H), func(p geom.Point) float64 {
		return s.distance(geom.Pt(math.Abs(p.X), p.Y))
	}}
}

func (s shape) cut(holes ...shape) shape { return s.minus(holes[0].plus(holes[1:]...)) }
func (s shape) above(y float64) shape    { return s.within(box(-99, y-199, 198, 199, 0)) }
func (s shape) below(y float64) shape    { return s.within(box(-99, y, 198, 199, 0)) }

// beside adds a shape in front, with a gap round it.
func (s shape) beside(front shape) shape { return s.minus(front.grown(4)).plus(front) }

func ring(x, y, radius, width float64) shape { return circle(x, y, radius).outline(width) }

// leaf is pointed at both ends, and stands upright before it is turned.
func leaf(x, y, length, angle float64) shape {
	s := circle(-0.38*length, 0, 0.63*length).within(circle(0.38*length, 0, 0.63*length))
	s.bounds = geom.Around(geom.Point{}, length/2, length+2)
	return s.turned(angle).placed(x, y, 1)
}

func plainShapes() []shape {
	var coil []float64
	for i := range 41 {
		p := geom.Polar(3+float64(i), 0.33*float64(i))
		coil = append(coil, p.X-3, p.Y-2)
	}
	return []shape{
		figure(figureRing), figure(figureSquare), figure(figureTriangle).placed(0, -4, 1),
		figure(figureDiamond), figure(figureHeart), figure(figurePlus),
		// arrow
		stroke(18, 0, 0, 0, 38).plus(polygon(0, -44, 32, -4, -32, -4).grown(2)),
		// spiral
		stroke(9, coil...),
		// zigzag
		stroke(13, -40, 18, -20, -18, 0, 18, 20, -18, 40, 18),
	}
}

func sky() []shape {
	orbit := ellipse(0, 0, 47, 14).outline(6)
	return []shape{
		figure(figureSun), figure(figureMoon), figure(figureStar), figure(figureCloud), figure(figureBolt),
		figure(figureDrop),
		// snowflake
		stroke(7, 0, 0, 0, -45).plus(stroke(6, -11, -37, 0, -26, 11, -37)).around(6),
		// rainbow
		ring(0, 20, 41, 8).plus(ring(0, 20, 28, 8), ring(0, 20, 15, 8)).above(22),
		// planet
		circle(0, 0, 28).plus(orbit).minus(orbit.placed(0, -6, 1).below(-3).within(circle(0, 0, 29))).turned(-0.45),
		// snowman
		circle(0, 22, 24).plus(circle(0, -14, 17), box(-11, -47, 22, 18, 2), box(-19, -33, 38, 6, 2),
			stroke(5, 18, 10, 41, -6)).cut(circle(7, -16, 3.5), circle(0, 14, 4), circle(0, 29, 4)).mirrored(),
	}
}

func garden() []shape {
	return []shape{
		figure(figureFlower), figure(figureFir),
		// leaf
		leaf(0, -7, 82, 0).cut(stroke(4, 0, -26, 0, 26), stroke(4, -11, -16, 0, -4, 11, -16),
			stroke(4, -11, 3, 0, 15, 11, 3)).plus(stroke(7, 0, 30, 0, 46)).turned(0.7),
		// toadstool
		circle(0, 4, 43).above(4).cut(circle(-21, -10, 7), circle(2, -24, 7), circle(22, -9, 6)).
			beside(box(-12, 8, 24, 35, 8)),
		// cactus
		stroke(18, 0, -37, 0, 38).plus(stroke(13, -28, -16, -28, 6, -20, 14, 0, 14),
			stroke(13, 28, -26, 28, -6, 20, 2, 0, 2), stroke(7, -20, 43, 20, 43)),
		// tulip
		circle(0, -22, 23).below(-22).
			plus(polygon(0, -46, 9, -30, 22, -42, 23, -21, -5, -21), stroke(7, 0, 0, 0, 44), leaf(17, 26, 46, 0.75)).
			mirrored(),
		// tree
		circle(0, -25, 22).plus(circle(22, -6, 20), circle(0, -4, 18), polygon(-6, 5, 6, 5, 7, 34, 16, 45, -16, 45)).
			mirrored(),
		// clover
		heart().placed(0, -24, 0.54).around(3).placed(0, -3, 1).plus(stroke(6, 0, -3, 0, 32, 8, 45)),
		// seedling
		polygon(-22, 12, 22, 12, 16, 44, -16, 44).
			plus(box(-27, 6, 54, 11, 3), stroke(6, 0, 8, 0, -14), leaf(18, -26, 46, 0.9)).mirrored(),
		// fence
		polygon(24, -38, 32, -27, 32, 35, 16, 35, 16, -27).
			plus(polygon(0, -44, 8, -33, 8, 35, -8, 35, -8, -33), box(0, -16, 43, 8, 0), box(0, 14, 43, 8, 0)).
			mirrored(),
	}
}

func food() []shape {
	return []shape{
		// apple
		ellipse(12, 10, 25, 32).mirrored().plus(stroke(6, 0, -18, -4, -38), leaf(16, -36, 28, 1.1)),
		// cherries
		circle(-21, 22, 17).plus(circle(21, 24, 17), stroke(5, -20, 10, -10, -18, 6, -40, 16, -14, 20, 10),
			leaf(22, -34, 30, 1.9)),
		// pear
		circle(0, 19, 27).plus(circle(0, -15, 15), polygon(-15, -16, 15, -16, 24, 8, -24, 8),
			stroke(5, 0, -28, 2, -44), leaf(-15, -36, 26, -1.2)).turned(0.5),
		// melon
		circle(0, -12, 44).below(-12).
			cut(ring(0, -12, 33, 4), circle(-16, -2, 4), circle(0, 7, 4), circle(16, -2, 4)).turned(-0.3),
		// carrot
		polygon(-10, -14, 10, -14, 0, 45).grown(4).cut(stroke(4, -14, 0, -2, 0), stroke(4, 3, 14, 14, 14)).
			plus(stroke(8, 0, -20, 0, -45), stroke(8, -16, -40, 0, -20, 16, -40)).turned(0.7),
		// ice cream
		polygon(-20, 2, 20, 2, 0, 49).beside(circle(0, -25, 22).plus(box(-28, -16, 56, 14, 7))),
		// grapes
		circle(-22, -14, 10).plus(circle(0, -14, 10), circle(22, -14, 10), circle(-11, 6, 10), circle(11, 6, 10),
			circle(0, 26, 10), stroke(6, 0, -28, 3, -42, 16, -44)).placed(0, 5, 1.08),
		// sweet
		ellipse(0, 0, 22, 17).plus(polygon(16, 0, 44, -17, 40, 0, 44, 17).grown(1)).mirrored().
			cut(stroke(4, -8, -14, -2, 14), stroke(4, 4, -14, 10, 14)).turned(-0.6),
		// cake
		box(-33, -2, 66, 33, 5).cut(stroke(4, -33, 10, -22, 17, -11, 10, 0, 17, 11, 10, 22, 17, 33, 10)).
			plus(box(-4, -24, 8, 24, 0), leaf(0, -37, 22, 0), box(16, -16, 7, 16, 0), leaf(19.5, -27, 17, 0)).
			mirrored(),
		// cheese
		polygon(-41, -4, 12, -34, 40, -4, 40, 27, -41, 27).
			cut(stroke(4, -44, -5, 44, -5), circle(-21, 12, 7), circle(3, 25, 8), circle(22, 9, 7)),
	}
}

func animals() []shape {
	return []shape{
		figure(figureFish),
		// cat
		ellipse(0, 8, 34, 29).plus(polygon(4, -18, 30, -41, 33, 4), stroke(3, 30, 12, 47, 8),
			stroke(3, 28, 20, 43, 25)).cut(ellipse(14, 2, 5, 7), polygon(-6, 15, 6, 15, 0, 23)).mirrored(),
		// rabbit
		ellipse(0, 22, 26, 23).plus(ellipse(0, 0, 9, 25).turned(0.18).placed(14, -21, 1)).
			cut(circle(10, 17, 4.5), ellipse(0, 30, 5, 3.5)).mirrored(),
		// butterfly
		circle(25, -14, 19).plus(circle(20, 20, 15)).cut(circle(27, -15, 7)).beside(stroke(8, 0, -18, 0, 28)).
			plus(stroke(4, 0, -20, 10, -42)).mirrored(),
		// duck
		ellipse(-3, 17, 34, 20).plus(circle(16, -20, 17), box(8, -12, 17, 24, 0), polygon(28, -25, 47, -17, 28, -11),
			polygon(-44, -8, -14, 4, -34, 24)).cut(circle(19, -23, 4)),
		// snail
		stroke(13, -38, 25, 24, 25, 32, 14, 32, -4).plus(stroke(4, 24, -24, 32, -4, 42, -22)).
			beside(circle(-10, -6, 27)).cut(ring(-10, -6, 14, 5), circle(-10, -6, 3)),
		// tortoise
		ellipse(-7, 10, 33, 36).above(10).
			cut(stroke(3, -28, -15, -18, -4, 4, -4, 14, -15), stroke(3, -18, -4, -20, 10), stroke(3, 4, -4, 6, 10)).
			plus(ellipse(37, 1, 12, 9), stroke(13, -23, 14, -26, 22), stroke(13, 11, 14, 14, 22),
				stroke(6, -46, 12, 30, 10)),
		// spider
		ellipse(0, 6, 14, 18).plus(circle(0, -16, 10), stroke(5, 4, -8, 20, -22, 22, -40),
			stroke(5, 8, -2, 32, -12, 44, -6), stroke(5, 8, 6, 32, 10, 40, 24), stroke(5, 6, 14, 20, 26, 22, 41)).
			mirrored(),
		// elephant
		box(-40, -28, 58, 42, 19).plus(circle(21, -14, 18), box(-39, 0, 16, 31, 3), box(-6, 0, 16, 31, 3),
			stroke(10, 33, -12, 37, 16, 42, 20)).cut(circle(27, -17, 3.5), ring(8, -14, 12, 3).below(-16)),
		// paw
		ellipse(0, 21, 25, 18).plus(circle(0, 10, 14), ellipse(13, -25, 10, 14), ellipse(34, -5, 9, 12)).mirrored(),
	}
}
