package start

import (
	"math"
	"strings"
	"unicode/utf8"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Marquee draws a game's logo: its toys in a lit arch, like the lid of its chest, behind the words of its title.
// It is made of lines and boxes, as a sprite of its size would slow the first frame.
func Marquee(s *stage.Stage, r geom.Rect, lining art.Lining, title []string, drawToys func(arch geom.Rect)) {
	r.CutBottom(8, 0) // For the descenders.
	words := r.CutBottom(math.Round(0.41*r.H), -0.07*r.H)
	arch := r.Middle(min(0.8*r.W, 3.3*r.H), r.H)
	oval := geom.R(arch.X, arch.Y+12, arch.W, 2*arch.H)
	s.Glow(arch.Pad(-0.3*arch.W, -0.7*arch.H), art.Lamp.Alpha(0.3))
	drawBurst(s, oval, lining)
	edge := archPoints(oval, 40)
	for _, line := range [][]geom.Point{{edge[0], edge[len(edge)-1]}, edge} {
		s.Line(line, 24, art.Ink)
		s.Line(line, 18, art.Gold)
		s.Line(line, 12, lining.Color())
	}
	drawBulbs(s, oval, 11)
	drawToys(arch)
	size := 0.9 * words.H
	if utf8.RuneCountInString(strings.Join(title, "")) < 6 { // A short title would look lost.
		size, words = 1.2*words.H, words.Shift(0, -0.1*words.H)
	}
	s.Wordmark(title, words, math.Round(size), lining.Lettering()...)
}

// archPoints divides the top half of an oval into pieces.
func archPoints(oval geom.Rect, pieces int) []geom.Point {
	points := make([]geom.Point, pieces+1)
	for i := range points {
		way := geom.Polar(0.5, math.Pi*(1+float64(i)/float64(pieces)))
		points[i] = oval.At(0.5+way.X, 0.5+way.Y)
	}
	return points
}

// drawBurst fills the top half of an oval with rays.
func drawBurst(s *stage.Stage, oval geom.Rect, lining art.Lining) {
	const rays, white = 15, 8
	middle, edge := lining.Lights()
	ends, source := archPoints(oval, rays), geom.Pt(0.5, 0.5)
	knots := make([]canvas.Knot, 0, 4*rays)
	for i := range rays {
		tip := edge.Mix(middle, 0.22*float64(i%2))
		for _, end := range ends[i : i+2] {
			knots = append(knots,
				canvas.Knot{At: oval.Center(), Source: source, Color: middle}, canvas.Knot{At: end, Source: source, Color: tip})
		}
	}
	s.Mesh(art.Rounded(white, 0, 0, 0), white, 2, knots)
}

// drawBulbs lights the top half of an oval.
func drawBulbs(s *stage.Stage, oval geom.Rect, bulbs int) {
	for _, at := range archPoints(oval, bulbs+1)[1 : bulbs+1] {
		s.Glow(geom.Around(at, 46, 46), art.Lamp.Alpha(0.8))
		s.Sprite(art.Bead(), geom.Around(at, 15, 15), art.Ivory)
	}
}
