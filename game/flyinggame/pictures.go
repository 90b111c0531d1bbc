package flyinggame

import (
	"math"

	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/cast"
	"lcr/internal/rules/flying"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/render"
	"lcr/render/flyingboard"
)

// placePlane draws a pilot in a picture. The plane's middle and its width are shares of the picture.
func placePlane(s *stage.Stage, r geom.Rect, pilot render.Figure, x, y, width, tilt float64) {
	flyingboard.Flyer{Pilot: pilot, At: r.At(x, y), Scale: 1, Tilt: tilt}.Draw(s.Canvas, math.Round(width*r.W))
}

func placeCloud(s *stage.Stage, r geom.Rect, x, y, width float64) {
	s.Sprite(art.Cloud(), geom.Around(r.At(x, y), width*r.W, width*r.W/2), art.White)
}

// drawChestToys draws a plane that flies out of the clouds to the flag.
func drawChestToys(s *stage.Stage, lid geom.Rect, seconds float64) {
	start.Place(s, lid, art.FinishFlag(), 0.85, 0.7, 0.26, 0.1)
	for i, width := range []float64{0.34, 0.26, 0.3} {
		placeCloud(s, lid, 0.22+0.27*float64(i), 0.9, width)
	}
	pilot := render.Figure{Who: cast.Nth(2), Mood: art.Delighted}
	placePlane(s, lid, pilot, 0.43, 0.47+0.03*math.Sin(2.5*seconds), 0.52, -0.12)
}

// lessons are the pictures of How to play.
func lessons(s *stage.Stage) []stage.Lesson {
	return []stage.Lesson{
		{
			Title: s.Say("Fly (a lesson)"), Text: s.Say("Roll the die, and fly that many squares."),
			Scene: art.Daylight, Draw: func(r geom.Rect) { drawFlying(s, r) },
		},
		{
			Title: s.Say("Bump (a lesson)"), Text: s.Say("Land on a rival to send them home."),
			Scene: art.Daylight, Draw: func(r geom.Rect) { drawBumping(s, r) },
		},
		{
			Title: s.Say("Win (a lesson)"), Text: s.Say("The first to square 100 wins."),
			Scene: art.Evening, Draw: func(r geom.Rect) { drawWinning(s, r) },
		},
	}
}

// drawSky draws a cloud, and a piece of the route whose squares are of some kinds, or else plain.
func drawSky(s *stage.Stage, r geom.Rect, kinds ...flying.Kind) {
	const squares, size = 4, 0.22
	placeCloud(s, r, 0.2, 0.14, 0.26)
	for i := range squares {
		isle := geom.Around(r.At(0.155+0.23*float64(i), 1).Shift(0, -0.5*size*r.W), size*r.W, size*r.W)
		s.Sprite(art.Isle(2*i), isle, art.White)
		if i < len(kinds) {
			s.Sprite(look(kinds[i]).Thing, geom.Around(isle.At(0.5, -0.1), 0.8*isle.W, 0.8*isle.W), art.White)
		}
	}
}

func drawFlying(s *stage.Stage, r geom.Rect) {
	drawSky(s, r)
	start.Trail(s, r.At(0.155, 0.76), r.At(0.845, 0.76), 0.2*r.H, art.Ink)
	placePlane(s, r, render.Figure{Who: cast.Fox, Mood: art.Hopeful}, 0.46, 0.42, 0.48, -0.15)
	start.Place(s, r, art.FlatDie('3'), 0.83, 0.2, 0.22, 0.2)
}

func drawBumping(s *stage.Stage, r geom.Rect) {
	drawSky(s, r, flying.Special()...)
	start.Place(s, r, art.Blast(), 0.52, 0.5, 0.34, 0)
	placePlane(s, r, render.Figure{Who: cast.Fox, Mood: art.Delighted}, 0.28, 0.5, 0.42, 0.1)
	placePlane(s, r, render.Figure{Who: cast.Nth(1), Mood: art.Wincing}, 0.75, 0.3, 0.36, 0.9)
}

func drawWinning(s *stage.Stage, r geom.Rect) {
	start.Place(s, r, art.FinishFlag(), 0.78, 0.58, 0.36, 0.1)
	placeCloud(s, r, 0.7, 0.83, 0.48)
	placeCloud(s, r, 0.24, 0.86, 0.36)
	placePlane(s, r, render.Figure{Who: cast.Fox, Mood: art.Delighted}, 0.37, 0.42, 0.54, -0.2)
}
