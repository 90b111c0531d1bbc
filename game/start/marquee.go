package start

import (
	"math"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Marquee draws a game's logo: its toys in a lit arch, like the lid of its chest, behind a ribbon with its title.
// It is made of lines and boxes, as a sprite of its size would slow the first frame.
func Marquee(s *stage.Stage, r geom.Rect, lining art.Lining, title string, drawToys func(arch geom.Rect)) {
	ribbon := r.CutBottom(math.Round(0.35*r.H), -4).Pad(0.07*r.W, 0)
	arch := r.Middle(min(ribbon.W-30, 3.1*r.H), r.H)
	oval := geom.R(arch.X, arch.Y+12, arch.W, 2*(arch.H-6))
	s.Glow(arch.Pad(-0.3*arch.W, -0.7*arch.H), art.Lamp.Alpha(0.3))
	drawBurst(s, oval, lining)
	edge := archPoints(oval, 40)
	s.Line(edge, 24, art.Ink)
	s.Line(edge, 18, art.Gold)
	s.Line(edge, 12, lining.Color())
	drawBulbs(s, oval, 11)
	drawToys(arch)
	style, words := canvas.Title(math.Round(0.58*ribbon.H)), ribbon.Pad(20, 0).Shift(0, -2)
	style.Color, style.Foot = art.White, art.Gold
	drawRibbon(s, ribbon.Middle(max(arch.W+30, s.Measure(title, words, style).W+40), ribbon.H), lining)
	s.Text(title, words, style)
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

func drawRibbon(s *stage.Stage, r geom.Rect, lining art.Lining) {
	const corner = 14
	for _, side := range []float64{-1, 1} {
		tail := geom.Around(r.At(0.5+side/2, 0.62).Shift(0.22*side*r.H, 0), 1.1*r.H, 1.1*r.H)
		s.Moving(art.MarqueeTail(lining), tail, canvas.Pose{Scale: geom.Pt(-side, 1), Angle: 0.12 * side, Tint: art.White})
	}
	s.Fill(r, corner, art.Ink)
	s.Fill(r.Inset(3), corner-3, art.Gold)
	s.Shade(r.Inset(6), corner-6, lining.Color(), lining.Color().Mix(art.Ink, 0.35))
}
