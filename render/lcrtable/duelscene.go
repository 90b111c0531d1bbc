package lcrtable

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// rimDepth is how far down the scene the table begins, in its middle.
const rimDepth = 458

const rimWidth = 30

// duelScene places things in the window.
type duelScene struct {
	*canvas.Canvas
	// middle is the top of the table's rim, between the contenders.
	middle geom.Point
	// apart is how far each contender sits from the middle, and size how large they are.
	apart, size float64
}

func newDuelScene(c *canvas.Canvas) duelScene {
	box := c.Bounds.Middle(c.Bounds.W, canvas.MinHeight)
	return duelScene{c, geom.Pt(box.Center().X, box.Y+rimDepth), min(420, 0.32*box.W), min(396, 0.34*box.W)}
}

// seat is the square of the contender on the left, 0, or on the right, 1, who is still some way off.
func (s duelScene) seat(side int, away float64) geom.Rect {
	cupRoom := 0.08 * s.size
	foot := s.rim(float64(2*side-1)*(s.apart-cupRoom+away)).Shift(0, 28)
	return geom.R(foot.X-s.size/2, foot.Y-s.size, s.size, s.size)
}

// rim is the top of the table's rim, some way right of the middle.
func (s duelScene) rim(right float64) geom.Point { return s.middle.Shift(right, right*right/11000) }

func cornerColor(side int) art.Color { return [...]art.Color{0xf0334fff, 0x2a78ffff}[side] }

// drawBeam draws the lamp's light, which falls between the contenders.
func (s duelScene) drawBeam() {
	s.Glow(geom.Around(s.middle.Shift(0, -120), 640, 1200), art.Purple)
	render.Beam(s.Canvas, geom.Pt(s.middle.X, -20), s.pool(), art.Mauve.Mix(art.Rose, 0.4).Alpha(0.4))
	s.Glow(geom.Around(s.middle.Shift(0, -150), 420, 560), art.Lamp.Alpha(0.5))
}

// drawCorner draws the slanting field of colour behind the contender on the left, 0, or on the right, 1.
// Once judged, it blazes gold for whoever is glad, and else goes out.
func (s duelScene) drawCorner(side int, glad, judged bool, away float64) {
	const slant, streaks = 70, 9
	color, dark := cornerColor(side), gloom
	switch {
	case glad:
		color, dark = art.Gold, 0xf0601eff
	case judged:
		color = color.Mix(gloom, 0.8)
	}
	way, foot := float64(2*side-1), s.middle.Y+128
	outer, inner := s.middle.X+way*(s.Bounds.W/2+2), s.middle.X+way*(130+away)
	render.Wash(s.Canvas,
		render.Tint(geom.Pt(outer, 0), color.Mix(dark, 0.6)), render.Tint(geom.Pt(outer, foot), color),
		render.Tint(geom.Pt(inner-way*slant, 0), color.Mix(dark, 0.85)), render.Tint(geom.Pt(inner+way*slant, foot), color.Mix(dark, 0.3)))
	head := s.seat(side, away).Center()
	s.Glow(geom.Around(head, 1.7*s.size, 1.7*s.size), color.Mix(art.Lamp, 0.25).Alpha(0.7))
	if glad {
		render.Sunburst(s.Canvas, head, 1.2*s.size, 0.13, art.Ivory.Alpha(0.7))
	}
	for i := 0.0; i < streaks && !judged; i++ {
		y, length := (i+0.8)*s.middle.Y/(streaks+1), 190+110*math.Sin(goldenAngle*i)
		streak := func(along float64) geom.Point { return geom.Pt(outer-way*length*along, y+0.12*length*along) }
		drawStreak(s.Canvas, func(share float64) geom.Point { return streak(1 - share) }, 0, 1, 16, color.Mix(art.White, 0.5).Alpha(0.4))
	}
	s.Line([]geom.Point{{X: inner - way*slant}, {X: inner + way*slant, Y: foot}}, 5, color.Mix(art.Lamp, 0.2))
}

// pool is the light on the felt.
func (s duelScene) pool() geom.Rect {
	return geom.Around(s.middle.Shift(0, 112), 2*s.apart-0.95*s.size, 124)
}

// drawStands draws the others in the dark, between the cup and the rival: in one row, or a crowd in even rows.
func (s duelScene) drawStands(onlookers []render.Figure) {
	const rise, longest = 46, 6
	if len(onlookers) == 0 {
		return
	}
	rows := (len(onlookers) + longest - 1) / longest
	each := (len(onlookers) + rows - 1) / rows
	left, right := 0.8*s.size-s.apart, s.apart-0.52*s.size
	pitch := min(100, (right-left)/float64(each))
	size := math.Round(geom.Clamp(1.3*pitch, 76, 112))
	for row := rows - 1; row >= 0; row-- {
		sitters := onlookers[min(len(onlookers), row*each):min(len(onlookers), (row+1)*each)]
		for i, f := range sitters {
			x := (left+right)/2 + pitch*(float64(i)-float64(len(sitters)-1)/2)
			f.Dim, f.Look, f.Feet = 0.6+0.12*float64(row), geom.Pt(-x/400, 0.6), true
			f.Draw(s.Canvas, geom.R(s.middle.X+x-size/2, s.rim(x).Y+6-size-rise*float64(row), size, size))
		}
	}
}

// drawTable draws the table's far edge, and the light that falls on its middle.
func (s duelScene) drawTable() {
	s.drawEdge(s.Bounds.H)
	pool := s.pool()
	s.Glow(pool.Pad(-120, -12).Shift(0, 12), art.Gain.Mix(art.Lamp, 0.6).Alpha(0.7))
}

// drawEdge draws the rim, and the felt down to some depth below the rim's top.
func (s duelScene) drawEdge(depth float64) {
	const points = 17
	near := art.FeltDark.Mix(art.Night, 0.4)
	edge := func(down float64) []geom.Point {
		line := make([]geom.Point, points)
		for i := range line {
			line[i] = s.rim((float64(i)/(points-1)-0.5)*(s.Bounds.W+40)).Shift(0, down)
		}
		return line
	}
	var knots []canvas.Knot
	for _, at := range edge(rimWidth / 2) {
		foot := s.Bounds.H + 2
		end := min(foot, at.Y-rimWidth/2+depth)
		color := art.FeltLight.Mix(near, (end-at.Y)/(foot-at.Y))
		knots = append(knots, render.Tint(at, art.FeltLight), render.Tint(geom.Pt(at.X, end), color))
	}
	render.Wash(s.Canvas, knots...)
	s.Line(edge(rimWidth/2), rimWidth+6, art.Ink)
	s.Line(edge(rimWidth/2), rimWidth, art.WoodLight.Mix(art.WoodDark, 0.5))
	s.Line(edge(10), 18, art.WoodLight)
	s.Line(edge(7), 4, art.WoodLight.Mix(art.Lamp, 0.55))
	s.Line(edge(rimWidth-2), 3, art.GoldDark)
}
