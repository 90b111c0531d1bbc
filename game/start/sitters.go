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
	"lcr/render/lottocard"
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
		size, pilot := math.Round(1.06*one.square.W), one.figure
		if aloft {
			s.Sprite(art.Cloud(), geom.Around(one.base.Shift(0, 0.1*size), size, 0.5*size), art.White)
		} else {
			s.Glow(geom.Around(one.base.Shift(0, 0.02*size), 1.3*size, 0.28*size), art.Night.Alpha(0.75))
		}
		plane := geom.Around(one.base.Shift(0, -size*(0.4+pilot.Hop)), size, size)
		pilot.Hop, pilot.Feet = 0, false
		pilot.Draw(s.Canvas, geom.Around(plane.At(0.48, 0.33), 0.7*size, 0.7*size))
		s.Moving(art.ParkedPlane(one.livery), plane, canvas.Posed(1+pilot.Grow, 0))
	}
}

// drawStanding stands whole figures on a stage, each in a pool of light. Those whose paws are free hold a card.
func drawStanding(s *stage.Stage, all []sitter) {
	for _, one := range all {
		size, figure := math.Round(0.86*one.square.W), one.figure
		feet := one.base.Shift(0, 0.05*size)
		s.Glow(geom.Around(feet, 1.7*size, 0.55*size), art.Lamp.Alpha(0.6))
		s.Glow(geom.Around(feet, 0.95*size, 0.22*size), art.Black.Alpha(0.7))
		square := geom.R(feet.X-size/2, feet.Y-1.22*size, size, size)
		figure.Feet = true
		figure.DrawBody(s.Canvas, square)
		if figure.Reach == 0 && (figure.Mood == art.Idle || figure.Mood == art.Hopeful) {
			s.Toy(square, art.HandCard(), 0.5, 0.97, 0.62, 1.4*figure.Tilt)
		}
		figure.DrawPaws(s.Canvas, square)
	}
}

// standCage stands Lotto's cage on the stage for somebody to crank, if there is room on their left.
func standCage(s *stage.Stage, caller *sitter) {
	const least, most = 150, 230
	size := math.Round(min(most, caller.square.X+14))
	if size < least {
		return
	}
	cage := geom.R(caller.square.X+22-size, caller.base.Y+14-size, size, size)
	s.Glow(geom.Around(cage.At(0.44, 0.97), 1.3*size, 0.24*size), art.Black.Alpha(0.8))
	lottocard.Cage(s.Canvas, cage, 0.47) // Its handle points at the caller, and its balls are in the air.
	crank := []geom.Point{cage.At(art.DrumX, art.DrumY), caller.square.At(0.11, 0.6)}
	s.Line(crank, 15, art.Ink)
	s.Line(crank, 9, art.Gold)
	for _, end := range crank {
		s.Fill(geom.Around(end, 30, 30), 15, art.Ink)
		s.Shade(geom.Around(end, 24, 24), 12, art.Rose, art.Berry)
	}
	caller.figure.Reach, caller.figure.Look = -1, geom.Pt(-0.8, 0)
}

// drawVacancy draws what awaits one more player in a figure's square, and returns the place for its plus.
func drawVacancy(s *stage.Stage, lining art.Lining, square geom.Rect) geom.Point {
	switch lining {
	case art.SkyLining, art.VelvetLining:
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
