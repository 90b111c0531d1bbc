package flyinggame

import (
	"math"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/cast"
	"lcr/internal/geom"
	"lcr/internal/rules/flying"
	"lcr/internal/table"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// Kit is Flying Chess in the window.
func Kit(last table.Setup) scene.Kit {
	game := flying.Game()
	roster := scene.NewRoster(game, game.MinPlayers, game.Levels).Restored(last.Players).Named()
	return scene.Kit{
		Game: game, Tab: game.Title, Front: &setup{roster: roster}, NewBoard: newBoard,
		Goal: "First to 100 wins", Counted: "Squares",
	}
}

// setup is the game's start screen.
type setup struct {
	roster  scene.Roster
	seconds float64
	starter scene.Starter
}

func (f *setup) Frame(s *scene.Stage) {
	front := s.Front(flying.ID)
	f.lesson(s, front.Lesson)
	form := front.Form
	topLeft := form.CutTop(scene.LabelledHeight, 2).Cell(0, 2, 1, 28)
	s.Stepper(s.Labelled(topLeft, "Players"), "players", &f.roster.Count)
	const aboutBots = "At a lucky wheel an Easy bot chooses at random, and an Expert takes on the leader."
	s.Text(aboutBots, form.CutBottom(44, 4), canvas.Quiet(canvas.Small))
	f.roster.Frame(s, form)
	f.starter.Frame(s, front, f)
}

func (f *setup) Refused() ui.ID { return f.roster.Refused() }

func (f *setup) Start(s *scene.Stage) {
	s.Start(table.Setup{Game: flying.ID, Players: f.roster.Players()})
}

// lesson has the planes circle the flag, over the special squares.
func (f *setup) lesson(s *scene.Stage, r geom.Rect) {
	f.seconds += s.DemoSeconds()
	var legend []scene.Topic
	for _, kind := range flying.Special() {
		special := look(kind)
		legend = append(legend, scene.Topic{Picture: special.Picture, Text: special.Name + ": " + special.Effect})
	}
	const gist = "Roll the die and race to square 100.\nLand on a rival to send them home."
	sky := s.Lesson(r, "Flying Chess", gist, legend, -1)
	orbit := geom.Pt(0.38*sky.W, min(110, 0.36*sky.H))
	for i := range flying.MaxPlayers {
		t := 0.7*f.seconds + float64(i)*math.Pi/2
		at := sky.Center().Add(geom.Pt(orbit.X*math.Cos(t), orbit.Y*math.Sin(t)))
		pose := canvas.Posed(1, geom.Pt(-orbit.X*math.Sin(t), orbit.Y*math.Cos(t)).Angle())
		s.Moving(art.Plane(cast.Nth(i)), geom.Around(at.Shift(8, 14), 72, 72), pose.Tinted(art.Black.Alpha(0.25)))
		s.Moving(art.Plane(cast.Nth(i)), geom.Around(at, 72, 72), pose)
	}
	s.Sprite(art.FinishFlag(), sky.Middle(84, 84), art.White)
}

func (f *setup) Help(*scene.Stage) (pictures []art.Sprite, keys string) {
	return []art.Sprite{
		art.FlatDie('5'), art.FinishFlag(), art.LuckyWheel(), art.Mine(),
		art.PauseSquare(), art.Tunnel(), art.Plane(cast.Fox), art.Blast(),
	}, scene.TurnKeys
}
