package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// shape is a signed distance field: negative inside. Distances give smooth
// edges, outlines and soft shadows at any size from one description.
type shape struct {
	bounds   geom.Rect
	distance func(geom.Point) float64
}

func circle(x, y, radius float64) shape {
	c := geom.Pt(x, y)
	return shape{geom.Around(c, 2*radius, 2*radius), func(p geom.Point) float64 { return p.Sub(c).Len() - radius }}
}

func ellipse(x, y, rx, ry float64) shape {
	return shape{geom.Around(geom.Pt(x, y), 2*rx, 2*ry), func(p geom.Point) float64 {
		q := geom.Pt((p.X-x)/rx, (p.Y-y)/ry)
		k := q.Len()
		if k < 1e-6 {
			return -min(rx, ry)
		}
		return k * (k - 1) / geom.Pt(q.X/rx, q.Y/ry).Len()
	}}
}

func box(x, y, w, h, radius float64) shape {
	r := geom.R(x, y, w, h)
	return shape{r, func(p geom.Point) float64 { return boxDistance(r, radius, p) }}
}

func boxDistance(r geom.Rect, radius float64, p geom.Point) float64 {
	x := math.Abs(p.X-r.X-r.W/2) - r.W/2 + radius
	y := math.Abs(p.Y-r.Y-r.H/2) - r.H/2 + radius
	switch {
	case x > 0 && y > 0:
		return math.Sqrt(x*x+y*y) - radius
	case x > y:
		return x - radius
	default:
		return y - radius
	}
}

// stroke is a line of some width through points given as x, y, x, y...
func stroke(width float64, xy ...float64) shape {
	points, bounds := pairs(xy)
	return shape{bounds, func(p geom.Point) float64 {
		d := math.Inf(1)
		for i := 1; i < len(points); i++ {
			d = min(d, segmentDistance(p, points[i-1], points[i]))
		}
		return d
	}}.grown(width / 2)
}

// polygon is the area inside points given as x, y, x, y...
func polygon(xy ...float64) shape {
	points, bounds := pairs(xy)
	return shape{bounds, func(p geom.Point) float64 {
		d, sign, a := math.Inf(1), 1.0, points[len(points)-1]
		for _, b := range points {
			d = min(d, segmentDistance(p, a, b))
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				sign = -sign
			}
			a = b
		}
		return sign * d
	}}
}

// star has its first point straight up.
func star(y, outer, inner float64, points int) shape {
	var xy []float64
	for i := range 2 * points {
		p := geom.Polar([]float64{outer, inner}[i%2], math.Pi*(float64(i)/float64(points)-0.5))
		xy = append(xy, p.X, y+p.Y)
	}
	return polygon(xy...)
}

func pairs(xy []float64) ([]geom.Point, geom.Rect) {
	points, bounds := make([]geom.Point, len(xy)/2), geom.R(xy[0], xy[1], 0, 0)
	for i := range points {
		points[i] = geom.Pt(xy[2*i], xy[2*i+1])
		bounds = bounds.Union(geom.Around(points[i], 0, 0))
	}
	return points, bounds
}

func segmentDistance(p, a, b geom.Point) float64 {
	along := b.Sub(a)
	return p.Sub(a.Toward(b, unit(p.Sub(a).Dot(along)/(along.Dot(along)+1e-12)))).Len()
}

// grown pushes the edge outwards, which also rounds the corners.
func (s shape) grown(by float64) shape {
	return shape{s.bounds.Inset(-max(by, 0)), func(p geom.Point) float64 { return s.distance(p) - by }}
}

func (s shape) outline(width float64) shape {
	return shape{s.bounds.Inset(-width / 2), func(p geom.Point) float64 { return math.Abs(s.distance(p)) - width/2 }}
}

func (s shape) plus(others ...shape) shape {
	for _, o := range others {
		first := s
		s = shape{s.bounds.Union(o.bounds), func(p geom.Point) float64 { return min(first.distance(p), o.distance(p)) }}
	}
	return s
}

func (s shape) minus(o shape) shape {
	return shape{s.bounds, func(p geom.Point) float64 { return max(s.distance(p), -o.distance(p)) }}
}

func (s shape) within(o shape) shape {
	return shape{s.bounds, func(p geom.Point) float64 { return max(s.distance(p), o.distance(p)) }}
}

// placed scales the shape about the origin, then moves it.
func (s shape) placed(x, y, scale float64) shape {
	b := s.bounds
	return shape{geom.R(x+b.X*scale, y+b.Y*scale, b.W*scale, b.H*scale), func(p geom.Point) float64 {
		return s.distance(p.Shift(-x, -y).Mul(1/scale)) * scale
	}}
}

// turned rotates the shape clockwise about the origin.
func (s shape) turned(angle float64) shape {
	b, back := s.bounds, geom.Polar(1, -angle)
	reach := geom.Pt(max(-b.X, b.Right()), max(-b.Y, b.Bottom())).Len()
	return shape{
		geom.Around(geom.Point{}, 2*reach, 2*reach), func(p geom.Point) float64 { return s.distance(p.Turn(back)) },
	}
}

// around repeats the shape at even angles about the origin.
func (s shape) around(times int) shape {
	all := s
	for i := 1; i < times; i++ {
		all = all.plus(s.turned(2 * math.Pi * float64(i) / float64(times)))
	}
	return all
}
