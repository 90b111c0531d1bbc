package start

import (
	"math"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
	"lcr/render/flyingboard"
)

// sitter is a figure in a chair behind a table.
type sitter struct {
	figure render.Figure
	// square is the figure's, and base is where its chair stands.
	square geom.Rect
	base   geom.Point
	livery cast.Character
}

// drawSitters draws the chairs and the bodies, then the edge that they sit behind, and then the paws on it.
func drawSitters(s *stage.Stage, sitters []sitter, drawEdge func()) {
	const sunk = 0.06 // Of a figure, so that no gap shows above a sloping rim.
	for _, one := range sitters {
		size := one.square.W
		render.ChairBack(s.Canvas, geom.R(one.base.X-size/2, one.base.Y-size*(1-sunk), size, size), art.White)
	}
	for i := range sitters {
		one := &sitters[i]
		one.square, one.figure.Resting = one.square.Shift(0, sunk*one.square.H), one.figure.Hop == 0
		one.figure.Feet = one.figure.Feet || one.figure.Hop > 0
		one.figure.DrawBody(s.Canvas, one.square)
	}
	drawEdge()
	for _, one := range sitters {
		one.figure.DrawPaws(s.Canvas, one.square)
	}
}

// drawPilots parks figures in their planes, on the ground or on clouds.
func drawPilots(s *stage.Stage, pilots []sitter, aloft bool) {
	for _, one := range pilots {
		size, pilot := one.square.W, one.figure
		if aloft {
			s.Sprite(art.Cloud(), geom.Around(one.base.Shift(0, 0.1*size), 1.2*size, 0.6*size), art.White)
		} else {
			s.Glow(geom.Around(one.base.Shift(0, 0.06*size), 1.3*size, 0.3*size), art.Black.Alpha(0.6))
		}
		plane := flyingboard.Flyer{
			Livery: one.livery, At: one.base.Shift(0, -size*(0.38+pilot.Hop)),
			Scale: 1 + pilot.Grow, Tilt: pilot.Lean - 0.1, Squash: pilot.Squash,
		}
		pilot.Hop, pilot.Feet = 0, false
		plane.Pilot = pilot
		plane.Draw(s.Canvas, size)
	}
}

// drawStanding stands whole figures on a stage, each in a pool of light.
func drawStanding(s *stage.Stage, all []sitter) {
	for _, one := range all {
		size := math.Round(0.86 * one.square.W)
		feet := one.base.Shift(0, 0.05*size)
		s.Glow(geom.Around(feet, 1.7*size, 0.55*size), art.Lamp.Alpha(0.6))
		s.Glow(geom.Around(feet, 0.95*size, 0.22*size), art.Black.Alpha(0.7))
		one.figure.Feet = true
		one.figure.Draw(s.Canvas, geom.R(feet.X-size/2, feet.Y-1.22*size, size, size))
	}
}

// drawVacancy draws what awaits one more player in a figure's square, and returns the place for its plus.
func drawVacancy(s *stage.Stage, lining art.Lining, square geom.Rect) geom.Point {
	switch lining {
	case art.SkyLining:
		plane := square.Shift(0, 0.06*square.H)
		s.Glow(geom.Around(square.At(0.5, 1), 1.3*square.W, 0.3*square.W), art.Black.Alpha(0.4))
		s.Moving(art.Airliner(cast.Panda), plane, canvas.Posed(0.92, -0.1).Tinted(art.White.Alpha(0.6)))
		return square.At(0.5, 0.38)
	case art.VelvetLining:
		pool := geom.Around(square.At(0.5, 0.96), 0.8*square.W, 0.8*square.W)
		s.Glow(pool.Pad(-0.3*pool.W, 0.2*pool.W), art.Lamp.Alpha(0.5))
		s.Moving(art.DashedRing(), pool, canvas.Pose{Scale: geom.Pt(1, 0.3), Tint: art.Lamp})
		return square.At(0.5, 0.6)
	default:
		render.ChairBack(s.Canvas, square, art.White)
		return square.At(0.5, 0.68)
	}
}

// drawRim draws the far edge of the room's table again.
func drawRim(s *stage.Stage, table geom.Rect) {
	lowest := chairLayout{table: table}.rim(0).Y
	s.Rim(table, geom.R(0, table.Y-2, s.Bounds.W, lowest-table.Y+44))
}

// drawName draws a name on a pill in the middle of a strip. A name that is too long ends in an ellipsis.
func drawName(s *stage.Stage, r geom.Rect, name string, color art.Color) {
	const margin, roomy = 5, 130
	room := r.Pad(margin, 0)
	style := canvas.Heavy(canvas.Body).In(art.Ink).Centered()
	if r.W < roomy { // A crowd's names are all of one size.
		style.Size = canvas.Small
	}
	name = render.Shortened(s.Canvas, name, room, style)
	s.Pill(r.Middle(min(r.W, s.Measure(name, room, style).W+6*margin), r.H+2), color, 0)
	s.Text(name, room.Shift(0, -2), style) // Raised, for the descenders.
}

// Place draws a sprite in a picture, turned by an angle. Its middle and its width are shares of the picture.
func Place(s *stage.Stage, r geom.Rect, sprite art.Sprite, x, y, width, angle float64) {
	s.Moving(sprite, geom.Around(r.At(x, y), width*r.W, width*r.W), canvas.Posed(1, angle))
}

// Trail dots an arc between two points.
func Trail(s *stage.Stage, from, to geom.Point, rise float64, color art.Color) {
	dots := max(3, int(to.Sub(from).Len()/15))
	for i := range dots + 1 {
		t := float64(i) / float64(dots)
		s.Fill(geom.Around(from.Toward(to, t).Shift(0, -rise*tween.Arc(t)), 6, 6), 3, color.Alpha(0.7))
	}
}
