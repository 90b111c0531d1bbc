package flyingboard

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
)

// widestStone limits the size of a square, and goalReach is the radius of the last one.
const widestStone, goalReach = 46, 49

// newRoute winds from the end of a runway to the castle, at the top left of an area.
func newRoute(area, runway geom.Rect, textScale float64) *art.Route {
	takeOff := runway.At(1, 0.5).Shift(4, 0)
	// The line is cut into halves of squares. The finish is larger than a square, and takes two of them to reach its middle.
	points := evenly(smoothed(winding(area, takeOff, runsIn(area))), 2*(squares-2)+2)
	route := &art.Route{Runway: runway, Squares: []art.Square{{Center: takeOff.Shift(-22, 0)}}}
	for i := range squares - 2 {
		route.Squares = append(route.Squares, squareThrough(points[2*i], points[2*i+1], points[2*i+2]))
	}
	last := route.Squares[squares-2]
	route.Squares = append(route.Squares, art.Square{Center: last.Center.Add(geom.Polar(last.Length/2+goalReach, last.Heading)), Heading: last.Heading})
	route.Width, route.Type = math.Round(min(last.Length-2, widestStone)), min(23*textScale, 0.66*last.Length)
	return route
}

// runsIn is how often the route crosses an area. An even number ends at the left, and four leave a plane room between two runs.
func runsIn(area geom.Rect) int {
	if area.H > 0.8*area.W {
		return 6
	}
	return 4
}

// squareThrough is the square that begins, has its middle and ends at three points.
func squareThrough(from, middle, to geom.Point) art.Square {
	return art.Square{Center: middle, Heading: to.Sub(from).Angle(), Length: middle.Sub(from).Len() + to.Sub(middle).Len()}
}

// smoothed eases a line into its bends.
func smoothed(line []geom.Point) []geom.Point {
	for range 40 {
		for i := 1; i < len(line)-1; i++ {
			line[i] = line[i].Toward(line[i-1].Toward(line[i+1], 0.5), 0.5)
		}
	}
	return line
}

// winding is a line that climbs from a point, and crosses an area to and fro in waves.
func winding(area geom.Rect, from geom.Point, runs int) []geom.Point {
	const dip, dipFrom = 22, 420 // The castle stands lower than the last run, clear of the buttons.
	const step, climb, waveLength, swell, castle = 3, 170, 640, 15, 92
	pitch := area.H / float64(runs-1)
	radius := pitch / 2
	var line []geom.Point
	at := geom.Pt(from.X, area.Bottom())
	for run := range runs {
		way := float64(1 - 2*(run%2))
		// The bends are set in by different amounts, so that they make no column.
		end := area.Center().X + way*(area.W/2-radius-[...]float64{0, 0, 0.02, 0, 0, 0}[run]*area.W)
		if run == runs-1 {
			end = area.X + castle
		}
		for ; way*(end-at.X) > 0; at.X += way * step {
			line = append(line, at)
		}
		if run == runs-1 {
			break
		}
		for angle := 0.0; angle < math.Pi; angle += step / radius {
			line = append(line, geom.Pt(end+way*radius*math.Sin(angle), at.Y-radius+radius*math.Cos(angle)))
		}
		at = geom.Pt(end, at.Y-pitch)
	}
	for i, p := range line {
		// The waves drift sideways as they rise, and die away into the bends, which stay round.
		calm := geom.Clamp((area.W/2-math.Abs(p.X-area.Center().X))/(1.6*pitch), 0, 1)
		risen := (area.Bottom() - p.Y) / pitch
		wave := math.Sin(2*math.Pi*(p.X-from.X)/waveLength + 0.55*risen + 2)
		line[i].Y += swell * wave * tween.InOut(calm) * min(1, 0.6+0.14*risen)
		line[i].Y += dip * tween.InOut(tween.Span(float64(i-len(line))*step, -dipFrom, -60))
		if climbed := float64(i) * step / climb; climbed < 1 {
			line[i].Y = geom.Lerp(from.Y, line[i].Y, tween.InOut(climbed))
		}
	}
	return line
}

// evenly cuts a line into pieces of one length, and returns their ends.
func evenly(line []geom.Point, pieces int) []geom.Point {
	along := make([]float64, len(line))
	for i := 1; i < len(line); i++ {
		along[i] = along[i-1] + line[i].Sub(line[i-1]).Len()
	}
	points, next := make([]geom.Point, pieces+1), 1
	for i := range points {
		wanted := along[len(along)-1] * float64(i) / float64(pieces)
		for next < len(line)-1 && along[next] < wanted {
			next++
		}
		points[i] = line[next-1].Toward(line[next], (wanted-along[next-1])/(along[next]-along[next-1]))
	}
	return points
}
