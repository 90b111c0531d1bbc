package flyingboard

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
)

// newRoute winds from the end of a runway to the castle, at the top left of an area.
func newRoute(area, runway geom.Rect, textScale float64) *art.Route {
	// An even number of runs ends at the left. Four leave a plane room between two of them.
	runs := 4
	if area.H > 0.8*area.W {
		runs = 6
	}
	takeOff := runway.At(1, 0.5).Shift(6, 0)
	route := &art.Route{Runway: runway, Squares: make([]art.Square, squares)}
	pieces := len(route.Squares[0].Line) - 1
	// The finish is larger than a square, so it stands a little beyond the last but one.
	const beyond = 2
	points := evenly(winding(area, takeOff, runs), (squares-1)*pieces+beyond)
	for i := range route.Squares[0].Line {
		route.Squares[0].Line[i] = takeOff.Shift(float64(i-pieces)*11, 0)
	}
	for i := range route.Squares[1:] {
		copy(route.Squares[i+1].Line[:], points[i*pieces:])
	}
	copy(route.Squares[squares-1].Line[:], points[len(points)-1-pieces:])
	length := points[1].Sub(points[0]).Len() * float64(pieces)
	route.Width, route.Type = math.Round(min(length, 52)), min(23*textScale, 0.66*length)
	return route
}

// winding is a line that climbs from a point, and crosses an area to and fro in waves.
func winding(area geom.Rect, from geom.Point, runs int) []geom.Point {
	const step, climb, waveLength, swell, castle = 3, 170, 560, 19, 66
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
		wave := math.Sin(2*math.Pi*(p.X-from.X)/waveLength + 0.4*risen + 2)
		line[i].Y += swell * wave * tween.InOut(calm) * min(1, 0.6+0.14*risen)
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
