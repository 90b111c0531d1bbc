// Package geom has the points and rectangles that pictures and screens are laid out with.
package geom

import "math"

// Point is a position or an offset. Y grows downwards.
type Point struct{ X, Y float64 }

// Pt makes a point.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar is the offset of a length at an angle, clockwise from the right.
func Polar(length, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{length * cos, length * sin}
}

// Add is p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub is p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul scales p.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Shift moves p.
func (p Point) Shift(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Dot is the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is positive when q is clockwise from p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Len is the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Angle is the direction of p, clockwise from the right.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Turn rotates p about the origin by the angle of a unit vector.
func (p Point) Turn(by Point) Point { return Point{p.X*by.X - p.Y*by.Y, p.X*by.Y + p.Y*by.X} }

// Toward is the point a share t of the way to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Lerp is the number a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp keeps v between lo and hi.
func Clamp(v, lo, hi float64) float64 {
	if v < lo {
		return lo
	}
	if v > hi {
		return hi
	}
	return v
}
