package flyinggame

import (
	"math"

	"lcr/game/room"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
	"lcr/render/flyingboard"
)

// New is Flying Chess in the window.
func New() room.Game {
	game := flying.Game()
	screen := &setup{roster: start.NewRoster(game)}
	screen.buttons.Roster = screen.roster
	kit := stage.Kit{
		Game: game, Tab: game.Title, Options: stage.NewOptionsForm(game, rules.Options{}), Help: help,
		Goal: "First to 100 wins", Counted: "Squares", Lessons: lessons,
		Chest: stage.Chest{Lining: art.SkyLining, Motto: "Race to 100", DrawToys: drawChestToys},
	}
	return room.Game{Kit: kit, Start: screen, NewBoard: newBoard}
}

// setup is the game's start screen.
type setup struct {
	roster  *start.Roster
	seconds float64
	buttons start.Buttons
}

func (f *setup) Frame(s *stage.Stage, p *start.Party) {
	layout := start.NewLayout(s, p)
	f.seconds += s.DemoSeconds()
	f.roster.Lay(s, p, &layout)
	leader := f.drawLogo(s, layout.Logo)
	f.roster.Frame(s, layout, start.Acting{Watching: leader})
	if f.roster.Teaching() {
		teach(s, p, layout)
	}
	if !f.roster.Covered() {
		f.roster.Counter(s, layout)
		drawGoal(s, layout.Right)
	}
	f.buttons.Frame(s, p, layout)
}

// drawGoal stands where the other games have an option.
func drawGoal(s *stage.Stage, r geom.Rect) {
	s.Text(s.Say("Race to 100"), r.CutTop(32, 2), canvas.Heavy(canvas.Lead).Outlined().Centered())
	s.Sprite(art.FinishFlag(), r.Middle(64, 64).Shift(0, 4), art.White)
}

// drawLogo has the planes circle the title, and returns where the first of them is.
func (f *setup) drawLogo(s *stage.Stage, r geom.Rect) (leader geom.Point) {
	size, orbit := 0.46*r.H, geom.Pt(0.46*r.W, 0.31*r.H)
	for i, x := range []float64{0.25, 0.75, 0.5} {
		placeCloud(s, r, x, 0.5-0.04*float64(i/2), 0.46+0.08*float64(i/2))
	}
	for i := range flying.MaxPlayers {
		t := 0.6*f.seconds + (float64(i)+0.5)*math.Pi/2
		at := r.Center().Add(geom.Pt(orbit.X*math.Cos(t), orbit.Y*math.Sin(t)))
		heading := geom.Pt(-orbit.X*math.Sin(t), orbit.Y*math.Cos(t)).Angle()
		flyer := flyingboard.Flyer{Pilot: render.Figure{Who: cast.Nth(i), Mood: art.Delighted}, At: at, Scale: 1}
		flyer.Head(heading)
		flyer.Draw(s.Canvas, size)
		if i == 0 {
			leader = at
		}
	}
	s.Text(s.Say("Flying Chess"), r, canvas.Title(0.35*r.H))
	return leader
}

func teach(s *stage.Stage, p *start.Party, layout start.Layout) {
	gist := lang.Text("Land on a rival to send them home.")
	if len(p.Table.Chairs) > flying.MaxPlayers {
		gist = "Whoever sat out longest plays next. Click a chair to pick."
	}
	start.DrawGist(s, p, layout.Gist, s.Say(gist))
	for i, kind := range flying.Special() {
		special := look(kind)
		topic := start.Topic{Picture: special.Picture, Text: s.Say(special.Effect)}
		start.DrawTopic(s, layout.Legend.Cell(i, len(flying.Special()), 1, 8), topic, 0)
	}
}

func help(*stage.Stage) (pictures []art.Sprite, keys lang.Text) {
	return []art.Sprite{
		art.FlatDie('5'), art.FinishFlag(), art.LuckyWheel(), art.Mine(),
		art.PauseSquare(), art.Tunnel(), art.Airliner(cast.Fox), art.Blast(),
	}, stage.TurnKeys
}
